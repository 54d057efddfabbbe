import { describe, expect, test } from 'vitest';
import { readFiles } from '../../../src/logs/read-files.ts';
import { fileOf, jsonLines } from '../logs/kit.js';
import * as claude from './claude-code-rows.js';
import * as codex from './codex-rows.js';
import { say } from './conversations.js';
import * as dsh from './dsh-rows.js';
import { orders, read, readOne } from './read.js';

const claudeLog = (id, input, rest) => claude.log(claude.exchange(id, input), { sessionId: id, prefix: id, ...rest });
const codexLog = (id, input, rest) => codex.log(codex.exchange(id, input, input), { id, ...rest });
const dshLog = (id, input) => dsh.log(dsh.exchange(id, input), { id });

describe('logs joined into one file', () => {
  async function sessionsIn(text) {
    const { recordings } = await readFiles([fileOf('all.jsonl', text)]);
    return recordings
      .map(({ session }) => [session.threads[0].requests.map((request) => request.inputTokens), session.notices])
      .sort();
  }
  const logs = [claudeLog('a', 10), codexLog('b', 20), dshLog('c', 30)];
  const more = [claudeLog('d', 40), codexLog('e', 50), dshLog('f', 60)];
  const inputs = [10, 20, 30, 40, 50, 60];

  test.each(orders([0, 1, 2]))('are read apart (order %#)', async (...order) => {
    const text = jsonLines(order.flatMap((tool) => [...logs[tool], ...more[tool]]));
    expect(await sessionsIn(text)).toEqual(inputs.map((input) => [[input], []]));
  });

  test('count once if they are there twice', async () => {
    expect(await sessionsIn(jsonLines([...logs, ...logs].flat()))).toEqual([10, 20, 30].map((input) => [[input], []]));
  });

  test('are each told of damage', async () => {
    const notices = [{ code: 'broken-lines', count: 1, firstLine: 1 }];
    const text = `oops\n${jsonLines([...logs, ...more].flat())}`;
    expect(await sessionsIn(text)).toEqual(inputs.map((input) => [[input], notices]));
  });

  const first = codex.exchange('one', 10, 10);
  const copied = [codex.line('session_meta', { id: 'parent' }), ...first];
  const fork = codex.log([...copied, ...codex.exchange('two', 20, 30)], { id: 'fork', startMs: 5e6 });

  test.each(orders([codex.log(first), fork]))('can be a Codex fork and its parent (order %#)', (...files) => {
    expect(read(files.flat()).map((session) => session.inputs())).toEqual([[10], [20]]);
  });
});

describe('a Claude Code resume that changes the session id', () => {
  const resumed = claude.log([
    ...claude.exchange('one', 10).map((line) => ({ ...line, sessionId: 'old' })),
    { type: 'progress', parentUuid: null },
    claude.user('two', { parentUuid: 'u1' }),
    claude.block('m', 'ok', 20),
  ]);

  test('keeps one session, with the subagents from before it', () => {
    const session = readOne(resumed, claude.agent('x', claude.exchange('look', 5), { sessionId: 'old' }));
    expect([session.inputs(), session.inputs(1)]).toEqual([[10, 20], [5]]);
  });

  test('keeps the warm-up that began under a discarded id', () => {
    const warmUp = claude.agent('w', [claude.user('Warmup', { sessionId: 'gone' }), claude.block('w', 'ready', 5)]);
    expect(readOne(resumed, warmUp).figures).toMatchObject({ requests: 2, auxiliaryRequests: 1 });
  });
});

describe('a Claude Code compaction', () => {
  const compacted = [
    ...claude.exchange('one', 10),
    ...claude.exchange('two', 20),
    { type: 'system', subtype: 'compact_boundary', parentUuid: null },
    claude.user('so far', { isCompactSummary: true }),
    ...claude.exchange('three', 15),
  ];

  test('is undone by a rewind to before it', () => {
    const session = readOne(
      claude.log([...compacted, claude.user('again', { parentUuid: 'u1' }), claude.block('m', 'ok', 21)]),
    );
    expect(session.sent(3)).toEqual(['user one', 'assistant re one', 'user again']);
  });

  test('counts in the parent only, when a fork starts from it', () => {
    const fork = claude.log([...compacted, ...claude.exchange('four', 25)], { sessionId: 'f' }).slice(4);
    const sessions = read(fork, claude.log(compacted));
    expect(sessions.map((session) => [session.inputs(), session.figures.compactions])).toEqual([
      [[10, 20, 15], 1],
      [[25], 0],
    ]);
    expect(sessions[1].sent(0)).toEqual(['summary so far', 'user three', 'assistant re three', 'user four']);
  });
});

describe('a Codex log without ordinals', () => {
  const { call, count, message, output, prompt } = codex;
  const work = [call('a'), count(100, 100), output('a'), message('assistant', 'done'), count(150, 250)];
  const rows = codex.log([...prompt('go'), ...work, codex.line('compacted', { message: 'so far' })]);

  test('reads the same with every line written twice', () => {
    expect(readOne(rows.flatMap((line) => [line, structuredClone(line)])).threads).toEqual(readOne(rows).threads);
  });

  test('says that a line is lost when a result has no call', () => {
    expect(readOne(rows.toSpliced(3, 1)).notices).toEqual([{ code: 'rows-missing', count: 1 }]);
  });

  test('does not count a request again because its first total had no input', () => {
    const lines = [...prompt('go'), call('a'), count(100, 100), output('a'), count(100, 100)];
    lines[3].payload.info.total_token_usage.input_tokens = null;
    const { figures, notices } = readOne(codex.log(lines));
    expect([figures.totalSent.value, notices]).toEqual([100, [{ code: 'usage-invalid', count: 1 }]]);
  });

  test.each(orders([rows.slice(0, -2), rows.slice(0, -1)]))('is read from the copy with the last usage', (...files) => {
    expect(readOne(...files).figures.totalSent).toEqual({ basis: 'reported', value: 250 });
  });
});

test('a turn whose start was cut off with the header is not taken for an automatic one', () => {
  const rows = codex.log([...codex.exchange('one', 10, 10), ...codex.exchange('two', 20, 30)]).slice(4);
  expect(readOne(rows).figures).toMatchObject({ turns: 1, automaticTurns: 0, requests: 2 });
});

test('saved requests of one conversation each keep their usage', () => {
  const history = [say('user', 'one'), say('assistant', 'ok'), say('user', 'two')];
  const saved = (length, tokens) => [
    {
      request: { messages: history.slice(0, length) },
      response: { choices: [{ message: say('assistant', 'ok') }], usage: { prompt_tokens: tokens } },
    },
  ];
  expect(readOne(saved(1, 100), saved(3, 130)).figures.totalSent).toEqual({ basis: 'reported', value: 230 });
});

test('the resend factor stays within the number of requests when inputs shrink little by little', () => {
  const { figures } = readOne(claude.log([100, 75, 55, 40].flatMap((input) => claude.exchange(`n${input}`, input))));
  expect(figures.resendFactor).toEqual({ basis: 'estimated', value: 2.7 });
});
