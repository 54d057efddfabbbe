import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '../fixtures.js';

const LESSON = '/en/lessons/no-hands-no-memory/';

async function seatOn(page, query = '') {
  await page.goto(LESSON + query);
  const seat = page.locator('#be-the-model');
  await seat.scrollIntoViewIfNeeded();
  await expect(seat.locator('astro-island[ssr]')).toHaveCount(0);
  const button = (name) => seat.getByRole('button', { name, exact: true });
  return {
    seat,
    button,
    status: seat.getByRole('status'),
    blocks: seat.locator('li[data-band]'),
    field: (name) => seat.getByRole('textbox', { name }),
    lines: seat.getByRole('combobox'),
    failed: seat.locator('[data-metric=tests-failed]'),
    async send(kind, press = (control) => control.click()) {
      await press(button(kind));
      await press(button('Send reply'));
      await expect(seat.locator('[aria-busy=true]')).toHaveCount(0, { timeout: 15_000 });
    },
  };
}

test('saying “done” changes nothing', async ({ page }) => {
  const { send, status, failed } = await seatOn(page);
  await send('Answer');
  await expect(status).toContainText('No file changed. 1 test fails');
  await expect(failed).toHaveAttribute('data-value', '1');
});

test('the job can be done by keyboard, and a change of language keeps it', async ({ page }) => {
  const { seat, send, button, blocks, field, lines, failed } = await seatOn(page);
  const press = (control) => control.press('Enter');
  await send('read', press);
  await expect(blocks.last()).toContainText('A ticket now costs $17.');
  await send('read', press);
  await press(button('edit'));
  await lines.press('ArrowDown');
  await lines.press('ArrowDown');
  await expect(field('new_string')).toHaveValue('const ticket = 12;');
  await field('new_string').fill('const ticket = 17;');
  await send('edit', press);
  await send('Answer', press);
  await expect(failed).toHaveAttribute('data-value', '0');
  await expect(seat.locator('[data-change=added]')).toContainText('const ticket = 17;');

  await expect(page).toHaveURL(/Done/);
  await page.locator('a[hreflang=zh-Hans]').first().click();
  await seat.scrollIntoViewIfNeeded();
  await expect(seat.getByRole('status')).toContainText('测试全部通过', { timeout: 15_000 });
});

test('a failed call gets the real error, and keeps what was typed', async ({ page }) => {
  const { send, button, blocks, field } = await seatOn(page);
  await button('edit').click();
  await button('budget.mjs').click();
  await field('old_string').fill('12');
  await field('new_string').fill('17');
  await send('edit');
  await expect(blocks.last()).toContainText('Error: edit requires reading "/home/student/trip/budget.mjs" first');
  await expect(field('new_string')).toHaveValue('17');
  await button('Undo').click();
  await expect(blocks).toHaveCount(3);
});

test('a long answer survives a reload, typed or sent, and one tap never loses it', async ({ page }) => {
  const { seat, send, button, field, blocks } = await seatOn(page);
  const long = '票价改好了。'.repeat(400);
  const reload = () => page.reload().then(() => seat.scrollIntoViewIfNeeded());
  await send('read');
  await expect(page).toHaveURL(/notice/);
  await button('Answer').click();
  await field('What you say').fill(long);
  await reload();
  await expect(field('What you say')).toHaveValue(long, { timeout: 15_000 });
  await send('Answer');
  await reload();
  await expect(seat.locator('.said')).toHaveText(long, { timeout: 15_000 });

  await button('Undo').click();
  await expect(field('What you say')).toHaveValue(long);
  await button('Start again').click();
  await expect(blocks).toHaveCount(5);
  await seat.getByRole('dialog').getByRole('button', { name: 'Start again' }).click();
  await expect(blocks).toHaveCount(3);
});

test('a link shows its own play, whatever was done in the tab before', async ({ page }) => {
  const { seat, send } = await seatOn(page);
  await send('read');
  await seatOn(page, `?model=${encodeURIComponent('[[{"say":"From a link."}],[]]')}`);
  await expect(seat.locator('.said')).toHaveText('From a link.', { timeout: 15_000 });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('what a dropped block said is gone from the request and from the form', async ({ page }) => {
    const { seat, send, button, status, lines } = await seatOn(page);
    await send('read', (control) => control.tap());
    await button('edit').tap();
    await expect(lines).toContainText('$17');
    await button('Drop block 5: Tool result').tap();
    await expect(status).toContainText('notice.txt');
    expect(await seat.innerText()).not.toContain('17');
    await expect(lines).toHaveCount(0);
    await button('Drop block 2: Tool definitions').tap();
    await expect(button('edit')).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  });
});

test('a clicker gives the demonstration, within the screen', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 690 });
  const { status, seat } = await seatOn(page, '?class=5');
  for (const [said, request] of [
    ['would be untrue', 1],
    ['ran your call', 2],
    ['ran your call', 3],
    ['no longer know', 3],
    ['ran your call', 4],
    ['Every test passes', 4],
  ]) {
    await page.keyboard.press('PageDown');
    await expect(seat.getByRole('group', { name: `Request ${request}` })).toBeVisible({ timeout: 15_000 });
    await expect(status).toContainText(said, { timeout: 15_000 });
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(690);
  }
  await page.keyboard.press('PageDown');
  await expect(seat).toBeHidden();
});

for (const colorScheme of ['light', 'dark']) {
  test(`passes axe in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    const { send, button } = await seatOn(page);
    const check = async () => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await check();
    await send('read');
    await button('edit').click();
    await button('Drop block 1: System prompt').click();
    await check();
    await send('Answer');
    await check();
  });
}
