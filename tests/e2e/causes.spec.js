import { violationsOn } from './axe.js';
import { expect, test } from './fixtures.js';

const sectionOf = (page) => page.getByRole('region', { name: 'Where the money went' });

test('the cost and its top causes are on the first screen, and add up', async ({ page, viewer }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await viewer.show('long.dsh.jsonl.zstd');
  const causes = page.locator('[data-metric^=cause-]');
  await expect(causes.nth(2)).toBeInViewport({ ratio: 1 });
  await expect(viewer.metric('cost')).toBeInViewport();
  const amounts = await causes.evaluateAll((all) => all.map(({ dataset }) => Number(dataset.value)));
  const cost = Number(await viewer.metric('cost').getAttribute('data-value'));
  expect(amounts.reduce((a, b) => a + b)).toBeCloseTo(cost, 9);
  expect(amounts).toEqual(amounts.toSorted((a, b) => b - a));
});

test('a cause lights the map, and names its files only while asked to', async ({ page, viewer }) => {
  await viewer.show('repair.claude-code.jsonl');
  const section = sectionOf(page);
  const results = section.getByRole('button', { name: /^Tool results/ });
  await results.click();
  await expect(section).toContainText('File 1');
  await viewer.button('Show the names').click();
  await expect(section).not.toContainText('File 1');
  expect(await violationsOn(page, (axe) => axe.include('[data-part=causes]'))).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(section).toContainText('File 1');

  await section.getByRole('button', { name: 'Show on the map' }).click();
  await expect(page.getByTestId('spotlight')).toBeInViewport();
  await viewer.button('Show the whole map').click();
  await expect(page.getByTestId('spotlight')).toHaveCount(0);
  await section.getByRole('button', { name: /File 1/ }).click();
  await viewer.button('Back to the causes').click();
  await expect(results).toBeFocused();
});
