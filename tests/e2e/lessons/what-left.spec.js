import { expect, test } from '../fixtures.js';
import { expectAccessible, overflowOf } from './fit-and-access.js';

const KEY = 'sk-not-a-real-key-0000';

async function open(page, query = '', locale = 'en') {
  await page.goto(`/${locale}/lessons/what-left/${query}`);
  const widget = page.locator('#trail');
  await widget.scrollIntoViewIfNeeded();
  await expect(widget.getByRole('button').first()).toBeEnabled();
  const values = (selector, name) =>
    widget.locator(selector).evaluateAll((all, key) => all.map((each) => each.dataset[key]), name);
  return {
    widget,
    button: (name) => widget.getByRole('button', { name, exact: true }),
    stripe: async () => (await values('tbody tr', 'carries')).map((holds) => (holds === 'true' ? '#' : '-')).join(''),
    /** The requests that carried the key; then whether the files, the latest request and the log hold it. */
    places: async () => (await values('[data-metric]', 'value')).map(Number),
  };
}

test('a key outlives deleting and a summary, ends with the session, and stays in the log', async ({ page }) => {
  const { widget, button, stripe, places } = await open(page);
  expect(await places()).toEqual([0, 1, 0, 0]);
  await expectAccessible(page);
  for (const [name, rows, figures] of [
    ['Allow', '-#', [1, 1, 1, 1]],
    ['Delete it, and say “forget it”', '-####', [4, 0, 1, 1]],
    ['It keeps the key', '-#######', [7, 0, 1, 1]],
    ['In a new session', '-#######--', [7, 0, 0, 1]],
  ]) {
    await button(name).click();
    await expect.poll(stripe).toBe(rows);
    expect(await places()).toEqual(figures);
  }
  await expect(widget.getByTestId('log-excerpt')).toHaveText(`4: MAIL_KEY=${KEY}`);
  await expect(page.locator('[data-fact=key-requests]')).toHaveText('4');
  await expect(page.locator('[data-fact=key-requests-with-summary]')).toHaveText('5');
  await expectAccessible(page);

  await button('Make a numbers-only card').click();
  await expect(widget.getByRole('img')).toHaveAccessibleName(/Turns: 4; Model requests: 7; Tool calls: 3/);
  await expect(widget.getByRole('status')).toContainText('7 of the 10 requests, without the summary’s');
  const download = page.waitForEvent('download');
  await button('Save the image').click();
  expect((await download).suggestedFilename()).toBe('session-figures.png');
  await expectAccessible(page);
});

test('by keyboard, the other file leaks the key too, and the choices survive a change of language', async ({
  page,
}) => {
  const { widget, button, stripe } = await open(page);
  await button('Deny').press('Enter');
  await expect(widget).toContainText('The model asks to read send.log');
  await expect(button('Allow')).toBeFocused();
  for (const key of ['Enter', 'Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(widget.getByRole('status')).toContainText('The stripe ends after 5 requests');
  await expect(page).toHaveURL(/\?trail=deny.allow.delete.omit$/);

  await page.getByRole('link', { name: '繁' }).click();
  await widget.scrollIntoViewIfNeeded();
  await expect.poll(stripe).toBe('--#####--');
  await button('重新開始').click();
  await expect.poll(stripe).toBe('-');
});

test('a key that was never read is in no request, summary or log', async ({ page }) => {
  expect(await (await open(page, '?trail=deny.deny.delete.keep.stay')).places()).toEqual([0, 0, 0, 0]);
  expect(await (await open(page, '?trail=constructor')).stripe()).toBe('-');
});

for (const locale of ['en', 'zh-hant']) {
  test(`a clicker follows the key to the card and back, on one screen, in ${locale}`, async ({ page }) => {
    const { widget, places } = await open(page, '?class=4', locale);
    for (const carried of [1, 4, 7, 7, 7]) {
      await page.keyboard.press('PageDown');
      expect((await places())[0]).toBe(carried);
      expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
    }
    await expect(widget.locator('canvas')).toBeVisible();
    await page.keyboard.press('PageUp');
    await expect(page).toHaveURL(/trail=allow.delete.keep.leave$/);
  });
}

test.describe(() => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });
  test('on a phone the picture stays put under each tap', async ({ page }) => {
    const { widget, button, places } = await open(page);
    const place = () => widget.locator('table').evaluate((table) => table.getBoundingClientRect().top + scrollY);
    const top = await place();
    for (const name of ['Allow', 'Delete it, and say “forget it”', 'It keeps the key', 'In this session']) {
      await button(name).tap();
      expect(await place()).toBeCloseTo(top, 0);
      expect((await overflowOf(page)).across).toBe(0);
    }
    expect(await places()).toEqual([9, 0, 1, 1]);
  });
});
