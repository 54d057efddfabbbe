import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '../fixtures.js';

/** One of the widgets that stand on `Bench.svelte`. */
export class Bench {
  constructor(page, lesson, id) {
    Object.assign(this, { page, lesson, id });
    this.root = page.locator(`#${id}`);
    this.status = this.root.getByRole('status');
  }

  button(name) {
    return this.root.getByRole('button', { name, exact: true });
  }

  metric(name) {
    return this.root.locator(`[data-metric="${name}"]`);
  }

  async value(name) {
    return Number(await this.metric(name).getAttribute('data-value'));
  }

  async open(query = '', locale = 'en') {
    await this.page.goto(`/${locale}/lessons/${this.lesson}/${query}`);
    await this.wake();
    return this;
  }

  async wake() {
    await this.root.scrollIntoViewIfNeeded();
    await expect(this.root.locator('header button')).toBeEnabled();
  }

  /** Reloads once the address holds `parameter`. */
  async reload(parameter) {
    await expect(this.page).toHaveURL(parameter);
    await this.page.reload();
    await this.wake();
  }

  /** Presses Page Down through the widget in class mode, and gives what it said at each beat. */
  async demonstrate(locale = 'en') {
    const { page, root } = this;
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.goto(`/${locale}/lessons/${this.lesson}/?class=1`);
    await expect(page.getByTestId('slide')).toBeVisible();
    while (!(await root.isVisible())) await page.keyboard.press('PageDown');
    await this.wake();
    const said = [];
    while (await root.isVisible()) {
      said.push(await this.status.textContent());
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(720);
      await page.keyboard.press('PageDown');
    }
    return said;
  }
}

/** The checks that are the same for each lesson. `used` is a query that leaves every widget in a late state. */
export function testAccess(lesson, ids, used) {
  async function inBothStates(page, locale, check) {
    for (const query of ['', used]) {
      await page.goto(`/${locale}/lessons/${lesson}/${query}`);
      for (const id of ids) await new Bench(page, lesson, id).wake();
      await check();
    }
  }

  for (const [colorScheme, locale] of [
    ['light', 'en'],
    ['dark', 'zh-hant'],
  ]) {
    test(`passes axe in ${colorScheme}, before and after use`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await inBothStates(page, locale, async () => {
        expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      });
    });
  }

  test('does not scroll sideways on a phone', async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await inBothStates(page, 'en', async () => {
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
    });
  });
}
