import { expect, test } from '../fixtures.js';
import { expectAccessible, overflowOf } from './fit-and-access.js';

const LESSON = '/en/lessons/your-own-log/';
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

async function open(page, query = '') {
  await page.goto(LESSON + query);
  await page.locator('#viewer').scrollIntoViewIfNeeded();
  const requests = page.getByLabel('Requests to the model');
  await expect(requests).toBeEnabled();
  return requests;
}

async function expectFigures(viewer, figures) {
  for (const [name, value] of Object.entries(figures))
    await expect(viewer.metric(name)).toHaveAttribute('data-value', String(value));
}

test('a guess made by keyboard is set beside the log, and nothing of the log is kept', async ({ page, viewer }) => {
  const requests = await open(page);
  await expect(viewer.input).toHaveCount(0);
  await requests.fill('a few');
  await requests.press('Enter');
  await expect(page.locator('#viewer').getByRole('status')).toContainText('Enter a number');
  await expectAccessible(page);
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
  await expectAccessible(page);
  await expect(page).toHaveURL(`${LESSON}?guess=2_1000`);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]))).toBe('[{},{},""]');
  expect(await page.content()).not.toContain(MARKER);

  await page.reload();
  await page.locator('#viewer').scrollIntoViewIfNeeded();
  await expect(page.getByText('You guessed 2 requests')).toBeVisible();
  await viewer.button('Start again').click();
  await expect(requests).toBeFocused();
});

test.describe(() => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });
  test('on a phone, the long sample has the figures that the prose gives', async ({ page, viewer }) => {
    await open(page);
    await viewer.button('Skip the guess').tap();
    await page.getByRole('button', { name: 'A long session' }).tap();
    const fact = (name) => page.locator(`[data-fact=${name}]`).first().textContent();
    await expect(page.getByTestId('takeaway-traffic')).toContainText(
      `${await fact('own-words')} tokens, and ≈${await fact('total-sent')} were`,
    );
    await expect(page.getByTestId('takeaway-requests')).toContainText(
      `${await fact('requests')} requests, ${await fact('longest-turn')} of them`,
    );
    expect(Number.parseFloat(await fact('own-words-share'))).toBeLessThan(1);
    await expect(page.getByTestId('own-guess')).toHaveCount(0);
    expect((await overflowOf(page)).across).toBe(0);
  });
});

test('a clicker walks through a sample, a screen at a time and with none of its text', async ({ page, viewer }) => {
  await (await open(page, '?class=6')).fill('10');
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
  ]) {
    await page.keyboard.press('PageDown');
    await expect(shown).toBeVisible({ timeout: 15_000 });
    expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
    await expect(tour).not.toContainText(/committee|\.mjs|node --test/);
    await expect(viewer.button('Show the call')).toHaveCount(0);
  }
  await page.keyboard.press('PageUp');
  await expect(page.getByTestId('possible-home')).toHaveCount(0);
  for (const key of ['PageDown', 'PageDown']) await page.keyboard.press(key);
  await expect(page.getByText('Was your prediction right?')).toBeVisible();
});

test('starting a class closes an open log', async ({ page, viewer }) => {
  await open(page);
  await viewer.button('Skip the guess').click();
  await viewer.choose(ownLog);
  await expectFigures(viewer, { 'total-sent': 14_303 });
  await viewer.button('Class mode').click();
  await expect(viewer.metric('total-sent')).toHaveCount(0);
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });
  test('the privacy check comes first, and the folders need no script', async ({ page }) => {
    await page.goto(LESSON);
    await expect(page.locator('article h2').first()).toHaveText('First, a privacy check');
    for (const folder of ['~/.dsh/sessions', '~/.claude/projects', '~/.codex/sessions', '/export'])
      await expect(page.getByText(folder, { exact: true })).toBeVisible();
  });
});
