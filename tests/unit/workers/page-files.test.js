import { randomBytes } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { priceList } from '../../../src/analysis/cost/price-list.ts';
import { listZip } from '../../../src/logs/containers/zip-directory.ts';
import { bytesSource } from '../../../src/logs/source.ts';
import { workerHost } from '../../../src/workers/log-host.ts';
import { serveLogs } from '../../../src/workers/log-service.ts';
import { exchange, log } from '../formats/claude-code-rows.js';
import { jsonLines } from '../logs/kit.js';
import { zipOf } from '../logs/zip-kit.js';
import { FakeWorker } from './fake-worker.js';

const LINE = `${JSON.stringify({ role: 'user', content: 'x'.repeat(9000) })}\n`;
/** Long enough to be streamed. */
const LINES = Array(600).fill(LINE);

async function read(blob) {
  const worker = new FakeWorker(serveLogs);
  const posted = vi.spyOn(worker, 'postMessage');
  const host = workerHost(() => worker);
  const ignore = () => {};
  const reading = await host.read([{ path: 'a.jsonl', blob }], priceList, ignore, ignore);
  const sessions = await Promise.all(reading.order.map(async (key) => (await host.open(key)).session));
  return { ...reading, sessions, posted };
}

const streaming = (source) => Object.assign(new Blob(LINES), { stream: () => new ReadableStream(source) });
const holdsBlob = (value) =>
  value instanceof Blob ||
  (typeof value === 'object' && !ArrayBuffer.isView(value) && Object.values(value ?? {}).some(holdsBlob));

test.each([1, 600])('a file of %d lines is read whole by a Worker that is given no Blob', async (count) => {
  const { sessions, posted } = await read(new Blob(LINES.slice(0, count)));
  expect(sessions).toMatchObject([{ turns: { length: count }, notices: [] }]);
  expect(holdsBlob(posted.mock.calls)).toBe(false);
});

test('a read that fails part of the way keeps what came before, and says so', async () => {
  let chunks = 0;
  const pull = (stream) => (chunks++ < 5 ? stream.enqueue(new TextEncoder().encode(LINE)) : stream.error(new Error()));
  const { sessions } = await read(streaming({ pull }));
  expect(sessions).toMatchObject([{ turns: { length: 5 }, notices: [{ code: 'read-interrupted' }] }]);
});

test('the page stops reading a large file that is no log', async () => {
  const cancel = vi.fn();
  const pull = (stream) => stream.enqueue(new TextEncoder().encode('%PDF-1.7'.padEnd(2000)));
  expect((await read(streaming({ pull, cancel }))).problems).toEqual([{ code: 'not-a-log', looksLike: 'pdf' }]);
  expect(cancel).toHaveBeenCalled();
});

describe('a folder too large to keep', () => {
  const textOf = (id, ...prompts) =>
    jsonLines(
      log(
        [id, ...prompts].flatMap((said) => exchange(said, 10)),
        { sessionId: id, prefix: id },
      ),
    );
  const refuse = () => Promise.reject(new DOMException('', 'NotReadableError'));

  /** A file that the browser refuses once it has been told to change. */
  function changing(id, canReopen) {
    let now = new File([textOf(id)], '', { lastModified: 1 });
    const change = () => {
      Object.assign(now, { arrayBuffer: refuse });
      now = new File([textOf(id, 'more')], '');
    };
    return { path: `${id}.jsonl`, blob: now, reopen: canReopen ? async () => now : undefined, change };
  }

  async function readFolder(first, count = 200) {
    const others = Array.from({ length: count }, (_, n) => changing(`s${n}-`));
    const workers = [];
    const host = workerHost(() => workers[workers.push(new FakeWorker(serveLogs)) - 1], 2);
    const rows = new Map();
    const onFound = (found, withdrawn) => {
      for (const key of withdrawn) rows.delete(key);
      for (const row of found) rows.set(row.key, row);
    };
    const reading = await host.read([...others, first], priceList, () => {}, onFound);
    return { host, workers, reading, rows: [...rows.values()], key: [...rows.keys()][0] };
  }

  test('does not pass a whole ZIP, or its directory, for each of its entries', async () => {
    const entries = Array.from({ length: 100 }, (_, n) => [`z${n}.jsonl`, textOf(`z${n}-`)]);
    const padding = ['padding.bin', randomBytes(1e6)];
    const blob = new Blob([zipOf(Object.fromEntries([padding, ...entries]))]);
    const whole = vi.spyOn(blob, 'arrayBuffer');
    expect((await readFolder({ path: 'logs.zip', blob }, 0)).rows).toHaveLength(100);
    expect(whole).not.toHaveBeenCalled();
    const [{ nameBytes }] = (await listZip(bytesSource(await blob.bytes()), 200)).entries;
    expect(nameBytes.buffer.byteLength).toBe('padding.bin'.length);
  });

  test('counts a copy once, and keeps only its first Worker', async () => {
    const { rows, workers } = await readFolder({ ...changing('s7-'), path: 'z/copy' }, 1000);
    expect(rows).toHaveLength(1000);
    expect(workers.map(({ isEnded }) => isEnded)).toEqual([false, true]);
  });

  test('opens a dropped file that has grown, and ends the questions about the session before', async () => {
    const file = changing('a', true);
    const { host, key } = await readFolder(file);
    const before = await host.open(key);
    file.change();
    const { session, hasChanged, ask } = await host.open(key);
    expect([before.hasChanged, hasChanged, session.turns.length]).toEqual([false, true, 2]);
    expect(await ask('wire', 2)).toMatchObject({ content: 'more' });
    await expect(before.ask('wire', 0)).rejects.toThrow();
  });

  test('lists a dropped file that grew before its turn, as it was', async () => {
    const file = changing('a', true);
    file.change();
    const { rows, reading } = await readFolder(file);
    expect([rows[0].figures.turns, rows.length, reading.unread]).toEqual([1, 201, []]);
  });

  test('says why a picked file that has changed cannot be opened', async () => {
    const file = changing('a', false);
    const { host, key, rows } = await readFolder(file);
    file.change();
    expect(await host.open(key)).toEqual({ problem: { code: 'unreadable' } });
    expect(await host.open(rows[1].key)).toHaveProperty('session');
  });
});
