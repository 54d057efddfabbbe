import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { violationsOn } from './axe.js';
import { button, downloaded, expect, test } from './studio-page.js';

const MARKER = 'zqxmarker';
/** The scan finds the marker, which names a home folder, but not this. */
const NAME = 'Zqxperson';
const MARKUP = `<img src=x onerror="document.title='run'"><b id="injected">${MARKER}</b>`;

/** A Claude Code log with the marker in its file name, title, folder, prompt, arguments, result and answer. */
function markedLog() {
  const usage = (input) => ({
    input_tokens: input,
    cache_read_input_tokens: 0,
    cache_creation_input_tokens: 0,
    output_tokens: 9,
  });
  const reply = (id, input, content) => ({
    type: 'assistant',
    message: { id, role: 'assistant', model: 'claude-sonnet-4-5', content, usage: usage(input) },
  });
  const rows = [
    { type: 'user', message: { role: 'user', content: `Prompt ${MARKUP}` } },
    reply('m1', 900, [
      { type: 'tool_use', id: 't1', name: 'Read', input: { file_path: `/home/${MARKER}/${MARKER}.txt` } },
    ]),
    {
      type: 'user',
      message: {
        role: 'user',
        content: [{ type: 'tool_result', tool_use_id: 't1', content: `${MARKER}@example.com ${MARKUP}` }],
      },
    },
    reply('m2', 1000, [{ type: 'text', text: `Answer ${MARKUP} for ${NAME}` }]),
  ].map((row, index) => ({
    ...row,
    uuid: `u${index}`,
    parentUuid: index ? `u${index - 1}` : null,
    sessionId: MARKER,
    cwd: `/home/${MARKER}`,
    timestamp: new Date(1.8e12 + index * 1000),
  }));
  const lines = [{ type: 'summary', summary: `Title ${MARKER}`, leafUuid: 'u3' }, ...rows];
  return {
    name: `${MARKER}.jsonl`,
    mimeType: 'text/plain',
    buffer: Buffer.from(lines.map((line) => JSON.stringify(line)).join('\n')),
  };
}

const storedAnywhere = (page) =>
  page.evaluate(async () => {
    const cached = await Promise.all(
      (await caches.keys()).map(async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url)),
    );
    return JSON.stringify([
      location.href,
      history.state,
      document.title,
      document.cookie,
      name,
      { ...localStorage },
      { ...sessionStorage },
      await indexedDB.databases(),
      cached,
    ]);
  });

