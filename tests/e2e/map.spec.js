import { block, log, usage, user } from '../unit/formats/claude-code-rows.js';
import { jsonLines } from '../unit/logs/kit.js';
import { expect, test } from './fixtures.js';

/** Each request is larger than the one before, and only request 111 misses the cache. */
function missingAt111(requests) {
  const lines = Array.from({ length: requests }, (_, index) => {
    const [input, cached] = [20_000 + 10 * index, index === 110 ? 0 : 19_000];
    const counts = { ...usage(input - cached), cache_read_input_tokens: cached };
    return [user(`Step ${index}`), block(`msg_${index}`, 'Done.', counts, { model: 'claude-sonnet-4-6' })];
  });
  return { name: 'log.jsonl', mimeType: '', buffer: Buffer.from(jsonLines(log(lines.flat()))) };
}

for (const requests of [170, 1700]) {
  test(`among ${requests} requests, "Show on the map" draws and lists the one it names`, async ({ viewer, page }) => {
    const map = page.getByRole('region', { name: 'Request map' });
    await viewer.open();
    await viewer.choose(missingAt111(requests));
    await page.getByTestId('question-peaks').getByRole('button', { expanded: false }).first().click();
    await expect(viewer.metric('dearest-request')).toHaveAttribute('data-value', '111');
    const show = viewer.button('Show on the map').last();

    await show.click();
    await expect(map.locator('.chosen')).toHaveText(['111', '21,100']);
    await map.getByText('Show as a table').click();
    await expect(map.getByRole('rowheader', { name: /^11[0-2]$/ })).toHaveText(['110', '111', '112']);
    const table = map.getByRole('region', { name: 'Show as a table' });
    await table.scrollIntoViewIfNeeded();
    await expect(table.getByRole('rowheader', { name: '111', exact: true })).toBeInViewport();

    await viewer.button('Zoom in').click();
    await expect(map.locator('.chosen')).toHaveText(['111', '21,100']);
    await viewer.button('Later').click();
    await expect(map.locator('.chosen')).toHaveCount(0);
    await show.click();
    await expect(map.locator('.chosen')).toHaveText(['111', '21,100']);
  });
}
