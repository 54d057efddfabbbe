// What a student waits for once a page is open, and for a lesson to arrive over a poor connection.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { lessons, wakeWidgets } from '../e2e/pages.js';
import { call, event, log, reply, result, user } from '../unit/formats/dsh-rows.js';
import { jsonLines } from '../unit/logs/kit.js';
import { writeFolder, writeLog } from './logs.js';
import { atMost, milliseconds } from './rows.js';

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const button = (scope, name) => scope.getByRole('button', { name }).first();

/** From a press to the first frame in which nothing is marked busy and, if given, `selector` is on the page. */
export const timePress = (control, selector) =>
  control.evaluate(async (element, wanted) => {
    const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    element.scrollIntoView({ block: 'center' });
    await painted();
    const startMs = performance.now();
    element.click();
    do {
      await painted();
      if (performance.now() - startMs > 10_000) throw new Error(`"${element.textContent}" did nothing for 10 s.`);
    } while (document.querySelector('[aria-busy=true]') || (wanted && !document.querySelector(wanted)));
    return performance.now() - startMs;
  }, selector);

const slowCpu = async (page) =>
  (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });

/** The project's own server, since a host's compression is part of the result. */
async function coldLesson(site) {
  const server = spawn(process.execPath, ['src/cli/main.ts', '--port', '0']);
  const [url] = String(await once(server.stdout, 'data')).match(/http\S+/);
  const timeOnce = async (page) => {
    const network = await page.context().newCDPSession(page);
    await network.send('Network.enable');
    await network.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 150,
      downloadThroughput: 200_000,
      uploadThroughput: 94_000,
    });
    await page.goto(`${url}en/lessons/the-loop/`, { waitUntil: 'commit' });
    return (
      await page.waitForFunction(() => document.querySelector('.steps .primary:enabled') && performance.now())
    ).jsonValue();
  };
  const runs = [];
  for (let round = 0; round < 5; round++) runs.push(await site.withPage(timeOnce));
  server.kill();
  return [atMost('Next works, cold, 1.6 Mbit/s', median(runs), 1500, milliseconds)];
}

const stepping = (site) =>
  site.withPage(async (page) => {
    await page.goto(`${site.url}/en/lessons/the-loop/`);
    // Fetching the map is no part of a step.
    await wakeWidgets(page);
    await slowCpu(page);
    const runs = [];
    while (await button(page, 'Next').isEnabled()) runs.push(await timePress(button(page, 'Next')));
    return [
      { what: 'median step, CPU slowed 4×', measured: milliseconds(median(runs)) },
      atMost('slowest step, CPU slowed 4×', Math.max(...runs), 100, milliseconds),
    ];
  });

/** Runs in the page: how far things have moved while it loaded, as Chromium scores it. */
const layoutShift = () =>
  new Promise((resolve) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    resolve(observer.takeRecords().reduce((all, { value }) => all + value, 0));
  });

/** Each lesson's widgets, through the clicker's own demonstration of them. */
async function everyLesson(site) {
  const rows = [];
  let shift = 0;
  for (const lesson of lessons.filter((path) => path.startsWith('/en/'))) {
    const presses = await site.withPage(async (page) => {
      await page.goto(site.url + lesson);
      await wakeWidgets(page);
      await page.waitForLoadState('networkidle');
      shift = Math.max(shift, await page.evaluate(layoutShift));
      await button(page, 'Class mode').click();
      const runs = [];
      while (!(await page.locator('#summary').isVisible()) || !runs.length)
        runs.push(await timePress(button(page.getByRole('navigation', { name: 'Class mode' }), 'Go on')));
      return runs;
    });
    rows.push(
      { what: `${lesson.split('/')[3]}, median press`, measured: milliseconds(median(presses)) },
      { what: '  slowest', measured: milliseconds(Math.max(...presses)) },
    );
  }
  return [...rows, atMost('largest layout shift', shift, 0.001, (value) => value.toFixed(3))];
}

