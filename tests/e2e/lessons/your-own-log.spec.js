import { expect, test } from '../fixtures.js';
import { testAccess, testOnPhones, Widget } from './widget.js';

const LESSON = '/en/lessons/your-own-log/';
const widgetOn = (page) => new Widget(page, 'your-own-log', 'viewer');
const MARKER = 'zqxmarker';

/** Two requests, of 7,001 and 7,302 tokens. */
const ownLog = {
  name: 'session.jsonl',
  mimeType: 'text/plain',
  buffer: Buffer.from(
    [7001, 7302]
      .flatMap((input_tokens, turn) => [
        { role: 'user', content: MARKER },
        {
          role: 'assistant',
          id: `m${turn}`,
          content: [{ type: 'text', text: MARKER }],
          usage: { input_tokens, output_tokens: 5 },
        },
      ])
      .map((message, line) => ({
        type: message.role,
        message,
        sessionId: 's',
        uuid: `u${line}`,
        parentUuid: line ? `u${line - 1}` : null,
      }))
      .map((row) => JSON.stringify(row))
      .join('\n'),
  ),
};

async function expectFigures(viewer, figures) {
  for (const [name, value] of Object.entries(figures))
    await expect(viewer.metric(name)).toHaveAttribute('data-value', String(value));
}

test('a guess made by keyboard is set beside the log, and nothing of the log is kept', async ({ page, viewer }) => {
  const widget = await widgetOn(page).open();
  const requests = page.getByLabel('Requests to the model');
  await expect(viewer.input).toHaveCount(0);
  await requests.fill('a few');
  await requests.press('Enter');
  await expect(widget.status).toContainText('Enter a number');
  await expect(requests).toHaveAccessibleDescription(/Enter a number/);
  await requests.fill('2');
  await page.keyboard.press('Tab');
  await page.keyboard.type('1k\n');
  await expect(page.getByText('You guessed 2 requests and 1,000 tokens.')).toBeFocused();

  await viewer.choose(ownLog);
  await expectFigures(viewer, {
    'own-guess-requests': 2,
    'own-requests': 2,
    'own-guess-tokens': 1000,
    'own-tokens': 14_303,
  });
  await expect(page.getByTestId('own-guess')).toContainText(/Exactly right.*14\.3×/s);
  await expect(page).toHaveURL(`${LESSON}?guess=2_1000`);
  expect(
    await page.evaluate(() => [Object.values(localStorage).map(JSON.parse), sessionStorage.length, document.cookie]),
  ).toEqual([
    [
      {
        answers: {},
        first: {},
        widgets: { viewer: 'guess=2_1000' },
        finished: ['viewer'],
        last: 'viewer',
        isDone: false,
      },
    ],
    0,
    '',
  ]);
  expect(await page.content()).not.toContain(MARKER);

  await widget.reload(/guess=/);
  await expect(widget.status).toContainText('You guessed 2 requests');
  await widget.button('Start again').click();
  await expect(requests).toHaveValue('');
});

test('a dropped file is refused until the viewer is there to take it', async ({ page, viewer }) => {
  const widget = await widgetOn(page).open();
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [`${process.cwd()}/public/samples/loop.codex.jsonl`], dragOperationsMask: 1 };
  await page.evaluate(() => addEventListener('dragover', (event) => (window.effect = event.dataTransfer.dropEffect)));
  const drag = (type) => browser.send('Input.dispatchDragEvent', { type, x: 20, y: 300, data });
  for (const type of ['dragEnter', 'dragOver', 'dragCancel']) await drag(type);
  expect(await page.evaluate(() => window.effect)).toBe('none');
  await widget.button('Skip the guess').click();
  await expect(viewer.input).toBeEnabled();
  for (const type of ['dragEnter', 'dragOver', 'drop']) await drag(type);
  await expect(viewer.metric('total-sent')).toBeVisible();
});

testOnPhones('the form fits, and the long sample has the figures that the prose gives', async ({ page }) => {
  const widget = await widgetOn(page).open();
  await widget.tap('Open the viewer', page.getByLabel('Tokens sent, in all'));
  await expect(widget.status).toContainText('Enter a number');
  await widget.doubleTap('Skip the guess');
  await expect(widget.status).toHaveText('You made no guess.');
  await page.getByRole('button', { name: 'A long session' }).tap();
  const fact = (name) => page.locator(`[data-fact=${name}]`).first().textContent();
  await expect(page.getByTestId('takeaway-traffic')).toContainText(
    `${await fact('own-words')} tokens, and ≈${await fact('total-sent')} were`,
  );
  await expect(page.getByTestId('takeaway-requests')).toContainText(`requests, ${await fact('longest-turn')} of them`);
  expect(Number.parseFloat(await fact('own-words-share'))).toBeLessThan(1);
  await expect(page.getByTestId('own-guess')).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
});

testOnPhones('a double tap chooses one option, though another moves under the finger', async ({ page }) => {
  await widgetOn(page).open('', 'zh-hant');
  const option = (id) => page.locator(`#whom-to-trust label:has([value=${id}])`);
  // Both taps are made in one task, so that a busy machine cannot draw them apart.
  await page.locator('#whom-to-trust label').evaluateAll(([, ...tapped]) => {
    for (const label of tapped) {
      label.dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch', bubbles: true }));
      label.click();
    }
  });
  await expect(option('log').getByRole('radio')).toBeChecked();
  await page.waitForTimeout(400);
  await option('neither').tap();
  await expect(option('neither').getByRole('radio')).toBeChecked();
});

