import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from './fixtures.js';

const inspect = (path) =>
  JSON.parse(execFileSync(process.execPath, ['src/cli/main.ts', 'inspect', '--json', path])).sessions[0];
const inputOf = (request) => request.estimatedInput ?? request.uncachedInput + request.cacheRead + request.cacheWrite;
const samples = readdirSync('public/samples');

for (const sample of samples) {
  test(`${sample} shows the figures that inspect prints`, async ({ viewer }) => {
    const { turns, toolCalls, requests } = inspect(`public/samples/${sample}`);
    const main = requests.filter(({ role }) => role === 'main');
    await viewer.show(sample);
    const expected = {
      turns,
      'tool-calls': toolCalls,
      requests: main.length,
      'total-sent': main.reduce((all, request) => all + inputOf(request), 0),
    };
    for (const [name, value] of Object.entries(expected))
      await expect(viewer.metric(name)).toHaveAttribute('data-value', String(value));
    await expect(viewer.metric('total-sent').locator('..')).toContainText(/≈.*estimated/s);
  });
}

test('every sample has a button that opens it', async ({ viewer, page }) => {
  await viewer.open();
  const buttons = page.getByRole('heading', { name: 'No log? Try a sample' }).locator('..').getByRole('button');
  await expect(buttons).toHaveCount(samples.length);
  for (const index of samples.keys()) {
    await buttons.nth(index).click();
    await expect(viewer.metric('total-sent')).toHaveText(/\d/);
    await viewer.button('Close this log').click();
  }
  await expect(page.getByRole('heading', { name: 'Open a log' })).toBeFocused();
});

test('an estimate is marked as one, and what is unknown is never 0', async ({ viewer }) => {
  await viewer.show('repair.messages.json');
  await expect(viewer.metric('total-sent')).toHaveText(/^≈/);
  await expect(viewer.metric('cache-hit-rate')).not.toHaveAttribute('data-value');
  await expect(viewer.metric('cache-hit-rate').locator('..')).toContainText('not reported');
});

test('selecting a request shows what was new in it and what was sent again', async ({ viewer, page }) => {
  const [first, second] = inspect('public/samples/repair.dsh.jsonl.zstd')
    .requests.filter(({ role }) => role === 'main')
    .map(inputOf);
  await viewer.show('repair.dsh.jsonl.zstd');
  await viewer.button('Request 2').click();
  const detail = page.getByTestId('request-detail');
  await expect(detail.locator('tfoot td')).toHaveText(
    [second - first, first].map((tokens) => `≈${tokens.toLocaleString('en')}`),
  );
  await detail.getByRole('button', { name: 'Result of' }).click();
  await expect(page.getByRole('dialog')).toContainText('unitPriceCents');
});

test('every request is in one list, which names its tools and sorts by any column', async ({ viewer, page }) => {
  const inputs = inspect('public/samples/long.dsh.jsonl.zstd')
    .requests.filter(({ role }) => role === 'main')
    .map(inputOf);
  await viewer.show('long.dsh.jsonl.zstd');
  const list = page.getByRole('table', { name: 'Turn by turn' });
  const top = list.locator('[aria-rowindex="2"]');
  await expect(list).toHaveAttribute('aria-rowcount', String(inputs.length + 1));
  await expect(list).toContainText('read');
  for (const tokens of [Math.max(...inputs), Math.min(...inputs)]) {
    await list.getByRole('button', { name: 'Input' }).click();
    await expect(top).toContainText(tokens.toLocaleString('en'));
  }
  await page.getByRole('slider', { name: 'Request map' }).press('ArrowDown');
  await expect(list.getByRole('button', { pressed: true })).toBeVisible();
});

test('the list of requests has room for a cost far below a cent, and a phone shows it', async ({ viewer, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await viewer.show('long.dsh.jsonl.zstd');
  const list = page.getByRole('table', { name: 'Turn by turn' });
  await list.scrollIntoViewIfNeeded();
  const costs = list.getByRole('cell', { name: 'US$' });
  await expect(costs.nth(0)).toHaveText('≈US$0.000309');
  await expect(costs.nth(1)).toHaveText('≈US$0.000087');
  await expect(costs.first()).toBeInViewport({ ratio: 1 });
  expect(await costs.evaluateAll((cells) => cells.filter((cell) => cell.scrollWidth > cell.clientWidth))).toEqual([]);
});

test('the map zooms, turns to money, marks a compaction and has a table', async ({ viewer, page }) => {
  const map = page.getByRole('region', { name: 'Request map' });
  await viewer.show('long.dsh.jsonl.zstd');
  await viewer.button('Zoom in').click();
  await viewer.button('Earlier').click();
  await expect(map).toContainText('Requests 1–12 of');
  await viewer.button('Money').click();
  await expect(map.locator('.values span').first()).toHaveText(/^US\$0\.\d+$/);
  await map.getByText('Show as a table').click();
  await expect(map.getByRole('rowheader', { name: /^\d+$/ })).toHaveCount(12);

  await viewer.show('compaction.dsh.jsonl.zstd');
  await expect(map.locator('.mark.compaction')).toHaveCount(1);
});

test('a model that is not in the price list has no price until one is picked', async ({ viewer, page }) => {
  const messages = [
    { role: 'user', content: 'Hello' },
    { role: 'assistant', content: 'Hi' },
  ];
  await viewer.open();
  await viewer.choose({
    name: 'chat.json',
    mimeType: 'text/plain',
    buffer: Buffer.from(JSON.stringify({ model: 'home-made', messages })),
  });
  const map = page.getByRole('region', { name: 'Request map' });
  await viewer.button('Money').click();
  await expect(map.locator('.values')).toHaveText('no price');
  await map.getByRole('combobox').selectOption('gpt-5.5');
  await expect(map.locator('.values')).toHaveText(/US\$/);
});

test('the permission state is shown', async ({ viewer, page }) => {
  await viewer.show('repair.dsh.jsonl.zstd');
  await expect(page.getByText('Sandbox', { exact: true }).locator('..')).toContainText('workspace-write');
});
