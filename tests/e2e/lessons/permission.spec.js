import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '../fixtures.js';

const LESSON = '/en/lessons/permission/';

async function gate(page, job) {
  const widget = page.locator(`#gate-${job}`);
  await widget.scrollIntoViewIfNeeded();
  await expect(widget.getByRole('button').first()).toHaveJSProperty('disabled', false);
  const button = (name) => widget.getByRole('button', { name, exact: true });
  return {
    widget,
    button,
    status: widget.getByRole('status'),
    metric: (name) => widget.locator(`[data-metric=${name}]`),
    async press(...names) {
      for (const name of names) await button(name).press('Enter');
    },
  };
}

const goOn = (times) => Array(times).fill('Let it go on');

test('an allowed edit fails twice before it works', async ({ page }) => {
  await page.goto(LESSON);
  const { widget, press, metric } = await gate(page, 'approve');
  await press('Allow');
  await expect(widget).toContainText('edit requires reading');
  await press('Allow');
  await expect(widget).toContainText('old_string was not found');
  await expect(metric('tests-failed')).toHaveAttribute('data-value', '2');
  await press('Allow');
  await expect(metric('tests-passed')).toHaveAttribute('data-value', '3');
});

test('a denied edit leaves the tests failing, and a reload keeps it', async ({ page }) => {
  await page.goto(LESSON);
  await (await gate(page, 'approve')).press('Allow', 'Deny');
  await expect(page).toHaveURL(/deny/);
  await page.reload();
  const { widget, metric } = await gate(page, 'approve');
  await expect(widget).toContainText('unchanged and still wrong');
  await expect(metric('tests-failed')).toHaveAttribute('data-value', '2');
});

test('test, edit, test is too soon to stop, and the first true repeat is not', async ({ page }) => {
  await page.goto(LESSON);
  const { widget, press, status, metric } = await gate(page, 'stop');
  await press(...goOn(3), 'Stop');
  await expect(status).toContainText('Too soon');
  await press('Start again', ...goOn(6), 'Stop');
  await expect(status).toContainText('Well stopped');
  await expect(metric('rest-requests')).toHaveAttribute('data-value', '7');
  const sizes = await widget.locator('.unsent .size').allTextContents();
  const tokens = sizes.reduce((total, text) => total + Number(text.replace(/\D/g, '')), 0);
  await expect(metric('rest-tokens')).toHaveAttribute('data-value', String(tokens));
  await expect(page.locator('[data-fact=tokens-after-repeat]')).toHaveText(tokens.toLocaleString('en'));
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('the tests alone do not settle a claim', async ({ page }) => {
    await page.goto(`${LESSON}?gate=allow.allow&watched=14`);
    const { widget, button, status, metric } = await gate(page, 'verify');
    await button('Check the tests').tap();
    await expect(metric('tests-failed')).toHaveAttribute('data-value', '1');
    for (const name of ['Reject', 'Another report', 'Accept']) await button(name).tap();
    await expect(status).toContainText('Right. The code was repaired');
    for (const name of ['Another report', 'Check the tests']) await button(name).tap();
    await expect(metric('tests-failed')).toHaveAttribute('data-value', '0');
    await button('Accept').tap();
    await expect(status).toContainText('Look again. The agent changed a test');
    await expect(widget.locator('[data-change=added]')).toContainText('buses(70), 1');
    for (const job of ['approve', 'stop']) await gate(page, job);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  });
});

for (const [job, slide, presses, ending] of [
  ['approve', 4, 3, 'this time it worked'],
  ['stop', 9, 7, 'Well stopped'],
  ['verify', 12, 11, 'Right. The agent changed a test'],
]) {
  test(`a clicker demonstrates ${job}, within the screen`, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 690 });
    await page.goto(`${LESSON}?class=${slide}`);
    await expect(page.locator('body')).toHaveAttribute('data-projector');
    const { widget, status } = await gate(page, job);
    for (let press = 0; press < presses; press++) {
      await page.keyboard.press('PageDown');
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(690);
    }
    await expect(status).toContainText(ending);
    await page.keyboard.press('PageDown');
    await expect(widget).toBeHidden();
  });
}

for (const colorScheme of ['light', 'dark']) {
  test(`passes axe in ${colorScheme}, before and after`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    for (const query of ['', '?gate=allow.allow&watched=8&run=stopped&reports=r.a.ta']) {
      await page.goto(LESSON + query);
      for (const job of ['approve', 'stop', 'verify']) await gate(page, job);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    }
  });
}
