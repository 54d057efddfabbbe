// Pages are made from a few templates, so a browser sees one of each, and every lesson.
// built-files.spec.js reads the rest.
import { locales } from '../../src/i18n/locales.ts';
import { violationsOn } from './axe.js';
import { isBuilt, templatesIn, wakeWidgets } from './pages.js';
import { button, expect, PATIENTLY, test } from './studio-page.js';

/** iOS zooms in on any of these that is tapped. */
const smallFieldsOn = (page) =>
  page
    .locator('input:not([type=radio], [type=checkbox], [type=range], [type=file]), select, textarea, [contenteditable]')
    .evaluateAll((fields) =>
      fields
        .filter((field) => Number.parseFloat(getComputedStyle(field).fontSize) < 16)
        .map((field) => field.outerHTML.slice(0, 120)),
    );

async function expectAccessible(page) {
  expect(await violationsOn(page)).toEqual([]);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await violationsOn(page, (axe) => axe.withRules(['color-contrast', 'link-in-text-block']))).toEqual([]);
}

async function expectToFit(page, width) {
  await page.setViewportSize({ width, height: 844 });
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth), `at ${width} px`)
    .toBeLessThanOrEqual(width);
}

for (const path of ['/offline/', ...locales.flatMap(templatesIn)]) {
  // A translation has the English page's markup and colours. Its frame is checked once, and its widths always.
  const needsAxe = /^\/(en\/|[^/]+\/$|.*the-loop\/$)/.test(path);
  test(`${path} ${needsAxe ? 'passes axe in light and dark, ' : ''}fits every width and links to real pages`, async ({
    page,
    context,
  }) => {
    await page.goto(path);
    await wakeWidgets(page);
    if (needsAxe) await expectAccessible(page);
    for (const width of [1920, 768, 390]) await expectToFit(page, width);

    await (await context.newCDPSession(page)).send('Emulation.setTouchEmulationEnabled', { enabled: true });
    await expect.poll(() => smallFieldsOn(page)).toEqual([]);

    const links = await page
      .locator('a[href]')
      .evaluateAll((all) =>
        all.filter((a) => a.origin === location.origin && a.protocol !== 'blob:').map((a) => a.pathname),
      );
    expect(links.filter((link) => !isBuilt(link))).toEqual([]);
  });
}

test.describe('by touch, no field that appears later is under 16 px', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 664 } });
  const expectLargeFields = async (page, field) => {
    await expect(field.first()).toBeVisible(PATIENTLY);
    expect(await smallFieldsOn(page)).toEqual([]);
  };

  test('in the viewer', async ({ page, viewer }) => {
    await viewer.open();
    await viewer.button('Paste text').tap();
    await expectLargeFields(page, page.getByRole('textbox'));
    await viewer.show('long.dsh.jsonl.zstd');
    await viewer.button('Show the contents').tap();
    await page.locator('details').evaluateAll((all) => all.forEach((details) => (details.open = true)));
    await expectLargeFields(page, page.getByRole('searchbox'));
  });

  test('in the studio', async ({ page, studio }) => {
    await studio.open();
    await expectLargeFields(page, studio.editor);
    await studio.handOut();
    await expectLargeFields(page, studio.dialog.getByRole('textbox'));
    await page.keyboard.press('Escape');
    await button(page, 'Record').tap();
    await expectLargeFields(page, page.getByLabel('Title'));
    await page.getByLabel('Title').fill('Lunch');
    await page.getByLabel('What the person types').fill('See notes.md.');
    await button(page, 'Play the model').tap();
    await expectLargeFields(page, button(page, 'Send reply'));
  });
});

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

test('a browser whose language is no language tag starts in English', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'language', { value: 'C' }));
  await page.goto('/');
  await expect(page).toHaveURL('/en/');
});
