import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test, untilStored } from './host.js';
import { lessons, preloadsOf, wakeWidgets } from './pages.js';
import { button, downloaded, fragmentOf, PATIENTLY, pinned } from './studio-page.js';

const LESSON = 'en/lessons/the-loop/';
const script = (text) => ({ type: 'text/javascript', text });
const storedKeys = (page) =>
  page.evaluate(async () => {
    const names = await caches.keys();
    const keys = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return keys.flat().map(({ url }) => url);
  });

/** Has the browser look for a new service worker, and waits until that is ready to take over. */
async function untilUpdateWaits(page) {
  await page.evaluate(async () => (window.registration = await (await navigator.serviceWorker.ready).update()));
  await page.waitForFunction(() => window.registration.waiting);
}

/** Opens a page afresh until it has some text. A waiting version takes over a moment after the last tab closes. */
const untilNewTabShows = (context, url, text) =>
  expect(async () => {
    const page = await context.newPage();
    const shown = await page
      .goto(url)
      .then(() => page.locator('body').textContent())
      .finally(() => page.close());
    expect(shown).toContain(text);
  }).toPass();

test.describe.configure({ timeout: 240_000 });

test('a first visit stores its edition in 2 MB, and all of it then works offline', async ({ page, host }) => {
  await untilStored(page, async () => {
    await page.goto(host.url + LESSON);
    expect(await storedKeys(page)).toEqual([]);
  });
  console.log(`A first visit and its edition: ${host.bytesSent} bytes in ${host.requests.length} requests`);
  expect(host.bytesSent).toBeLessThanOrEqual(2_000_000);
  const english = new Set(lessons.filter((path) => path.startsWith('/en/')).flatMap(preloadsOf));
  const chineseWords = lessons.flatMap(preloadsOf).filter((path) => !english.has(path));
  expect(host.requests.filter((path) => path.startsWith('/zh-') || chineseWords.includes(path))).toEqual([]);
  expect((await storedKeys(page)).filter((key) => /\/packages\/|make-package/.test(key))).toEqual([]);

  host.goDown();
  const failed = [];
  // A request is aborted when the test leaves its page.
  page.on('requestfailed', (request) => request.failure().errorText.includes('ABORTED') || failed.push(request.url()));
  for (const lesson of lessons.filter((path) => path.startsWith('/en/'))) {
    await page.goto(host.url + lesson.slice(1));
    await expect(button(page, 'Class mode')).toBeEnabled();
    await wakeWidgets(page);
  }

  await test.step('an address without its last slash, or with the file’s name', async () => {
    await page.goto(`${host.url}en/lessons/the-loop?step=3#stage`);
    await expect(page).toHaveURL(`${host.url}${LESSON}?step=3#stage`);
    await page.goto(`${host.url}${LESSON}index.html`);
    await expect(button(page, 'Next')).toBeEnabled();
  });

  await test.step('a unit', async () => {
    await page.goto(`${host.url}en/unit/${readFileSync('tests/fixtures/units/v1-link.txt', 'utf8').trim()}`);
    await page.getByRole('link', { name: 'Start lesson 1' }).click();
    await page.getByRole('link', { name: 'Up next → The pinned poster' }).click();
    await expect(page.getByRole('heading', { name: 'Lesson 2 of 3 The pinned poster' })).toBeVisible(PATIENTLY);
  });

  await test.step('that unit’s hand-in', async () => {
    await button(page, 'Next').click();
    await page.getByRole('link', { name: 'Hand in the whole unit' }).click();
    await page.getByLabel('Your name').fill('Ann', PATIENTLY);
    const handIn = await downloaded(button(page, 'Save the file'));
    expect(readFileSync(handIn, 'utf8')).toContain('"own:poster"');
    await page.goto(`${host.url}en/class/`);
    await page.locator('input[type=file]:enabled').first().setInputFiles(fileURLToPath(handIn));
    await expect(page.getByRole('columnheader', { name: /The pinned poster/ }).first()).toBeVisible(PATIENTLY);
  });

  await test.step('the downloads', async () => {
    for (const [path, name] of [
      ['reference/exercise/', 'budget.zip'],
      ['viewer/', 'agent-loop-lab-viewer.html'],
    ]) {
      await page.goto(`${host.url}en/${path}`);
      const file = fileURLToPath(await downloaded(page.locator('a[download]')));
      expect(file.endsWith(name) && readFileSync(file).equals(readFileSync(`dist/en/${name}`))).toBe(true);
    }
    await page.goto(`${host.url}en/studio/`);
    await expect(page.getByText('Every path plays.')).toBeVisible(PATIENTLY);
    await button(page, 'Hand out').click();
    await page.goto((await downloaded(button(page, 'Download the HTML file'))).href);
    await expect(button(page, 'Next')).toBeEnabled();
  });
  expect(failed).toEqual([]);
});

