import { AxeBuilder } from '@axe-core/playwright';
import { existsSync } from 'node:fs';
import { expect, test } from './fixtures.js';
import { pages, wakeWidgets } from './pages.js';

const violationsOn = async (page, configure = (axe) => axe) => {
  const { violations } = await configure(new AxeBuilder({ page }).setLegacyMode()).analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 120)).join(' ')}`);
};

for (const path of pages) {
  test(`${path} has the policy, passes axe in light and dark, fits every width and links to real pages`, async ({
    page,
  }) => {
    await page.goto(path);
    await wakeWidgets(page);
    await expect(page.locator('meta[http-equiv=content-security-policy]')).toHaveAttribute(
      'content',
      /default-src 'none';\s*connect-src 'none'/,
    );

    expect(await violationsOn(page)).toEqual([]);
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await violationsOn(page, (axe) => axe.withRules(['color-contrast', 'link-in-text-block']))).toEqual([]);

    for (const width of [390, 768, 1920]) {
      await page.setViewportSize({ width, height: 844 });
      await expect
        .poll(() => page.evaluate(() => document.documentElement.scrollWidth), `at ${width} px`)
        .toBeLessThanOrEqual(width);
    }

    const links = await page
      .locator('a[href]')
      .evaluateAll((all) =>
        all.filter((a) => a.origin === location.origin && a.protocol !== 'blob:').map((a) => a.pathname),
      );
    expect(
      links.filter((link) => !existsSync(`dist${decodeURI(link)}${link.endsWith('/') ? 'index.html' : ''}`)),
    ).toEqual([]);
  });
}

for (const colorScheme of ['light', 'dark']) {
  test(`an open log and a run in progress pass axe in ${colorScheme}`, async ({ page, viewer, simulator }) => {
    await page.emulateMedia({ colorScheme });
    await viewer.show('long.dsh.jsonl.zstd');
    await viewer.button('Request 2').click();
    expect(await violationsOn(page)).toEqual([]);
    for (const query of ['?step=11&policy=edit.ask', '?step=15', '?step=15&class=2']) {
      await simulator.open(query);
      expect(
        await violationsOn(page, (axe) => axe.disableRules(query.includes('class') ? ['page-has-heading-one'] : [])),
      ).toEqual([]);
    }
  });
}

for (const [language, locale] of [
  ['en-GB', 'en'],
  ['zh-CN', 'zh-hans'],
  ['zh-HK', 'zh-hant'],
  ['fr', 'en'],
]) {
  test.describe(() => {
    test.use({ locale: language });
    test(`a browser set to ${language} starts in ${locale}`, async ({ page }) => {
      await page.goto('/');
      await expect(page).toHaveURL(`/${locale}/`);
    });
  });
}
