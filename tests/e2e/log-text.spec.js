import { block, log, result, use, user } from '../unit/formats/claude-code-rows.js';
import { jsonLines } from '../unit/logs/kit.js';
import { expect, test } from './fixtures.js';

const MARKER = 'zqxmarker';

/** A session that goes in circles and changes a file, with the marker in every text and in its file's name. */
function markedLog(name) {
  const calls = [
    ...Array(3).fill(['Bash', { command: `npm test ${MARKER}` }, `Failed for ${MARKER}@example.com`]),
    ['Edit', { file_path: `/home/${MARKER}/${MARKER}.js`, old_string: 'a', new_string: MARKER }, MARKER],
  ];
  const rows = [
    user(`Prompt ${MARKER}`),
    ...calls.flatMap(([tool, input, output], id) => [
      block(`${name}${id}`, use(`${name}-call${id}`, tool, input), 900 + id),
      result(`${name}-call${id}`, output),
    ]),
    block(`${name}-last`, `Answer ${MARKER}`, 1000),
  ];
  const title = { type: 'summary', summary: `Title ${MARKER}`, leafUuid: `${name}${rows.length - 1}` };
  const buffer = Buffer.from(jsonLines([title, ...log(rows, { prefix: name, sessionId: name })]));
  return { name: `${name}-${MARKER}.jsonl`, mimeType: 'text/plain', buffer };
}

const LOGS = [markedLog('a'), markedLog('b')];
const press = (scope, name) => scope.getByRole('button', { name }).first().click();
const hideAll = (page) => page.getByRole('button', { name: 'Hide all log text' });

/** The page's markup, and what its fields hold. A mask counts, since it keeps a little of the text. */
async function expectNoText(page) {
  const held = await page.evaluate(() => [
    document.documentElement.outerHTML,
    ...[...document.querySelectorAll('input, textarea')].map(({ value }) => value),
  ]);
  expect(held.join()).not.toMatch(new RegExp(`${MARKER}|••••`));
  await expect(hideAll(page)).toHaveCount(0);
}

async function openEverything(page) {
  const [circles, exposure] = ['circles', 'exposure'].map((name) => page.getByTestId(`question-${name}`));
  await press(circles, 'Show the answer');
  await press(circles, 'Show the call');
  await expect(circles).toContainText(MARKER);
  await press(exposure, 'Show the answer');
  await expect(exposure).toContainText('z••••');
  await exposure.getByRole('textbox').fill(MARKER);
  await press(exposure, 'Find');
  await press(page, 'Show the contents');
  await page.getByRole('searchbox').fill(MARKER);
  await page.getByRole('searchbox').press('Enter');
  await expect(page.getByTestId('tree')).toContainText(MARKER);
  await press(page, 'Replay turn 1');
  await expect(page.getByRole('group', { name: 'What you see' })).toContainText(MARKER);
}

async function openBlock(page) {
  await press(page, /^Request 2$/);
  await press(page.getByTestId('request-detail'), 'Result of');
  await expect(page.getByRole('dialog')).toContainText(MARKER);
}

const PLACES = {
  'the viewer': (page) => page.goto('/en/viewer/'),
  'a lesson': async (page) => {
    await page.goto('/en/lessons/your-own-log/');
    await page.locator('#viewer').scrollIntoViewIfNeeded();
    await page.getByRole('button', { name: /^Skip/ }).click();
  },
};

for (const [place, visit] of Object.entries(PLACES)) {
  test(`in ${place}, one Escape hides every kind of text`, async ({ page, viewer }) => {
    await visit(page);
    await expect(viewer.input).toBeEnabled();
    await viewer.choose(LOGS);
    await page.getByLabel('Show titles').check();
    await expect(viewer.button(`Title ${MARKER}`)).toHaveCount(2);
    await page.keyboard.press('Escape');
    await expectNoText(page);
    await expect(page.getByLabel('Show titles')).not.toBeChecked();

    await press(page, 'Session 1');
    await openEverything(page);
    await openBlock(page);
    await page.keyboard.press('Escape');
    await expectNoText(page);
    await expect(page.getByTestId('request-detail').getByRole('button', { name: 'Result of' }).first()).toBeFocused();

    // Showing one thing again shows that thing only.
    await press(page.getByTestId('question-exposure'), 'Show the answer');
    await expect(page.getByTestId('question-exposure').getByRole('textbox')).toHaveValue('');
    expect(await page.content()).not.toContain(MARKER);
  });
}

