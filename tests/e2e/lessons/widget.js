import { violationsOn } from '../axe.js';
import { expect, test } from '../fixtures.js';

/** What a phone's browser leaves for the page. */
const PHONES = [
  { width: 390, height: 664 },
  { width: 360, height: 640 },
];

/** Longer than a double tap. */
const PAUSE_MS = 400;

/** One of the widgets that stand in `WidgetFrame.svelte`. */
export class Widget {
  constructor(page, lesson, id) {
    Object.assign(this, { page, lesson, id });
    this.root = page.locator(`#${id}`);
    this.frame = this.root.locator('section > fieldset').first();
    this.status = this.frame.locator('> .status').getByRole('status');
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
    await expect(this.root.locator('button:enabled').first()).toBeAttached();
    await this.root.evaluate((root) => root.scrollIntoView());
    await expect(this.root.locator('[aria-busy=true]')).toHaveCount(0, { timeout: 30_000 });
  }

  /** Reloads once the address holds `parameter`. */
  async reload(parameter) {
    await expect(this.page).toHaveURL(parameter);
    await this.page.reload();
    await this.wake();
  }

  /** Taps as a person would. The whole widget must then be on the screen, and none of `seen` hidden or scrolled away. */
  async tap(control, ...seen) {
    await this.page.waitForTimeout(PAUSE_MS);
    await (typeof control === 'string' ? this.button(control) : control).tap();
    await expect(this.root.locator('[aria-busy=true]')).toHaveCount(0, { timeout: 30_000 });
    for (const each of [this.frame, this.status, ...seen]) await expect(each).toBeInViewport({ ratio: 0.99 });
  }

  /** Two taps on one spot, as quick as a double tap. */
  async doubleTap(name) {
    await this.page.waitForTimeout(PAUSE_MS);
    await this.button(name).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await this.button(name).boundingBox();
    await Promise.all([0, 1].map(() => this.page.touchscreen.tap(x + width / 2, y + height / 2)));
  }

  /** Presses Page Down through the widget in class mode, and gives what it said at each press. */
  async demonstrate(locale = 'en') {
    const { page, root } = this;
    await page.goto(`/${locale}/lessons/${this.lesson}/?class=1`);
    await expect(page.getByTestId('slide')).toBeVisible();
    while (!(await root.isVisible())) await page.keyboard.press('PageDown');
    const said = [];
    while (await root.isVisible()) {
      await expect(root.locator('[aria-busy=true]')).toHaveCount(0, { timeout: 30_000 });
      said.push(await this.status.textContent());
      await page.keyboard.press('PageDown');
    }
    return said;
  }
}

/** Defines a test for each size of phone. */
export function testOnPhones(title, body) {
  for (const viewport of PHONES) {
    test.describe(`on a phone ${viewport.width} px wide`, () => {
      test.use({ viewport, hasTouch: true, isMobile: true });
      test(title, body);
    });
  }
}

/** `used` is a query that leaves every widget of the lesson in a late state. */
export function testAccess(lesson, ids, used) {
  test('passes axe after use, in light and dark', async ({ page }) => {
    await page.goto(`/en/lessons/${lesson}/${used}`);
    for (const id of ids) await new Widget(page, lesson, id).wake();
    const within = (whole) => ids.reduce((axe, id) => axe.include(`#${id}`), whole);
    expect(await violationsOn(page, within)).toEqual([]);
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await violationsOn(page, (axe) => within(axe).withRules('color-contrast'))).toEqual([]);
  });
}