test('another edition says that it is not stored, and is added once it is used', async ({ page, host }) => {
  await untilStored(page, () => page.goto(host.url + LESSON));
  host.goDown();
  await page.getByRole('link', { name: '繁' }).click();
  await expect(page.getByText('這個頁面也未儲存在這部裝置上')).toBeVisible();

  host.comeBack();
  host.requests = [];
  await untilStored(page, () => page.reload());
  expect(host.requests.filter((path) => preloadsOf(`/${LESSON}`).includes(path))).toEqual([]);
  host.goDown();
  await page.goto(`${host.url}zh-hant/lessons/the-cache/`);
  await expect(button(page, '課堂模式')).toBeEnabled();
  await page.getByRole('link', { name: 'EN', exact: true }).click();
  await expect(button(page, 'Class mode')).toBeEnabled();
});

test('the shell is stored once it has been used', async ({ page, host }) => {
  await untilStored(page, () => page.goto(host.url + LESSON));
  expect(host.requests.filter((path) => path.includes('shell-script'))).toEqual([]);
  await page.goto(`${host.url}en/play/${fragmentOf(pinned('shell.yaml'))}`);
  await expect(button(page, 'Next')).toBeEnabled(PATIENTLY);
  expect((await storedKeys(page)).filter((key) => key.includes('shell-script'))).toHaveLength(1);
  host.goDown();
  await page.reload();
  await expect(button(page, 'Next')).toBeEnabled(PATIENTLY);
});

test('the open lesson is stored first, and storing goes on after a break', async ({ page, host }) => {
  await page.goto(host.url + LESSON);
  await expect(button(page, 'Next')).toBeEnabled();
  const before = host.bytesSent;
  host.reaches = () => host.bytesSent - before < 300_000 || host.goDown();
  await page.clock.fastForward(5000);
  await expect.poll(() => host.reaches(), PATIENTLY).toBeFalsy();

  await page.goto(`${host.url}${LESSON}?step=15`);
  await wakeWidgets(page);
  await expect(button(page, 'Request 2')).toBeVisible();
  await page.locator('[data-block]').first().click();
  await expect(page.getByRole('dialog')).toBeVisible();

  await page.clock.fastForward(5000);
  await untilStored(page, () => host.comeBack());
});

test('a download that is not stored yet comes from the host', async ({ page, host }) => {
  host.reaches = (path) => !path.endsWith('.bin');
  await page.goto(`${host.url}en/reference/exercise/`);
  await page.clock.fastForward(5000);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(readFileSync(await downloaded(page.locator('a[download]')))).toEqual(readFileSync('dist/en/budget.zip'));
});

test('an update fetches what changed, waits, and never reloads a lesson', async ({ page, context, host }) => {
  await untilStored(page, () => page.goto(host.url + LESSON));
  await page.evaluate(() => (window.isSamePage = true));
  const { length } = await storedKeys(page);

  host.newer.set('/sw.js', script(readFileSync('dist/sw.js', 'utf8').replace(/(.en\/.:\{revision:.)/, '$1new')));
  host.newer.set('/en/', { type: 'text/html', text: '<link rel="icon" href="data:,"><p>A newer edition</p>' });
  host.requests = [];
  await untilUpdateWaits(page);
  expect(host.requests.filter((path) => path !== '/sw.js')).toEqual(['/en/']);

  host.goDown();
  await button(page, 'Next').click();
  expect(await page.evaluate(() => window.isSamePage && window.registration.waiting.state)).toBe('installed');
  await page.getByRole('link', { name: 'Course', exact: true }).click();
  await expect(page.getByRole('link', { name: 'Start lesson 1' })).toBeVisible();

  await page.close();
  await untilNewTabShows(context, `${host.url}en/`, 'A newer edition');
  const later = await context.newPage();
  await later.goto(host.url + LESSON);
  expect(await storedKeys(later)).toHaveLength(length);
});

test('the service worker of 0.1.0 gives way, and its cache goes with it', async ({ page, context, host }) => {
  host.newer.set(
    '/sw.js',
    script(`
      const old = caches.open('workbox-precache-v2-' + registration.scope);
      const page = new Response('<p>An old edition', { headers: { 'content-type': 'text/html' } });
      oninstall = (event) => event.waitUntil(old.then((cache) => cache.put('/old', page)));
      onfetch = (event) => event.request.mode === 'navigate' && event.respondWith(caches.match('/old'));`),
  );
  await page.goto(host.url + LESSON);
  await page.clock.fastForward(5000);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => caches.open('another-site')));
  await page.reload();
  await expect(page.getByText('An old edition')).toBeVisible();

  host.newer.clear();
  await untilUpdateWaits(page);
  await page.close();
  host.goDown();
  await untilNewTabShows(context, `${host.url}en/`, 'Start lesson 1');
  const later = await context.newPage();
  await later.goto(host.url + LESSON);
  await expect(button(later, 'Next')).toBeEnabled();
  expect((await later.evaluate(() => caches.keys())).sort()).toEqual([`agent-loop-lab-${host.url}`, 'another-site']);
});