/** Notes every request and console message from now on. */
async function watch(page) {
  await page.waitForLoadState('networkidle');
  const [requests, logged] = [[], []];
  page.context().on('request', (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  page
    .context()
    .on('console', (message) => message.text().includes('blocked by Playwright') || logged.push(message.text()));
  return { requests, logged };
}

test('a log’s text reaches no DOM until it is revealed, and no request, address, storage, console or export', async ({
  viewer,
  page,
}) => {
  await viewer.open();
  const { requests, logged } = await watch(page);

  await viewer.choose(markedLog());
  await expect(viewer.metric('total-sent')).toHaveAttribute('data-value', '1900');
  await viewer.button('Request 2').click();
  await viewer.button('Money').click();
  for (const summary of await page.locator('main summary').all()) await summary.click();
  const folded = page.locator('[data-testid^=question-] [aria-expanded=false]');
  while (await folded.count()) await folded.first().click();
  await expect(page.getByTestId('question-exposure')).toContainText('•');
  for (const button of await page.getByRole('button', { name: /CSV|JSON$/ }).all()) {
    const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
    logged.push(download.suggestedFilename(), readFileSync(await download.path(), 'latin1'));
  }
  expect(logged.length).toBe(4);
  expect(await page.content()).not.toContain(MARKER);

  await page.getByTestId('request-detail').getByRole('button', { name: 'Result of' }).click();
  await expect(page.getByRole('dialog')).toContainText(MARKUP);
  await expect(page.locator('#injected')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await page.content()).not.toContain(MARKER);

  await page.getByRole('button', { name: /^Show the contents/ }).click();
  await expect(page.getByText(`Answer ${MARKUP}`).first()).toBeVisible();
  await page
    .getByRole('button', { name: /^Replay/ })
    .first()
    .click();
  await viewer.button('Next').click();
  await viewer.button('Play').click();
  await expect(viewer.button('Pause')).toBeVisible();
  await expect(page.locator('#injected')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect.poll(() => page.content()).not.toContain(MARKER);

  expect(requests).toEqual([]);
  expect(logged.join() + (await storedAnywhere(page))).not.toContain(MARKER);
});

test('on a phone, only a confirmed review leaves the viewer, and it opens in the studio as it was shown', async ({
  viewer,
  studio,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await viewer.open();
  const { requests, logged } = await watch(page);
  const review = page.getByTestId('review');
  await viewer.choose(markedLog());
  await button(page, 'Make a scenario').click();
  await button(page, 'Review 1 turn').click();
  await expect(review).toContainText(`for ${NAME}`);
  await expect(page.locator('#injected')).toHaveCount(0);

  await button(page, 'Replace a word').click();
  await page.getByRole('textbox', { name: 'Replace' }).fill('answer');
  await button(page, 'Replace throughout').click();
  await expect(review.getByRole('group', { name: 'Model' })).toContainText('<word-1> <img');
  await button(page, 'Undo replacing answer').click();
  await expect(review.getByRole('group', { name: 'Model' })).toContainText('Answer <img');
  await review.getByRole('group', { name: 'Tool result' }).getByRole('button', { name: 'Leave out' }).click();
  await expect(review).toContainText('[Left out]');
  expect(await violationsOn(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  await button(page, 'Close this log').click();
  await button(page, 'Keep reviewing').click();

  await button(page, 'Confirm…').click();
  await page.keyboard.press('Escape');
  await expect.poll(() => page.content()).not.toContain(NAME);
  await button(page, 'Go on with the review').click();
  await page.getByText('The whole file').click();
  const shown = await page.locator('details pre').textContent();
  await button(page, 'Confirm…').click();
  expect(requests).toEqual([]);
  expect(logged.join() + (await storedAnywhere(page))).not.toMatch(/zqx/i);

  await button(page, 'Open in the studio').click();
  await studio.plays();
  const drafts = await page.evaluate(() => Object.values(localStorage).map((draft) => JSON.parse(draft).yaml));
  expect(drafts).toEqual([shown]);
  expect(shown).toMatch(new RegExp(`Left out[^]*${NAME}`));
  expect(await storedAnywhere(page)).not.toContain(MARKER);
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
  expect([page.url(), ...requests, ...logged].join()).not.toMatch(/zqx|#/i);
});

test('a log that is pasted, dropped or chosen in the studio is not saved, and the play page names it', async ({
  studio,
  page,
}) => {
  const log = markedLog();
  const give = (type) =>
    studio.editor.evaluate(
      (editor, [type, text]) => {
        const data = new DataTransfer();
        if (type === 'paste') data.setData('text/plain', text);
        else data.items.add(new File([text], 'log.jsonl'));
        const options = { bubbles: true, composed: true, cancelable: true, clipboardData: data, dataTransfer: data };
        editor.dispatchEvent(new (type === 'paste' ? ClipboardEvent : DragEvent)(type, options));
      },
      [type, String(log.buffer)],
    );
  await studio.open();
  const { requests, logged } = await watch(page);
  for (const way of [() => give('paste'), () => give('drop'), () => studio.write(String(log.buffer))]) {
    await way();
    await expect(button(page, 'Make a scenario')).toBeVisible();
    await button(page, 'Back to the editor').click();
    await expect(studio.editor).toContainText('version: 1');
  }
  await button(page, 'New or open').click();
  await studio.dialog.locator('input[type=file]').setInputFiles(log);
  await button(page, 'Make a scenario').click();
  await button(page, 'Review 1 turn').click();
  await button(page, 'Confirm…').click();
  expect(requests).toEqual([]);
  expect(logged.join() + (await storedAnywhere(page))).not.toMatch(/zqx/i);
  await button(page, 'Open in the studio').click();
  await expect(studio.editor).toContainText('Title <user-1>');
  await studio.plays();

  await page.goto('/en/play/');
  await page.locator('input[type=file]').setInputFiles(log);
  await expect(page.getByText('This is a session log')).toBeVisible();
  expect(page.url()).not.toContain('#');
});

test('the Worker that holds a log cannot reach the network, not even this site', async ({
  viewer,
  page,
  baseURL,
  faults,
}) => {
  await viewer.show('repair.dsh.jsonl.zstd');
  const [worker] = page.workers();
  expect(worker.url()).toMatch(/^blob:/);
  const attempt = (url) =>
    new Promise((resolve) => {
      addEventListener('securitypolicyviolation', (event) => resolve(`blocked by ${event.effectiveDirective}`));
      fetch(url).then(
        () => resolve('sent'),
        () => {},
      );
    });
  expect(await worker.evaluate(attempt, `${baseURL}/en/`)).toBe('blocked by connect-src');
  expect(await page.evaluate(attempt, `${baseURL}/en/`)).toBe('blocked by connect-src');
  await page.close();
  expect(faults.splice(0).filter((fault) => !fault.includes('Content Security Policy'))).toEqual([]);
});

test('a hand-in holds a log’s figures and none of its text, and stores neither', async ({ page }) => {
  await page.goto('/en/lessons/your-own-log/?guess=12_');
  await page.locator('input[type=file]').first().setInputFiles(markedLog());
  await page.getByRole('button', { name: /^Show the contents/ }).click();
  await expect(page.getByText(MARKER).first()).toBeVisible();
  await page.locator('[data-question=check]').first().getByRole('radio').first().check();
  await page.getByRole('link', { name: 'Hand in' }).click();

  await page.getByLabel('Your name').fill('Ann');
  await page.getByText('Add figures from your own log').click();
  await page.locator('.viewer input[type=file]').first().setInputFiles(markedLog());
  await button(page, 'Add this session’s figures').click();
  await expect(page.getByTestId('figures')).toContainText('1 turn, 2 requests, 1,900 tokens sent');
  const file = await downloaded(button(page, 'Save the file'));
  const text = readFileSync(file, 'utf8');
  expect(JSON.parse(text)).toMatchObject({ work: [{ key: 'your-own-log' }], sessions: [{ requests: 2 }] });
  expect(text).not.toMatch(/zqx/i);

  await page.locator('#restore input').setInputFiles(fileURLToPath(file));
  await expect(page.getByTestId('review')).toBeVisible();
  expect(await storedAnywhere(page)).not.toMatch(/zqx|totalSent/i);
  await page.reload();
  await expect(page.getByText('Add them again')).toBeVisible();
});
