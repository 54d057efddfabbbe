import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '../fixtures.js';

const LESSON = '/en/lessons/reading-the-trace/';

const huntOn = (page) => page.locator('#trace');
const statusOn = (page) => huntOn(page).locator('.question').getByRole('status');
const press = (page, name) => huntOn(page).getByRole('button', { name }).first().press('Enter');

test('a student finds each row by keyboard, and a wrong row earns a hint', async ({ page }) => {
  await page.goto(LESSON);
  await huntOn(page).scrollIntoViewIfNeeded();
  await expect(huntOn(page).getByRole('button')).toBeEnabled();
  await press(page, 'Open the trace');
  await press(page, '4 steps, 3 tool calls');
  await press(page, 'Added context');
  await press(page, /^System prompt/);
  await expect(statusOn(page)).toContainText('That is not the row.');
  await press(page, /^Injected context/);
  await expect(statusOn(page)).toContainText('all 8 requests');

  for (const [rows, told] of [
    [['4 steps, 3 tool calls', /^Ran commands cat/, /^bash cat/], 'In step 3 of 4'],
    [['4 steps, 3 tool calls', /^Ran commands ls/, /^bash ls/], 'listed in step 1'],
    [['4 steps, 5 tool calls', /^Ran commands 2 calls/, /^bash sed/], 'changed 2 of the 3 files'],
  ]) {
    await press(page, 'Another question');
    for (const row of rows) await press(page, row);
    await expect(statusOn(page)).toContainText(told);
  }
  await expect(page).toHaveURL(/find=8/);
  await page.goto(page.url().replace('/en/', '/zh-hant/'));
  await huntOn(page).scrollIntoViewIfNeeded();
  await expect(statusOn(page)).toContainText('3 個檔案之中，2 個');
});

test('the prose counts the files of the run', async ({ page }) => {
  await page.goto(LESSON);
  await expect(page.locator('[data-fact*=files]')).toHaveText(['8', '2', '1', '3']);
});

test('a clicker asks each question and then shows its row', async ({ page }) => {
  await page.goto(`${LESSON}?class=4`);
  await expect(huntOn(page).getByRole('button')).toBeEnabled();
  await page.keyboard.press('PageDown');
  for (const shown of ['</available_skills>', 'We open at 12:40', 'discount.mjs', 'command: sed -i', 'Output']) {
    await expect(statusOn(page)).toContainText('Unfold the tree');
    await page.keyboard.press('PageDown');
    await expect(huntOn(page).locator('.body').getByText(shown)).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
    await page.keyboard.press('PageDown');
  }
  await expect(page.getByText('Was your prediction right?')).toBeVisible();
});

for (const colorScheme of ['light', 'dark']) {
  test(`the open tree passes axe in ${colorScheme} and fits a phone`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 390, height: 844 });
    await page.goto(`${LESSON}?find=10`);
    await huntOn(page).scrollIntoViewIfNeeded();
    await expect(huntOn(page).getByText('web/index.html')).toBeAttached();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  });
}
