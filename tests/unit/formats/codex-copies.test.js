import { describe, expect, test } from 'vitest';
import { call, count, event, exchange, line, log, message, output, prompt, record, task } from './codex-rows.js';
import { orders, read } from './read.js';

/** The input of every request in any session, with "none" for one that has no usage. */
const billed = (...files) =>
  read(...files)
    .flatMap(({ threads }) => threads.flatMap(({ requests }) => requests))
    .map(({ usage }) => usage?.uncachedInput ?? 'none')
    .sort();

const header = (id) => line('session_meta', { id });
const handover = (id) => output(id, 'You are the newly spawned agent.');
const receipt = (id, agent_id) => output(id, JSON.stringify({ agent_id }));
const spawn = (id) => [message('assistant', `Starting ${id}.`), call(id, 'spawn_agent')];
const child = (id, parent, lines, startMs) =>
  log([header(parent), ...lines], { id, parent_thread_id: parent, forked_from_id: parent, startMs });

const opening = [...exchange('one', 10, 10), event('task_started'), ...prompt('two')];
const untilB = [...opening, ...spawn('x')];
const untilC = [...untilB, count(20, 30), receipt('x', 'b'), ...spawn('y')];
const parentLines = [...untilC, count(30, 60), receipt('y', 'c'), event('task_complete')];
const parent = log(parentLines);

describe.each([
  ['with the usage of the spawning reply', [count(20, 30)], [count(30, 60)], [10, 20, 30]],
  ['before the usage of the spawning reply', [], [], [10, 20]],
])('subagents that copied their parent %s', (_, usageOfX, usageOfY, copied) => {
  const copyOfB = [...untilB, ...usageOfX, handover('x')];
  const b = child('b', 'parent', [...copyOfB, ...exchange('north', 41, 71)], 2e6);
  const c = child('c', 'parent', [...untilC, ...usageOfY, handover('y'), ...exchange('south', 42, 102)], 3e6);

  test('count only their own work beside it', () => {
    for (const files of orders([parent, b, c])) expect(billed(...files)).toEqual([10, 20, 30, 41, 42]);
    expect(read(parent, b, c)[0].notices).toEqual([]);
  });

  test('count what they copied once without it, and say so', () => {
    for (const files of orders([b, c])) expect(billed(...files)).toEqual([...copied, 41, 42]);
    expect(read(b, c)[0].notices).toEqual([{ code: 'fork-alone' }, { code: 'parent-missing' }]);
  });

  test('count it once beside a fork of the parent', () => {
    const fork = log([header('parent'), ...parentLines, ...exchange('more', 50, 110)], { id: 'f', startMs: 9e6 });
    expect(billed(b, c, fork)).toEqual([10, 20, 30, 41, 42, 50]);
  });

  test('count once when one of them has a subagent, whichever files are given', () => {
    const untilD = [...copyOfB, event('task_started'), ...prompt('north'), ...spawn('z'), count(41, 71)];
    const middle = child('b', 'parent', [...untilD, receipt('z', 'd')], 2e6);
    const d = child('d', 'b', [header('parent'), ...untilD, handover('z'), ...exchange('dig', 43, 114)], 4e6);
    expect(billed(parent, middle, d)).toEqual([10, 20, 30, 41, 43]);
    expect(billed(parent, d)).toEqual([10, 20, 30, 41, 43]);
    expect(billed(middle, d, c)).toEqual([...copied, 41, 42, 43]);
  });
});

test('two subagents with the same task and the same usage both count', () => {
  const lines = [...untilB, count(20, 30), handover('x'), ...exchange('same', 41, 71)];
  const twins = ['b', 'c'].map((id) => child(id, 'parent', lines, 2e6));
  expect(billed(...twins)).toEqual([10, 20, 41, 41]);
  expect(billed(parent, ...twins)).toEqual([10, 20, 30, 41, 41]);
});

test.each([
  ['its words and its usage', ({ payload }) => !payload.call_id, [10, 20, 41]],
  ['its words alone', ({ payload }) => !payload.call_id && !payload.info, [41]],
])('a copy that keeps only %s is known', (_, isKept, alone) => {
  const b = child('b', 'parent', [...untilC.filter(isKept), ...exchange('north', 41, 71)], 2e6);
  expect([billed(parent, b), billed(b)]).toEqual([[10, 20, 30, 41], alone]);
});

test('a copy is known by the running total where its parent also has usage records', () => {
  const reply = [...prompt('one'), message('assistant', 'ok')];
  const recorded = log(task(...reply, record('r', 10), count(10, 10)));
  const b = child('b', 'parent', [...task(...reply, count(10, 10)), ...exchange('north', 41, 51)], 2e6);
  expect(billed(recorded, b)).toEqual([10, 41]);
});

test('a copy that was written within a millisecond is not taken for a second file', () => {
  const lines = [...exchange('one', 10, 10), header('parent'), ...exchange('north', 41, 51)];
  const b = child('b', 'parent', lines, 2e6).map((row) => ({ ...row, timestamp: new Date(2e6).toJSON() }));
  expect(billed(parent, b)).toEqual([10, 20, 30, 41]);
});