const viewerOn = (megabytes) => (site, path) =>
  site.withPage(async (page) => {
    writeLog(path, 'claude-code', megabytes, 7);
    await page.goto(`${site.url}/en/viewer/`, { waitUntil: 'networkidle' });
    await page.locator('input[type=file]').first().setInputFiles(path);
    await button(page, 'Show the contents').waitFor();
    const answer = (name) => button(page.getByTestId(`question-${name}`), 'Show the answer');
    const tree = page.getByTestId('tree');
    const rows = [];
    const time = async (what, most, control, selector) =>
      rows.push(atMost(what, await timePress(control, selector), most, milliseconds));

    await time('light a cause', 100, button(page, 'Show on the map'), '[data-testid=spotlight]');
    await time('select a request', 100, button(page, 'Request 2'));
    await time('sort the requests', 100, button(page.getByRole('table', { name: 'Turn by turn' }), 'Cost'));
    await time('zoom in', 100, button(page, 'Zoom in'));
    await time('zoom out', 100, button(page, 'Zoom out'));
    await time('tokens to money', 100, button(page, 'Money'));
    await time('largest and dearest', 100, answer('peaks'));
    await time('what-if', 2000, answer('restart'));
    await time('circles', 2000, answer('circles'));
    await time('scan', 2000, answer('exposure'));
    await time('choose turns', 100, button(page, 'Make a scenario'));
    await time('review a turn', 2000, button(page, 'Review 1 turn'), '[data-testid=review]');
    await time('leave a block out', 100, button(page, 'Leave out'));
    await page.keyboard.press('Escape');
    await time('open the contents', 100, button(page, 'Show the contents'), '[data-row]');
    await time('open a row', 100, button(tree.locator('[data-row=work]')));
    await time('change the detail level', 100, button(page, 'Fully expanded'));
    await page.getByRole('searchbox').fill('the');
    await time('search', 2000, button(page.getByRole('search').last(), 'Find'));
    await time('start a replay', 100, button(tree, 'Replay'), '[data-stack]');
    await time('a replay step', 100, button(page, 'Next'));
    return rows;
  });

/** The steps into a reply that makes all the calls at once, and those into the request that carries their results. */
const replaySteps = (site, path, calls) =>
  site.withPage(async (page) => {
    const ids = Array.from({ length: calls }, (_, index) => `call-${index}`);
    const reads = ids.map((id) => call(id, 'read', { file_path: `${id}.txt` }));
    const results = ids.map((id) => result(id, 'Text.'));
    const turn = [event('turn/start'), user('Read.'), reply(reads, 100), ...results, reply('Done.', calls * 40)];
    writeFileSync(path, jsonLines(log(turn)));
    await page.goto(`${site.url}/en/viewer/`, { waitUntil: 'networkidle' });
    await page.locator('input[type=file]').first().setInputFiles(path);
    await button(page, 'Show the contents').click();
    await button(page, 'Replay turn 1').click();
    // Finding a button by its role takes longer than a step.
    const next = page.locator('.stage .steps .primary');
    const runs = [];
    const press = async (times) => {
      for (let left = times; left > 0; left--) runs.push(await timePress(next));
    };
    await press(9);
    await page.locator('.rail .group[aria-label="Request 2"]').click();
    await page.keyboard.press('ArrowLeft');
    await press(3);
    return runs;
  });

async function parallelCalls(site, path) {
  const rows = [];
  for (const calls of [500, 5000]) {
    const runs = await replaySteps(site, path, calls);
    rows.push(
      { what: `median replay step, ${calls} calls at once`, measured: milliseconds(median(runs)) },
      atMost('  slowest', Math.max(...runs), 100, milliseconds),
    );
  }
  return rows;
}

const overview = (site, path) =>
  site.withPage(async (page) => {
    writeFolder(path, 5000, 25);
    await page.goto(`${site.url}/en/viewer/`, { waitUntil: 'networkidle' });
    await page.locator('input[webkitdirectory]').setInputFiles(path);
    const list = '.overview[aria-busy=false]';
    await page.locator(list).waitFor();
    const heading = (name) => button(page.getByRole('columnheader', { name }));
    const rows = [];
    const time = async (what, most, control, selector) =>
      rows.push(atMost(what, await timePress(control, selector), most, milliseconds));

    await time('sort by cost', 100, heading('Cost'));
    await time('sort by agent', 100, heading('Agent'));
    await time('turn the page', 100, button(page, 'Next'));
    await time('group by project', 100, button(page, /^Project$/));
    await time('group by day', 100, button(page, /^Day$/));
    await time('show the titles', 100, page.getByLabel('Show titles and projects'));
    // A range that holds every session is the most work.
    await page.getByLabel('From', { exact: true }).fill('2000-01-01');
    await time('change the dates', 100, button(page, 'All dates'));
    await time('open a session', 1000, button(page, 'Open the most expensive session'), '[data-testid=cause]');
    await time('back to the list', 100, button(page, 'All sessions'), list);
    for (const row of [0, 1]) await page.locator('.tick input').nth(row).check();
    await time('compare two', 1000, button(page, 'Compare them'), '.plot');
    return rows;
  });

export const interactionCases = {
  'lesson-cold': coldLesson,
  'lesson-steps': stepping,
  'lesson-widgets': everyLesson,
  'viewer-1': viewerOn(1),
  'viewer-100': viewerOn(100),
  'viewer-parallel-calls': parallelCalls,
  'viewer-overview': overview,
};
