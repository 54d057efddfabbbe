import { expect, test } from 'vitest';
import { priceList } from '../../../src/analysis/cost/price-list.ts';
import { readFiles } from '../../../src/logs/read-files.ts';
import { failingSource } from '../../../src/logs/source.ts';
import { workerHost } from '../../../src/workers/log-host.ts';
import { serveLogs } from '../../../src/workers/log-service.ts';
import { FakeWorker } from '../workers/fake-worker.js';
import { exchange, log, user } from '../formats/claude-code-rows.js';
import { fileOf, jsonLines } from './kit.js';

const [A, B, C] = ['a', 'b', 'c'].map((digit) => `${digit.repeat(8)}-0000-4000-8000-000000000000`);
const textOf = (id) => jsonLines(log(exchange(id, 10), { sessionId: id, prefix: id }));
const logAt = (path) => fileOf(path, textOf(path));

async function doubted(paths, lost) {
  const { recordings } = await readFiles([...paths.map(logAt), { path: lost, source: failingSource(new Error()) }]);
  expect(recordings).toHaveLength(paths.length);
  return recordings.filter(({ session }) => session.notices.length).flatMap(({ content }) => content.paths);
}

test.each([
  ['another session', [`p/${A}.jsonl`, `p/${B}.jsonl`], `p/${C}.jsonl`, []],
  ['another session with no id', ['p/a.jsonl', 'p/b.jsonl'], 'p/c.jsonl', []],
  ['another session beside a single one', [`p/${A}.jsonl`], `p/${C}.jsonl`, []],
  ['a subagent', [`p/${A}.jsonl`, `p/${B}.jsonl`], `p/${A}/subagents/workflows/w/agent-1.jsonl`, [0]],
  ['a folder of subagents', ['p/a.jsonl', 'p/b.jsonl'], 'p/b/subagents', [1]],
  ['a newer version', ['a/session.jsonl.zstd', 'b/session.jsonl.zstd'], 'a/session.v4.jsonl.zstd', [0]],
  ['an export', [`session-${A}/session.jsonl`, `session-${B}/session.jsonl`], `dsh-session-session-${B}.zip`, [1]],
  ['a copy', [`rollout-1-${A}.jsonl`, `rollout-2-${B}.jsonl`], `archive/rollout-1-${A}.jsonl.zst`, [0]],
  ['anything beside a single session', [`${A}.jsonl`], 'agent-1.jsonl', [0]],
  ['a note', ['a.jsonl'], 'notes.md', []],
])('a lost file that is %s puts only its own session in doubt', async (_, paths, lost, indexes) => {
  expect(await doubted(paths, lost)).toEqual(indexes.map((index) => paths[index]));
});

test.each([
  [Object.assign(new Error(), { code: 'ENOENT' }), 'vanished'],
  [Object.assign(new Error(), { code: 'EACCES' }), 'forbidden'],
  [new DOMException('', 'NotFoundError'), 'vanished'],
  [new DOMException('', 'NotReadableError'), 'unreadable'],
])('a failure keeps its cause (%#)', async (error, code) => {
  const { passedOver } = await readFiles([logAt('a'), { path: 'b', source: failingSource(error) }]);
  expect(passedOver).toEqual([{ path: 'b', problem: { code }, isLoss: true }]);
});

test('a log that stops inside a line is the only one in doubt', async () => {
  const { recordings, passedOver } = await readFiles([logAt('a'), fileOf('b', `${textOf('b')}{"type":"assi`)]);
  expect([recordings.map(({ session }) => session.notices), passedOver]).toEqual([[[], [{ code: 'cut-short' }]], []]);
});

test('a Qwen Code log, whose lines look like Claude Code’s, casts no doubt on one beside it', async () => {
  const lookalike = log([{ ...user(), message: { role: 'user', parts: [{ text: 'go' }] } }]);
  const { recordings, passedOver } = await readFiles([logAt('a'), fileOf('b.jsonl', jsonLines(lookalike))]);
  expect(recordings.map(({ session }) => [session.format, session.notices])).toEqual([
    ['claude-code', []],
    ['qwen-code', []],
  ]);
  expect(passedOver).toEqual([]);
});

test('nor does the log of an agent that we do not read, with the same envelope', async () => {
  const other = fileOf('b.jsonl', jsonLines(log([{ ...user(), message: { role: 'user', text: 'go' } }])));
  const { recordings, passedOver } = await readFiles([logAt('a'), other]);
  expect(recordings.map(({ session }) => session.notices)).toEqual([[]]);
  expect(passedOver).toEqual([{ path: 'b.jsonl', problem: { code: 'not-a-log', looksLike: 'json' }, isLoss: false }]);
});

test('the Worker reads a live log before it can grow, and names an idle one that did', async () => {
  let hasGrown = false;
  class Growing extends File {
    arrayBuffer() {
      return hasGrown ? Promise.reject(new DOMException('', 'NotReadableError')) : super.arrayBuffer();
    }
  }
  const files = [
    { path: 'private/live.jsonl', blob: new Growing([textOf('live')], '') },
    { path: 'private/idle/session.jsonl', blob: new Growing([textOf('idle')], '', { lastModified: 1 }) },
  ];
  // Both files grow once they have been listed, just before the reading begins.
  const worker = new FakeWorker(serveLogs);
  const post = worker.postMessage.bind(worker);
  worker.postMessage = (message, options) => {
    hasGrown ||= message.kind === 'result';
    post(message, options);
  };
  const host = workerHost(() => worker);
  const ignore = () => {};
  const reading = await host.read(files, priceList, ignore, ignore);
  expect((await host.open(reading.order[0])).session.threads[0].requests).toHaveLength(1);
  expect(reading).toMatchObject({
    order: { length: 1 },
    skipped: 0,
    unread: [{ name: 'idle/session.jsonl', problem: { code: 'unreadable' } }],
  });
});
