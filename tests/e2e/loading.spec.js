import { appendFileSync, mkdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeFolder, writeLog, writeZip } from '../bench/logs.js';
import { dshFrame, flipped, joined } from '../unit/logs/kit.js';
import { expect, test } from './fixtures.js';

function scratch(name) {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  return path;
}

const upload = (name, content) => ({ name, mimeType: '', buffer: Buffer.from(content) });

async function expectTotals(viewer, { totals }) {
  for (const [name, value] of Object.entries(totals)) {
    await expect(viewer.metric(name)).toHaveAttribute('data-value', String(value));
  }
}

/** Makes every large read from now on stall after its first chunk, so that a test can act during the reading. */
const stallLargeReads = (page) =>
  page.evaluate(() => {
    Blob.prototype.stream = function () {
      const first = this.slice(0, 3e6).arrayBuffer();
      return new ReadableStream({ start: async (stream) => stream.enqueue(new Uint8Array(await first)) });
    };
  });

test.beforeEach(({ viewer }) => viewer.open());

test("dsh's export ZIP opens", async ({ viewer }) => {
  const log = writeZip(scratch('dsh-session.zip'), 0.5);
  await viewer.choose(log.path);
  await expectTotals(viewer, log);
  await expect(viewer.notices).toBeHidden();
});

test('a picked folder gives a list to sort, choose from and come back to', async ({ page, viewer }) => {
  const [short, long] = [0.01, 1.5].map((size, n) =>
    writeLog(scratch(`logs/${n}/log.jsonl`), 'claude-code', size, n + 1),
  );
  writeFileSync(scratch('logs/notes.md'), '# Notes');
  await viewer.folderInput.setInputFiles(scratch('logs'));
  await expect(page.getByRole('heading', { name: '2 sessions', exact: true })).toBeVisible();
  await expect(page.getByText(/^1 .*skipped/)).toBeVisible();

  const sessions = page.getByRole('button', { name: /^Session \d/ });
  const byTotal = page.getByRole('columnheader').getByRole('button', { name: 'Tokens sent' });
  await byTotal.click();
  await sessions.first().click();
  await expectTotals(viewer, long);

  await viewer.button('All sessions').click();
  await sessions.last().click();
  await expectTotals(viewer, short);
});

test('a dropped folder is walked to its end', async ({ page }) => {
  // Chromium lists a folder 100 entries at a time.
  const path = scratch('drop/flat');
  writeFolder(scratch('drop/nested'), 3, 0);
  mkdirSync(path);
  for (let n = 0; n < 120; n++) writeLog(`${path}/${n}.jsonl`, 'codex', 0, n + 1);

  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [scratch('drop')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devTools.send('Input.dispatchDragEvent', { type, x: 300, y: 400, data });
  }
  await expect(page.getByRole('heading', { name: '123 sessions', exact: true })).toBeVisible();
});

test('files that change after they are chosen are named, and no other session is doubted', async ({ page, viewer }) => {
  const paths = ['a', 'b', 'grown', 'gone'].map(
    (name, n) => writeLog(scratch(`${name}.jsonl`), 'claude-code', 0.01, n + 1).path,
  );
  for (const path of paths) utimesSync(path, 1e9, 1e9);
  // Holds the choice back from the viewer, once the browser has noted each file's state.
  await viewer.input.evaluate((input) => {
    const hold = (event) => {
      event.stopPropagation();
      for (const file of input.files) file.slice();
    };
    window.addEventListener('change', hold, { capture: true, once: true });
  });
  await viewer.choose(paths);
  appendFileSync(paths[2], '{}\n');
  rmSync(paths[3]);
  await viewer.input.dispatchEvent('change', { bubbles: true });

  await expect(page.getByRole('heading', { name: '2 sessions', exact: true })).toBeVisible();
  await expect(page.getByTestId('unread')).toContainText(/grown\.jsonl\s+This file changed/);
  await expect(page.getByTestId('unread')).toContainText(/gone\.jsonl\s+This file was moved or deleted/);
  await expect(page.getByText('skipped: not in a log format')).toBeHidden();
  await expect(page.getByRole('img', { name: 'Part of this session could not be read' })).toHaveCount(0);
});

test('a damaged file shows what is left and says what was lost', async ({ viewer }) => {
  const log = writeLog(scratch('session.jsonl.zstd'), 'dsh', 0.1);
  const extra = dshFrame('{"type":"session/title","data":{"title":"Lost"}}\n');
  await viewer.choose(
    upload('session.jsonl.zstd', joined(readFileSync(log.path), flipped(extra, -1), extra.subarray(0, 20))),
  );
  await expectTotals(viewer, log);
  await expect(viewer.notices).toContainText('Left out 1 damaged part of the compressed file');
  await expect(viewer.notices).toContainText('The file stops in the middle of a record');
});

test('a file that is not a log is named, without its own name', async ({ page, viewer }) => {
  await viewer.choose(upload('SECRET.jsonl', '%PDF-1.7\n'));
  await expect(viewer.problem).toContainText('This is a PDF, not a session log.');
  await expect(viewer.problem).toContainText('~/.claude/projects');
  expect(await page.content()).not.toContain('SECRET');

  await viewer.open('zh-hant');
  await viewer.choose(upload('out.jsonl', '{"type":"thread.started","thread_id":"a"}\n'));
  await expect(viewer.problem).toContainText('這是「codex exec --json」的輸出');
});

test('pasted messages open', async ({ context, page, viewer }) => {
  const log = writeLog(scratch('messages.json'), 'messages', 0.02);
  const indented = JSON.stringify(JSON.parse(readFileSync(log.path, 'utf8')), null, 2);
  await context.grantPermissions(['clipboard-write']);
  await viewer.button('Paste text').click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), indented);
  await page.getByRole('textbox').press('ControlOrMeta+V');
  await expectTotals(viewer, log);
});

test.describe('while a file is being read', () => {
  test.beforeEach(async ({ page, viewer }) => {
    await stallLargeReads(page);
    await viewer.choose(writeLog(scratch('large.jsonl'), 'claude-code', 6).path);
    await expect(page.getByRole('progressbar')).toHaveAttribute('value', '3000000');
  });

  test('Cancel ends the Worker', async ({ page, viewer }) => {
    expect(page.workers()).toHaveLength(1);
    await viewer.button('Cancel').click();
    await expect(page.getByRole('progressbar')).toBeHidden();
    await expect.poll(() => page.workers().length).toBe(0);
    await expect(viewer.input).toBeEnabled();
  });

  test('a second file replaces it', async ({ page, viewer }) => {
    const second = writeLog(scratch('second.jsonl'), 'codex', 0.1, 2);
    await viewer.choose(second.path);
    await expectTotals(viewer, second);
    await expect.poll(() => page.workers().length).toBe(1);
  });
});
