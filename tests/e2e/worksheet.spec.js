import { expect, test } from './fixtures.js';

const SHEET = 'lessons/long-traffic/worksheet/';
const stored = (page, key) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(`agent-loop-lab:progress:2:${name}`)), key);

async function enter(blank, text) {
  await blank.getByRole('textbox').fill(text);
  await blank.getByRole('textbox').press('Enter');
}

test('a number is marked however it is typed, and its first try is kept', async ({ page }) => {
  await page.goto(`/en/${SHEET}`);
  const blank = page.locator('#exercise-2-five');
  await enter(blank, 'lots');
  await expect(blank).toContainText('Type one number');
  await page.locator('textarea').first().fill('Elsewhere');
  await expect(blank.getByRole('textbox')).toHaveValue('lots');
  await enter(blank, '4,000');
  await expect(blank).toContainText('too low');
  for (const typed of ['15,000', '15k', '１５，０００', '1.5万', '15000 tokens']) {
    await enter(blank, '');
    await expect(blank).not.toContainText('Yes');
    await enter(blank, typed);
    await expect(blank, typed).toContainText('Yes');
  }
  expect(await stored(page, 'long-traffic/worksheet')).toMatchObject({
    answers: { 'exercise-2-five': '15000' },
    first: { 'exercise-2-five': '4000' },
  });
  expect(await stored(page, 'long-traffic')).toBeNull();
});

test('answers outlast a reload and a change of language, reach a second tab, and print', async ({ page, context }) => {
  const words = 'The last one, <b>只有</b> a & b = 100%\nSecond line';
  await page.goto(`/en/${SHEET}`);
  const other = await context.newPage();
  await other.goto(`/zh-hant/${SHEET}`);
  await page.locator('textarea').first().fill(words);
  // The English scenario's total, which is not within 5% of the Chinese one. The field is never left.
  await page.locator('#exercise-1-total input').fill('206,901');
  await page.reload();
  for (const tab of [page, other]) {
    await expect(tab.locator('textarea').first()).toHaveValue(words);
    await expect(tab.locator('#exercise-1-total')).toContainText('✓');
    expect(new URL(tab.url()).search).toBe('');
  }
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.paper').first()).toHaveText(words, { useInnerText: true });
  await expect(page.locator('textarea').first()).toBeHidden();
});

test('an answer that cannot be saved says so', async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.goto(`/en/${SHEET}`);
  await page.locator('textarea').first().fill('Mine');
  await expect(page.locator('#exercise-1').getByRole('alert')).toContainText('not saved');
});

test('only the plan leads to the key', async ({ page }) => {
  for (const [path, links] of [
    ['lessons/long-traffic/', 0],
    [SHEET, 0],
    ['lessons/long-traffic/plan/', 1],
  ]) {
    await page.goto(`/en/${path}`);
    await expect(page.locator('a[href$="/answers/"]'), path).toHaveCount(links);
  }
});

test('an option that the arrow keys pass is not a first answer', async ({ page }) => {
  await page.goto('/en/lessons/the-loop/');
  await expect(page.getByRole('button', { name: 'Class mode' })).toBeEnabled();
  await page.locator('#who-edited input').first().focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  expect((await stored(page, 'the-loop')).first).toEqual({ 'who-edited': 'provider' });
});
