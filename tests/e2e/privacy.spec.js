import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures.js';

const MARKER = 'zqxmarker';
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
    reply('m2', 1000, [{ type: 'text', text: `Answer ${MARKUP}` }]),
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

test('a log’s text reaches no DOM until it is revealed, and no request, address, storage, console or export ever', async ({
  viewer,
  page,
  context,
}) => {
  await viewer.open();
  await page.waitForLoadState('networkidle');
  const [requests, logged] = [[], []];
  context.on('request', (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  context.on('console', (message) => logged.push(message.text()));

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

  await page.getByTestId('request-detail').getByRole('button', { name: 'Tool result' }).click();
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
