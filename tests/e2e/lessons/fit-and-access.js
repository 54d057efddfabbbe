import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '../fixtures.js';

export async function expectAccessible(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await (colorScheme === 'dark' ? axe.withRules('color-contrast') : axe).analyze();
    expect(violations).toEqual([]);
  }
}

/** How far the page could be scrolled. */
export const overflowOf = (page) =>
  page.locator('html').evaluate((html) => ({
    across: Math.max(0, html.scrollWidth - html.clientWidth),
    down: html.scrollHeight - html.clientHeight,
  }));
