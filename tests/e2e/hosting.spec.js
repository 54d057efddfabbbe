import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test as base } from '@playwright/test';
import sirv from 'sirv';

const ROOT = '.cache/hosted';
const SITE = `${ROOT}/school/course`;

/** A plain static host with the course in a sub-folder, which a test can stop. */
const test = base.extend({
  host: async ({ context }, use) => {
    const missing = [];
    const onNoMatch = (request, response) => missing.push(request.url) && response.writeHead(404).end();
    const server = createServer(sirv(ROOT, { dev: true, onNoMatch })).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const stop = () => server.close().closeAllConnections();
    context.on('weberror', (error) => missing.push(String(error.error())));
    await use({ url: `http://127.0.0.1:${server.address().port}/school/course/`, stop });
    stop();
    expect(missing).toEqual([]);
  },
});

const untilStored = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 });

async function useTheCourse(page) {
  await page.getByRole('link', { name: 'Start lesson 1' }).click();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(page).toHaveURL(/\/school\/course\/en\/lessons\/the-loop\/\?step=2$/);
  await page.getByRole('link', { name: '繁' }).click();
  await expect(page.getByTestId('caption')).toContainText('組裝好請求');
  await page.getByRole('link', { name: '搜尋' }).click();
  await page.getByRole('searchbox').fill('從未見過');
  await expect(page.getByRole('link', { name: '模型從未見過你的檔案' })).toBeVisible();

  await page.getByRole('link', { name: 'EN', exact: true }).click();
  await page.getByRole('link', { name: 'Your log', exact: true }).click();
  await page.getByRole('button', { name: 'A long session' }).click();
  await expect(page.locator('[data-metric=turns]').first()).toHaveAttribute('data-value', '10');
  await page.getByRole('link', { name: 'Studio', exact: true }).click();
  await expect(page.getByTestId('caption')).toBeVisible({ timeout: 30_000 });
}

test.describe.configure({ mode: 'serial', timeout: 240_000 });
test.use({ serviceWorkers: 'allow' });

test.beforeAll(() => {
  test.setTimeout(400_000);
  rmSync(ROOT, { recursive: true, force: true });
  execFileSync(process.execPath, ['scripts/build.mjs', '--base', 'school/course', '--out', SITE]);
});

test('the course, viewer and studio work under a sub-path', async ({ page, host }) => {
  await page.goto(host.url);
  await useTheCourse(page);
});

test('after one visit they work with the server stopped', async ({ page, host }) => {
  await page.goto(`${host.url}en/`);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
  await untilStored(page);
  host.stop();
  await page.reload();
  await useTheCourse(page);
});

test('an update waits, and never reloads a lesson under a student', async ({ page, context, host }) => {
  await page.goto(`${host.url}en/lessons/the-loop/`);
  await untilStored(page);
  await page.evaluate(() => (window.isSamePage = true));

  const worker = readFileSync(`${SITE}/sw.js`, 'utf8');
  writeFileSync(`${SITE}/sw.js`, worker.replace(/(url:"en\/index.html",revision:")/, '$1new'));
  appendFileSync(`${SITE}/en/index.html`, '<p>A newer edition</p>');
  await page.evaluate(async () => (window.registration = await (await navigator.serviceWorker.ready).update()));
  await page.waitForFunction(() => window.registration.waiting);
  await page.getByRole('button', { name: 'Next', exact: true }).click();
  expect(await page.evaluate(() => [window.isSamePage, window.registration.waiting.state])).toEqual([
    true,
    'installed',
  ]);

  await page.close();
  await expect(async () => {
    const later = await context.newPage();
    await later.goto(`${host.url}en/`);
    const text = await later.locator('body').textContent();
    await later.close();
    expect(text).toContain('A newer edition');
  }).toPass();
});
