import { violationsOn } from './axe.js';
import { expect, test } from './fixtures.js';

const question = (page, name) => page.getByTestId(`question-${name}`);
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).first().click();
const valueOf = async (figure) => Number(await figure.getAttribute('data-value'));

async function reveal(page, name) {
  await press(question(page, name), 'Show the answer');
  return question(page, name);
}

test('the takeaways wait for a log, then speak of it', async ({ page, viewer }) => {
  await viewer.open();
  await expect(page.getByTestId('takeaway-requests')).toContainText('Open a log');
  await viewer.show('repair.dsh.jsonl.zstd');
  await expect(page.getByTestId('takeaway-requests')).toHaveText(
    'You asked once, and the agent made 3 requests to the model.',
  );
  await expect(page.getByTestId('takeaway-traffic')).toContainText(await viewer.metric('total-sent').innerText());
  await expect(page.getByTestId('takeaway-cache')).toContainText(await viewer.metric('cache-hit-rate').innerText());
});

test('the answer and the hint are each absent until asked for, by keyboard too', async ({ page, viewer }) => {
  await viewer.show('cache-miss.claude-code.jsonl');
  const peaks = question(page, 'peaks');
  await expect(peaks).not.toContainText(/For the teacher|Most expensive/);
  await peaks.getByRole('button', { name: 'Show the answer' }).press('Enter');
  await expect(peaks).toContainText('The likely cause is the pause of');
  await expect(peaks).not.toContainText('For the teacher');
  await expect(viewer.metric('largest-request')).toHaveAttribute(
    'data-value',
    await viewer.metric('requests').innerText(),
  );

  await peaks.getByRole('button', { name: 'Show on the map' }).last().click();
  const map = page.getByRole('slider', { name: 'Request map' });
  await expect(map).toHaveAttribute('aria-valuenow', String(await valueOf(viewer.metric('dearest-request'))));
  await expect(map).toBeInViewport();

  await press(peaks, 'Hide the answer');
  await press(peaks, 'Show the teacher’s hint');
  await expect(peaks).toContainText('For the teacher');
  await expect(peaks).not.toContainText('Most expensive');
});

test('the what-if follows its two controls', async ({ page, viewer }) => {
  await viewer.show('long.dsh.jsonl.zstd');
  const restart = await reveal(page, 'restart');
  const [total, restarted] = [await valueOf(viewer.metric('total-sent')), viewer.metric('restarted-tokens')];
  expect(await valueOf(viewer.metric('carried-on-tokens'))).toBe(total);
  const before = await valueOf(restarted);
  expect(before).toBeLessThan(total);

  const turn = restart.getByRole('slider', { name: 'Start again before' });
  await turn.press('End');
  await expect(turn).toHaveAttribute('aria-valuetext', `Turn ${await viewer.metric('turns').innerText()}`);
  await expect.poll(() => valueOf(restarted)).toBeGreaterThan(before);
  await restart.getByRole('slider', { name: 'Size of the summary' }).press('End');
  await expect.poll(() => valueOf(restarted)).toBeGreaterThan(total);
  await expect(restart).toContainText('The session ends before starting again has paid for itself.');
});

test('a loop is found, and its call is shown only on request', async ({ page, viewer }) => {
  await viewer.show('loop.codex.jsonl');
  const circles = await reveal(page, 'circles');
  // The other turns test, edit and test.
  await expect(circles.getByTestId('circle')).toHaveCount(1);
  await expect(circles.getByTestId('circle')).toContainText(
    /Turn 2 went in circles.*place to stop it was after request/s,
  );
  await expect(circles.getByTestId('empty-turn')).toContainText('It was cancelled.');
  await expect(circles).not.toContainText('node --test');
  await press(circles, 'Show the call');
  await expect(circles).toContainText('node --test');

  await viewer.show('long.dsh.jsonl.zstd');
  await expect(await reveal(page, 'circles')).toContainText('No turn went in circles');
});

