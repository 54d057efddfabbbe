import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '../fixtures.js';
import { wakeWidgets } from '../pages.js';

const LESSON = '/en/lessons/under-the-hood/';

async function open(page, id, address = LESSON) {
  await page.goto(address);
  const widget = page.locator(id);
  await widget.scrollIntoViewIfNeeded();
  await expect(widget.locator('astro-island[ssr]')).toHaveCount(0);
  return widget;
}

const valueOf = async (widget, name) =>
  Number(await widget.locator(`[data-metric=${name}]`).getAttribute('data-value'));
const sizesOf = (widget) => Promise.all(['screen-items', 'context-blocks'].map((name) => valueOf(widget, name)));
const turn = (widget, addOn, state) =>
  widget.getByRole('group', { name: addOn }).getByRole('button', { name: state, exact: true });
const overflow = (page) => page.evaluate(() => document.documentElement.scrollHeight - innerHeight);

test('an approval reaches the screen and not the context, by keyboard', async ({ page }) => {
  const widget = await open(page, '#three-views');
  await widget.getByText('approval/asked').click();
  // The title, the message, the call and the question; then the head, two messages and the reply.
  expect(await sizesOf(widget)).toEqual([4, 5]);
  await page.keyboard.press('ArrowDown');
  await expect(widget.getByRole('status')).toContainText('approval/decided');
  expect(await sizesOf(widget)).toEqual([5, 5]);
  await page.keyboard.press('ArrowDown');
  expect(await sizesOf(widget)).toEqual([6, 6]);
  await widget.getByRole('button', { name: 'JSON' }).press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Created file');

  await expect(page).toHaveURL(/line=19/);
  expect(await sizesOf(await open(page, '#three-views', page.url().replace('/en/', '/zh-hans/')))).toEqual([6, 6]);
});

test('a clicker tours the log, and the summary shrinks only the context', async ({ page }) => {
  const widget = await open(page, '#three-views', `${LESSON}?class=4`);
  const blocks = [];
  for (let press = 0; press < 16; press++) {
    await page.keyboard.press('PageDown');
    blocks.push(await valueOf(widget, 'context-blocks'));
    expect(await overflow(page)).toBe(0);
  }
  expect(blocks).toEqual([1, 2, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 7, 7, 3, 5]);
  await expect(widget.getByRole('group', { name: 'Your screen' })).toContainText('raincoat');
  await expect(widget.getByRole('group', { name: 'The model’s context' })).not.toContainText('raincoat');
  await expect(page.locator('[data-fact=log-lines]')).toHaveText(String(await valueOf(widget, 'log-lines')));
  // Three steps, a failed attempt, a title and a summary.
  await expect(page.locator('[data-fact=http-requests]')).toHaveText('6');
});

test('a skill is listed in request 1 and loaded in request 2', async ({ page }) => {
  const widget = await open(page, '#add-ons');
  const blocksOf = (name) => widget.getByRole('list', { name }).getByRole('button');
  await expect(blocksOf('Request 1')).toHaveCount(3);
  const before = await valueOf(widget, 'request-1-tokens');
  await turn(widget, 'Skill', 'On').press('Enter');
  await expect(blocksOf('Request 1')).toHaveCount(4);
  await expect(widget.getByRole('status')).toContainText(
    `${(await valueOf(widget, 'request-1-tokens')) - before} tokens`,
  );
  await blocksOf('Request 1').last().press('Enter');
  await expect(page.getByRole('dialog')).toContainText('notice: How this school writes to parents.');
  await expect(page.getByRole('dialog')).not.toContainText('Dear families');
  await page.keyboard.press('Escape');
  await blocksOf('Request 2').last().press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Open with "Dear families"');
});

test('a clicker shows each set-up, and only an allowed MCP call gives the date', async ({ page }) => {
  const widget = await open(page, '#add-ons', `${LESSON}?class=10`);
  for (const [calls, hasDate] of [
    [2, false],
    [2, true],
    [2, false],
    [3, false],
    [3, true],
  ]) {
    await page.keyboard.press('PageDown');
    await expect(widget.getByText(`tool/result ×${calls}`)).toBeVisible();
    expect((await widget.getByTestId('answer').textContent()).includes('12 March')).toBe(hasDate);
    expect(await overflow(page)).toBe(0);
  }
});

for (const colorScheme of ['light', 'dark']) {
  test(`both widgets pass axe in ${colorScheme} once used on a phone`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 390, height: 844 });
    await page.goto(`${LESSON}?line=32&skill=on&mcp=denied`);
    await wakeWidgets(page);
    await expect(page.getByText('the user rejected tool')).toBeVisible();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  });
}
