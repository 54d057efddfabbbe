import { gzipSync } from 'node:zlib';
import { expect, test } from './fixtures.js';
import { lessons, wakeWidgets } from './pages.js';

for (const lesson of lessons) {
  test(`${lesson} loads at most 60 kB of JavaScript and 120 kB in all, gzipped`, async ({ page }) => {
    const responses = [];
    page.on('response', (response) => responses.push(response));
    await page.goto(lesson);
    await wakeWidgets(page);
    await page.waitForLoadState('networkidle');

    const inline = await page.locator('script:not([src], [type*=json])').allTextContents();
    let [script, all] = [gzipSync(inline.join('')).length, 0];
    for (const response of responses) {
      const bytes = gzipSync(await response.body()).length;
      all += bytes;
      if (response.request().resourceType() === 'script') script += bytes;
    }
    test.info().annotations.push({ type: 'bytes', description: `${script} of JavaScript, ${all} in all` });
    expect(script).toBeLessThanOrEqual(60_000);
    expect(all).toBeLessThanOrEqual(120_000);
  });
}