test('findings are masked, counted and lit, and nothing is called clean', async ({ page, viewer }) => {
  await viewer.show('personal-data.claude-code.jsonl');
  const exposure = await reveal(page, 'exposure');
  // The files are read in the second reply, so all but two requests carry them.
  const requests = await valueOf(viewer.metric('requests'));
  for (const kind of ['key', 'email', 'phone', 'card']) {
    await expect(exposure.getByTestId(`possible-${kind}`)).toContainText(
      `Carried by ${requests - 2} of ${requests} requests.`,
    );
  }
  expect(await page.content()).not.toMatch(/example\.com|555-01|4111 1111|NOT0A0REAL|pat\.example/);
  const map = page.getByRole('slider', { name: 'Request map' });
  await press(exposure.getByTestId('possible-key'), 'Show on the map');
  await expect(map).toHaveAttribute('aria-valuenow', '3');
  await expect(map.locator('path.stripe')).toHaveAttribute('d', /\d/);

  for (const [word, said] of [
    ['a bit RUDE', /Carried by \d+ of.*in a prompt/s],
    ['zebra', 'another spelling'],
  ]) {
    await exposure.getByRole('textbox').fill(word);
    await exposure.getByRole('textbox').press('Enter');
    await expect(exposure.getByTestId('word')).toContainText(said);
  }
  await expect(exposure).not.toContainText(/clean|safe/i);
});

test('the agent’s guess stands beside the log’s figures', async ({ page, viewer }) => {
  await viewer.show('repair.dsh.jsonl.zstd');
  const form = page.getByRole('region', { name: 'Ask your agent' });
  await form.getByLabel('Its guess: requests').fill('a few');
  await press(form, 'Compare with the log');
  await expect(form.getByRole('status')).toContainText('Enter a number');
  await form.getByLabel('Its guess: requests').fill('1');
  await form.getByLabel('Its guess: tokens sent').fill('1.5k');
  await press(form, 'Compare with the log');
  await expect(form.getByRole('status')).toContainText('The log’s is 3.0× as much');
  await expect(viewer.metric('guessed-tokens')).toHaveText('1,500');
  expect(await valueOf(viewer.metric('logged-tokens'))).toBe(await valueOf(viewer.metric('total-sent')));
});

test('an unknown model has no price until one is picked, and prices can be edited', async ({ page, viewer }) => {
  const usage = { input_tokens: 1_000_000, output_tokens: 100_000 };
  const rows = [
    { type: 'user', uuid: 'a', parentUuid: null, message: { role: 'user', content: 'Hello' } },
    {
      type: 'assistant',
      uuid: 'b',
      parentUuid: 'a',
      message: { id: 'm', role: 'assistant', model: 'home-made', content: [{ type: 'text', text: 'Hi' }], usage },
    },
  ];
  await viewer.open();
  const buffer = Buffer.from(rows.map((row) => `${JSON.stringify({ sessionId: 's', ...row })}\n`).join(''));
  await viewer.choose({ name: 'log.jsonl', mimeType: 'text/plain', buffer });
  const [section, cost] = [page.getByRole('region', { name: 'Where the money went' }), viewer.metric('cost')];
  await expect(cost).toHaveText('–');
  await expect(section).toContainText('ranked by tokens');
  await section.getByRole('combobox').selectOption('claude-sonnet-4-6');
  await expect(cost).toHaveText('≥US$4.50');

  await section.getByText('See or edit the price list').click();
  const output = section.getByLabel('claude-sonnet-4-6: Output');
  const enter = (price) => output.fill(price).then(() => output.press('Enter'));
  await enter('25');
  await expect(cost).toHaveText('≥US$5.50');
  await expect(await reveal(page, 'peaks')).toContainText('US$5.50');
  await enter('-1');
  await expect(section.getByRole('status')).toContainText('needs a number');
  await expect(cost).toHaveText('≥US$5.50');
  await press(section, 'Restore the listed prices');
  await expect(cost).toHaveText('≥US$4.50');
  await expect(output).toHaveValue('15');
});

for (const [locale, colorScheme, sample] of [
  ['en', 'light', 'loop.codex.jsonl'],
  ['zh-hant', 'dark', 'personal-data.claude-code.jsonl'],
]) {
  test(`with everything open, ${locale} fits a phone and passes axe`, async ({ page, viewer }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await page.emulateMedia({ colorScheme });
    await viewer.show(sample, locale);
    const answers = page.getByTestId('answers');
    const closed = answers.locator('[aria-expanded=false], details:not([open]) summary');
    while (await closed.count()) await closed.first().click();
    await expect(answers.locator('[aria-busy=true]')).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
    expect(await violationsOn(page, (axe) => axe.include('[data-testid=answers]'))).toEqual([]);
  });
}