testOnPhones('each step of the guide is in view with the part that it is about', async ({ page }) => {
  await widgetOn(page).open('?guess=_');
  await expect(page.locator('#viewer')).toContainText('delete logs after 30 days');
  await page.getByRole('button', { name: 'A long session' }).tap();
  await expect(page.getByTestId('answers')).toBeAttached();
  const guide = page.getByRole('group', { name: 'What to do with this log' });
  for (const [task, heading] of [
    ['the largest cause', 'Where the money went'],
    ['On the map', 'Request map'],
    ['three takeaways', /takeaways/],
    ['four questions', /questions/],
    ['ask your agent', 'Ask your agent'],
  ]) {
    await guide.getByRole('button', { name: 'Next' }).tap();
    await expect(guide).toContainText(task);
    const part = page.locator('#viewer').getByRole('heading', { level: 2, name: heading });
    for (const each of [guide, part]) await expect(each).toBeInViewport({ ratio: 1 });
    const [above, below] = await Promise.all([guide.boundingBox(), part.boundingBox()]);
    expect(below.y).toBeGreaterThanOrEqual(above.y + above.height);
  }
});

for (const [locale, next, ownLog] of [
  ['en', 'Next', 'Use your own log'],
  ['zh-hant', '下一步', '用自己的記錄'],
]) {
  testOnPhones(`a student steps through the tour in ${locale}, and goes on to their own log`, async ({ page }) => {
    const widget = await widgetOn(page).open('?guess=10_&tour=1', locale);
    await expect(widget.metric('own-guess-requests')).toBeInViewport();
    for (let stop = 2; stop <= 12; stop++) {
      await widget.tap(
        next,
        ...(stop === 7 ? [widget.root.getByRole('slider').first(), widget.metric('restarted-cost')] : []),
      );
    }
    await expect(widget.button(next)).toBeDisabled();
    await widget.doubleTap(ownLog);
    await expect(widget.root.getByRole('textbox').first()).toHaveValue('');
    await expect(page).toHaveURL(/your-own-log\/$/);
  });
}

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 853, height: 480 },
]) {
  test(`at ${viewport.width} px a clicker shows a sample whole, with none of its text`, async ({ page, viewer }) => {
    await page.setViewportSize(viewport);
    await widgetOn(page).open('?class=5');
    await page.getByLabel('Requests to the model').fill('10');
    const tour = page.getByTestId('tour');
    const asked = (name, answer) => [
      page.getByTestId(`question-${name}`).getByRole('button', { name: 'Show the answer' }),
      answer,
    ];
    for (const shown of [
      viewer.metric('own-guess-requests'),
      page.getByRole('slider', { name: 'Request map' }),
      page.getByTestId('takeaway-cache'),
      ...asked('peaks', viewer.metric('dearest-request')),
      ...asked('restart', tour.getByText('Carrying on').first()),
      ...asked('circles', page.getByTestId('circle')),
      ...asked('exposure', page.getByTestId('possible-home')),
      page.getByTestId('cause'),
    ]) {
      await page.keyboard.press('PageDown');
      await expect(shown).toBeVisible({ timeout: 15_000 });
      expect(await tour.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
      await expect(tour).not.toContainText(/committee|\.mjs|node --test/);
      await expect(viewer.button('Show the call')).toHaveCount(0);
    }
    await expect(viewer.button('Show the names')).toHaveCount(0);
    for (const key of ['PageUp', 'PageUp']) await page.keyboard.press(key);
    await expect(page.getByTestId('possible-home')).toHaveCount(0);
    for (const key of ['PageDown', 'PageDown', 'PageDown']) await page.keyboard.press(key);
    await expect(page.getByText('Was your prediction right?')).toBeVisible();
  });
}

test('a question’s own button moves the tour, so the link for students shows the answer too', async ({ page }) => {
  const widget = await widgetOn(page).open('?class=5&tour=4');
  await widget.button('Show the answer').click();
  await expect(widget.button('Hide the answer')).toBeFocused();
  await page.getByRole('button', { name: 'Link for students' }).click();
  await page.goto(await page.getByRole('dialog').getByRole('textbox').inputValue());
  await expect(widget.metric('dearest-request')).toBeInViewport({ timeout: 15_000 });
  await widget.button('Hide the answer').click();
  await expect(page).toHaveURL(/\?tour=4/);
  await expect(widget.metric('dearest-request')).toHaveCount(0);
});

test('a class closes an open log, and no address opens the viewer in one', async ({ page, viewer }) => {
  const widget = await widgetOn(page).open('?guess=_');
  await viewer.choose(ownLog);
  await expectFigures(viewer, { 'total-sent': 14_303 });
  await viewer.button('Class mode').click();
  await expect(viewer.metric('total-sent')).toHaveCount(0);
  await widget.open('?class=5&guess=_');
  await expect(widget.button('Open the sample')).toBeVisible();
  await expect(viewer.input).toHaveCount(0);
});

for (const used of ['?draft=10_', '?guess=10_', '?guess=10_1000&tour=1', '?tour=7']) {
  test.describe(used, () => testAccess('your-own-log', ['viewer'], used));
}

test.describe(() => {
  test.use({ javaScriptEnabled: false });
  test('the privacy check comes first, and the folders need no script', async ({ page }) => {
    await page.goto(LESSON);
    await expect(page.locator('article h2').first()).toHaveText('First, a privacy check');
    for (const folder of ['~/.dsh/sessions', '~/.claude/projects', '~/.codex/sessions', '/export'])
      await expect(page.getByText(folder, { exact: true })).toBeVisible();
  });
});
