import { gzipSync } from 'node:zlib';
import { expect, test } from './fixtures.js';
import { lessons, preloadsOf, wakeWidgets } from './pages.js';

/** Longer than a language's name for itself, or a word that some code looks for. */
const CHINESE_PHRASE = /\p{Script=Han}{6,}/gu;

/** Gives a function that tells what the page has fetched since it was last called. */
function watch(page) {
  const responses = [];
  page.on('response', (response) => responses.push(response));
  return async () => {
    await page.waitForLoadState('networkidle');
    return Promise.all(
      responses.splice(0).map(async (response) => {
        const body = await response.body();
        return { path: new URL(response.url()).pathname, text: String(body), bytes: gzipSync(body).length };
      }),
    );
  };
}

const scripts = (files) => files.filter(({ path }) => path.endsWith('.js'));
const bytesOf = (files) => files.reduce((all, { bytes }) => all + bytes, 0);

// A phone, where the map under a stage is out of sight at first.
test.use({ viewport: { width: 390, height: 664 } });

for (const lesson of lessons) {
  test(`${lesson} first loads at most 70 kB of JavaScript and 120 kB in all, in one language`, async ({ page }) => {
    const fetched = watch(page);
    await page.goto(lesson);
    const first = await fetched();
    const inline = await page.locator('script:not([src], [type*=json])').allTextContents();
    const script = bytesOf(scripts(first)) + gzipSync(inline.join('')).length;
    await wakeWidgets(page);
    const later = await fetched();
    const description = `${script} of JavaScript and ${bytesOf(first)} in all; ${bytesOf(later)} more on scrolling`;
    test.info().annotations.push({ type: 'gzipped bytes', description });
    console.log(`${lesson}: ${description}`);

    expect(script).toBeLessThanOrEqual(70_000);
    expect(bytesOf(first)).toBeLessThanOrEqual(120_000);
    // Nothing waits for a second round trip, and nothing is preloaded in vain.
    expect(new Set(scripts(first).map(({ path }) => path))).toEqual(new Set(preloadsOf(lesson)));

    const [, edition] = lesson.split('/');
    const fetchedScripts = scripts([...first, ...later]);
    const ownWords = preloadsOf(lesson);
    const otherWords = lessons
      .filter((other) => other.endsWith(lesson.slice(edition.length + 1)))
      .flatMap(preloadsOf)
      .filter((path) => !ownWords.includes(path));
    expect(otherWords).not.toEqual([]);
    expect(fetchedScripts.map(({ path }) => path).filter((path) => otherWords.includes(path))).toEqual([]);
    // Words that are not in a `words/` folder would travel with the code.
    if (edition === 'en') expect(fetchedScripts.flatMap(({ text }) => text.match(CHINESE_PHRASE) ?? [])).toEqual([]);
  });
}

test('a page of plain text loads under 3 kB of JavaScript', async ({ page }) => {
  const fetched = watch(page);
  await page.goto('/en/reference/glossary/');
  expect(bytesOf(scripts(await fetched()))).toBeLessThan(3000);
});
