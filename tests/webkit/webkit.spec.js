import { globSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { siteServer } from '../../src/cli/serve-site.ts';
import { writeFolder } from '../bench/logs.js';
import { fragmentOf, pinned } from '../e2e/studio-page.js';
import { expect, KEYS, listening, test } from './driver.js';

const LESSON = '/en/lessons/the-loop/';

async function expectLogToOpen(webkit) {
  await webkit.type('input[type=file]', resolve('public/samples/long.dsh.jsonl.zstd'));
  await webkit.find('[data-metric=turns][data-value="10"]');
}

/** Steps to the end of lesson 1's run, and looks at the map. */
async function expectRepair(webkit) {
  const next = await webkit.find('button', 'Next');
  while (!(await webkit.run((button) => button.disabled, next))) await webkit.click('Next');
  await webkit.find('[data-testid=test-summary]', '3 passed · 0 failed');
  await webkit.run(() => document.querySelector('[aria-busy=true]')?.scrollIntoView({ block: 'center' }));
  const block = await webkit.find('path.new[data-band=user]');
  expect(await webkit.run((element) => getComputedStyle(element).fill, block)).toBe('rgb(217, 119, 6)');
}

/** Goes from the studio's open dialog to its HTML file, on a disk. */
async function openHandOut(webkit) {
  const file = await webkit.download('Download the HTML file', 'player.html');
  await webkit.open(pathToFileURL(file).href);
}

for (const [name, host, isSecure] of [
  ['on this computer', 'localhost', true],
  ['over plain http', 'classroom.test', false],
]) {
  test.describe(name, () => {
    const open = (webkit, port, path) => webkit.open(`http://${host}:${port}${path}`);

    test('lesson 1 steps to its repair, and its map has colours', async ({ webkit, port }) => {
      await open(webkit, port, LESSON);
      expect(await webkit.run(() => isSecureContext)).toBe(isSecure);
      await expectRepair(webkit);
    });

    test('Copy puts the link for students on the clipboard', async ({ webkit, port }) => {
      await open(webkit, port, `${LESSON}?class=3`);
      await webkit.click('Link for students');
      await webkit.click('Copy');
      await webkit.find('button', 'Copied');
      const field = await webkit.find('dialog input');
      const valueOf = () => webkit.run((input) => input.value, field);
      const link = await valueOf();
      expect(link).toContain(`//${host}:${port}${LESSON}`);
      await webkit.run((input) => Object.assign(input, { readOnly: false, value: '' }).focus(), field);
      await webkit.press(KEYS.control, 'v');
      await expect.poll(valueOf).toBe(link);
    });

    test('the viewer opens a log', async ({ webkit, port }) => {
      await open(webkit, port, '/en/viewer/');
      await expectLogToOpen(webkit);
    });

    test('the studio plays a scenario, and its player works from a disk', async ({ webkit, port }) => {
      await open(webkit, port, '/en/studio/?from=fix-total');
      await webkit.find('[data-testid=check]', 'Every path plays.');
      await webkit.click('Hand out');
      await openHandOut(webkit);
      await expectRepair(webkit);
    });
  });
}

test('the shell runs in the studio, and for a student who is the model in a file', async ({ webkit, port }) => {
  const yaml = `${pinned('shell.yaml')}tools: [bash]\nlesson:\n  - widget: be-the-model\n`;
  await webkit.open(`http://classroom.test:${port}/en/studio/${fragmentOf(yaml)}`);
  await webkit.find('[data-testid=check]', 'Every path plays.');
  await webkit.click('Hand out');
  await openHandOut(webkit);
  // This goes after the command that the form offers.
  await webkit.type('#be-the-model .argument:not(.words) textarea', ' | head -1; date +%F');
  await webkit.click('Send reply');
  await webkit.find('#be-the-model', '2027-01-04');
});

test('class mode goes past slides with terms, to the last', async ({ webkit, port }) => {
  await webkit.open(`http://classroom.test:${port}${LESSON}`);
  await webkit.click('Class mode');
  await webkit.find('[data-testid=slide]');
  const count = (selector) => webkit.run((css) => document.querySelectorAll(css).length, selector);
  let terms = 0;
  while (!(await count('#summary'))) {
    await webkit.press(KEYS.pageDown);
    terms += await count('.term');
  }
  expect(terms).toBeGreaterThan(0);
});

test('after 151 quick steps the address still follows', async ({ webkit, port }) => {
  await webkit.open(`http://classroom.test:${port}${LESSON}?step=5`);
  const buttons = [await webkit.find('button', 'Next'), await webkit.find('button', 'Back')];
  await webkit.run(
    async (...both) => {
      for (let press = 0; press < 151; press++) await new Promise((done) => setTimeout(done, both[press % 2].click()));
    },
    ...buttons,
  );
  await webkit.click('Next');
  await expect.poll(() => webkit.run(() => location.search)).toBe('?step=7');
});

test('the one-file viewer reads a log and a sample from a disk', async ({ webkit }) => {
  await webkit.open(pathToFileURL('dist/en/agent-loop-lab-viewer.html').href);
  await webkit.click('Codex');
  await webkit.find('[data-metric=turns]');
  await expectLogToOpen(webkit);
});

test('a folder that needs several Workers gives its overview, and a session opens from it', async ({
  webkit,
  port,
}) => {
  const { path } = writeFolder(test.info().outputPath('logs'), 20, 50);
  await webkit.open(`http://classroom.test:${port}/en/viewer/`);
  await webkit.type('input[type=file]', globSync(`${path}/*/*`).join('\n'));
  await webkit.find('[data-metric=folder-sessions][data-value="20"]');
  await webkit.click('Session 20');
  await webkit.find('[data-metric=turns]');
});

test('a stored edition works with its server stopped', async ({ webkit }) => {
  const server = siteServer('dist');
  const site = `http://127.0.0.1:${await listening(server)}`;
  try {
    await webkit.open(`${site}/en/`);
    await webkit.run(() => navigator.serviceWorker.addEventListener('message', () => (window.isStored = true)));
    await expect.poll(() => webkit.run(() => window.isStored)).toBe(true);
  } finally {
    server.close().closeAllConnections();
  }
  await webkit.open(`${site}/zh-hant/`);
  await webkit.find('p', 'There is no connection');
  await webkit.open(site + LESSON.slice(0, -1));
  await expectRepair(webkit);
});

test('the workshop judges JavaScript and Python', async ({ webkit, port }) => {
  await webkit.open(`http://localhost:${port}/en/lessons/build-your-own/?stage=9#workshop`);
  for (const [language, run] of [
    ['JavaScript', 'Run'],
    ['Python', 'Load Python'],
  ]) {
    await webkit.find('.workshop-panes');
    for (const name of [language, 'Show a solution', 'Use this solution', 'Replace my code']) await webkit.click(name);
    await webkit.run(
      (text) =>
        [...document.querySelectorAll('.workshop-panes button')]
          .find((each) => each.textContent.includes(text))
          .click(),
      run,
    );
    const outcome = () => webkit.run(() => document.querySelector('.workshop-panes > .outcome').textContent);
    await expect.poll(outcome, { timeout: 100_000 }).toContain('Passed.');
  }
});
