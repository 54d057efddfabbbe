// Times the viewer and `inspect`. A run that shows a wrong figure throws.
import { deepStrictEqual, equal } from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { peakBytesWhile, residentBytes } from './memory.js';

const FIGURES = '[data-metric=total-sent]';
const SESSION_LIST = 'th[aria-sort]';

async function openViewer(site, page, log) {
  await page.goto(`${site.url}/en/viewer/`);
  const input = page.locator(log.sessions ? 'input[webkitdirectory]' : 'input[type=file]').first();
  await input.and(page.locator(':enabled')).waitFor({ state: 'attached' });
  return input;
}

/** Runs in the page. The clock stops after the frame that shows `selector` with no progress bar, and long tasks count a little longer. */
function watch(selector) {
  const timing = { longestTaskMs: 0 };
  // A timer would wait behind the page's own, which draw the parts further down.
  const afterPaint = () =>
    new Promise((resolve) => requestAnimationFrame(() => scheduler.postTask(resolve, { priority: 'user-blocking' })));
  const shown = (wanted) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(wanted)) return;
        observer.disconnect();
        resolve(afterPaint());
      });
      observer.observe(document.body, { childList: true, subtree: true });
    });
  let startMs;
  addEventListener('change', () => (startMs = performance.now()), { capture: true, once: true });
  new PerformanceObserver((list) => {
    // The browser lists a folder's files in the same task, before it tells the page.
    const lengths = list
      .getEntries()
      .map(({ startTime, duration }) => duration - Math.max(0, startMs - startTime) || 0);
    timing.longestTaskMs = Math.max(timing.longestTaskMs, ...lengths);
  }).observe({ type: 'longtask' });
  void shown(`progress, ${selector}`).then(() => (timing.progressMs = performance.now() - startMs));
  void shown(selector).then(() => (timing.firstRowsMs = performance.now() - startMs));
  window.timing = shown(`body:not(:has(progress)) ${selector}`).then(async () => {
    timing.ms = performance.now() - startMs;
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return timing;
  });
}

async function load(page, input, log) {
  await page.evaluate(watch, log.sessions ? SESSION_LIST : FIGURES);
  await input.setInputFiles(log.path);
  const refusal = page.getByRole('alert').filter({ hasText: /\S/ }).first().textContent();
  const timing = await Promise.race([page.evaluate(() => window.timing), refusal.catch(() => 'Timed out.')]);
  if (typeof timing === 'string') throw new Error(`${log.path}: ${timing}`);
  const totals = log.sessions
    ? { 'folder-sessions': log.sessions, 'folder-requests': log.totals.requests }
    : log.totals;
  for (const [metric, value] of Object.entries(totals)) {
    equal(Number(await page.locator(`[data-metric=${metric}]`).first().getAttribute('data-value')), value, metric);
  }
  return timing;
}

/** From choosing the file: `ms` to the figures or the whole list, `firstRowsMs` to its first rows, `progressMs` to the progress bar. */
export const timeViewer = (site, log) =>
  site.withPage(async (page) => load(page, await openViewer(site, page, log), log));

/** The peak resident memory of all of Chromium's processes while it opens the log, less that of the idle viewer. */
export async function viewerMemoryBytes(site, log) {
  const browser = await site.launch();
  try {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    page.setDefaultTimeout(300_000);
    const input = await openViewer(site, page, log);
    await sleep(1000);
    const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
    const ids = processInfo.map(({ id }) => id);
    const idle = residentBytes(ids);
    return (await peakBytesWhile(ids, load(page, input, log))) - idle;
  } finally {
    await browser.close();
  }
}

/** Milliseconds for the whole command, with Node's start-up, and the totals that it printed. */
export async function timeInspect(log) {
  const startMs = performance.now();
  const command = ['src/cli/main.ts', 'inspect', '--json', log.path];
  const { stdout } = await promisify(execFile)(process.execPath, command, { maxBuffer: 2 ** 28 });
  const ms = performance.now() - startMs;

  const { sessions } = JSON.parse(stdout);
  const sum = (value) => sessions.reduce((total, { figures }) => total + value(figures), 0);
  const totals = {
    turns: sum((figures) => figures.turns),
    requests: sum((figures) => figures.requests),
    'tool-calls': sum((figures) => figures.toolCalls),
    'total-sent': sum((figures) => figures.totalSent.value),
  };
  deepStrictEqual(totals, { ...totals, ...log.totals });
  equal(sessions.length, log.sessions ?? 1);
  return { ms, totals };
}