const WAYS = {
  'the switch': (page) => hideAll(page).click(),
  '“Hide the contents”': (page) => press(page, 'Hide the contents'),
  'Escape in a search box': (page) => page.getByRole('searchbox').press('Escape'),
  'Escape outside the viewer': (page) => page.getByRole('link').first().press('Escape'),
  'Escape in a file’s changes': async (page) => {
    await press(page, 'Close the replay');
    await page.getByRole('searchbox').fill('');
    await page.getByTestId('tree').locator('[data-row=files]').getByRole('button').first().click();
    await expect(page.getByRole('dialog')).toContainText(MARKER);
    await page.keyboard.press('Escape');
  },
  'Escape in a projected replay': async (page, viewer) => {
    await viewer.button('Projector').click();
    await page.waitForFunction(() => document.fullscreenElement);
    await page.keyboard.press('Escape');
    await page.waitForFunction(() => !document.fullscreenElement);
  },
  'leaving the page': (page) => page.evaluate(() => dispatchEvent(new PageTransitionEvent('pagehide'))),
  'another log': async (page, viewer) => {
    await viewer.choose(LOGS[1]);
    await viewer.button('Show the contents').waitFor();
  },
};

for (const [way, hide] of Object.entries(WAYS)) {
  test(`${way} hides it all`, async ({ page, viewer }) => {
    await viewer.open();
    await viewer.choose(LOGS[0]);
    await openEverything(page);
    await hide(page, viewer);
    await expectNoText(page);
  });
}

test('nothing stays shown from one session, or from the list, to the next', async ({ page, viewer }) => {
  await viewer.open();
  await viewer.choose(LOGS);
  await page.getByLabel('Show titles').check();
  await press(page, `Title ${MARKER}`);
  await viewer.button('Show the contents').waitFor();
  await expectNoText(page);
  await openEverything(page);
  await press(page, 'All sessions');
  await expectNoText(page);
  await press(page, 'Session 2');
  await viewer.button('Show the contents').waitFor();
  await expectNoText(page);
});

test('an answer that comes after Escape shows nothing', async ({ page, viewer }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (!window.held) return post.call(this, message);
      const answered = (resolve) => this.addEventListener('message', ({ data }) => data.id === message.id && resolve());
      window.held.push(() => new Promise((resolve) => [answered(resolve), post.call(this, message)]));
    };
  });
  async function late(ask) {
    await page.evaluate(() => (window.held = []));
    await ask();
    await page.keyboard.press('Escape');
    const answers = await page.evaluate(async () => {
      const { held } = window;
      window.held = undefined;
      await Promise.all(held.map((send) => send()));
      await new Promise(requestAnimationFrame);
      return held.length;
    });
    expect(answers).toBeGreaterThan(0);
    await expectNoText(page);
  }

  await viewer.open();
  await viewer.choose(LOGS);
  await press(page, 'Session 1');
  await press(page.getByTestId('question-circles'), 'Show the answer');
  await viewer.button('Show the call').waitFor();
  await late(async () => {
    await press(page, 'Show the call');
    await press(page.getByTestId('question-exposure'), 'Show the answer');
    await press(page, 'Show the contents');
    await press(page, 'Replay turn 1');
  });
});

test('Escape hides what was typed into the paste box, and keeps it for later', async ({ page, viewer }) => {
  await viewer.open();
  await press(page, 'Paste text');
  await page.getByRole('textbox').fill(MARKER);
  await page.keyboard.press('Escape');
  await expectNoText(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('textbox')).toHaveValue(MARKER);
});
