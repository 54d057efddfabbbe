import { expect, test, vi } from 'vitest';
import { priceList } from '../../../src/analysis/cost/price-list.ts';
import { workerHost } from '../../../src/workers/log-host.ts';
import { serveLogs } from '../../../src/workers/log-service.ts';
import { FakeWorker } from './fake-worker.js';

const LINE = `${JSON.stringify({ role: 'user', content: 'x'.repeat(9000) })}\n`;
/** Long enough to be streamed. */
const LINES = Array(600).fill(LINE);

async function read(blob) {
  const worker = new FakeWorker(serveLogs);
  const posted = vi.spyOn(worker, 'postMessage');
  const summaries = [];
  const onFound = (rows) => summaries.push(...rows);
  const reading = await workerHost(() => worker).read([{ path: 'a.jsonl', blob }], priceList, () => {}, onFound);
  return { ...reading, summaries, posted };
}

const streaming = (source) => Object.assign(new Blob(LINES), { stream: () => new ReadableStream(source) });
const holdsBlob = (value) =>
  value instanceof Blob ||
  (typeof value === 'object' && !ArrayBuffer.isView(value) && Object.values(value ?? {}).some(holdsBlob));

test.each([1, 600])('a file of %d lines is read whole by a Worker that is given no Blob', async (count) => {
  const { summaries, posted } = await read(new Blob(LINES.slice(0, count)));
  expect(summaries).toMatchObject([{ figures: { turns: count }, notices: [] }]);
  expect(holdsBlob(posted.mock.calls)).toBe(false);
});

test('a read that fails part of the way keeps what came before, and says so', async () => {
  let chunks = 0;
  const pull = (stream) => (chunks++ < 5 ? stream.enqueue(new TextEncoder().encode(LINE)) : stream.error(new Error()));
  const { summaries } = await read(streaming({ pull }));
  expect(summaries).toMatchObject([{ figures: { turns: 5 }, notices: [{ code: 'read-interrupted' }] }]);
});

test('the page stops reading a large file that is no log', async () => {
  const cancel = vi.fn();
  const pull = (stream) => stream.enqueue(new TextEncoder().encode('%PDF-1.7'.padEnd(2000)));
  expect((await read(streaming({ pull, cancel }))).problems).toEqual([{ code: 'not-a-log', looksLike: 'pdf' }]);
  expect(cancel).toHaveBeenCalled();
});
