import { describe, expect, test } from 'vitest';
import { runHarness } from '../../../src/machines/harness.ts';
import { parseScenario } from '../../../src/scenario/format/parse.ts';
import { testRunner } from '../../../src/scenario/sandbox/run-tests.ts';
import { Simulation } from '../../../src/scenario/engine/simulation.ts';
import { sum } from '../../../src/session/lookup.ts';
import { carriedBy } from '../../../src/session/spans.ts';
import { DONE, firstRun, oneTurn, playable, problemsOf, textsOf, yamlOf } from '../scenario/support.js';

const files = { a: 'x\n', b: 'y\n' };
const READ = { calls: [{ read: 'a' }] };
const edit = { file_path: 'a', old_string: 'x', new_string: 'z' };
const EDIT = { calls: [{ edit }], ifDenied: [{ say: 'Not changed.' }] };

const kindsIn = ({ session }, request, thread = 0) =>
  carriedBy(session.threads[thread], request)
    .map(({ message }) => session.messages[message].kind)
    .join(' ');
const hitsOf = ({ session }) => session.threads[0].requests.map(({ usage }) => usage.cacheRead);

test('anyone can play the model: it sees only the request, and the real tools answer', async () => {
  const { scenario } = parseScenario(yamlOf(oneTurn([DONE], { files, policy: { edit: 'ask' } })), 'en');
  const simulation = new Simulation(scenario, { runTests: testRunner() });
  const prompts = [{ user: 'Go.' }];
  const replies = [
    { calls: [{ name: 'read', arguments: '{"file_path":"a"}' }] },
    {},
    { calls: [{ name: 'edit', arguments: edit }] },
    { text: 'Done.' },
  ];
  const seen = [];
  await runHarness(simulation, {
    person: { nextPrompt: async () => prompts.shift() },
    model: { reply: async ({ blocks }) => (seen.push(blocks.at(-1).text), replies.shift()) },
    approver: () => new Promise((resolve) => setTimeout(resolve, 1, 'allow')),
  });
  // The empty reply is retried with the same request.
  expect(seen).toEqual(['Go.', expect.stringContaining('1: x'), seen[1], expect.stringContaining('updated')]);
  expect(simulation.environment.workspace.files.get('a')).toBe('z\n');
});

test('parallel calls share one further request, whose input is the sum of its blocks', async () => {
  const replies = [
    { think: 'Both.', calls: [{ read: 'a' }, { read: 'b' }] },
    { ...DONE, caption: 'The end.' },
  ];
  const run = await firstRun({ files, turns: [{ user: 'Go.', context: 'Notes.', replies }] });
  const { messages, threads } = run.session;
  expect(kindsIn(run, 1)).toBe('system tools user injected assistant result result');
  expect(threads[0].requests.map(({ messagesSent }) => messagesSent)).toEqual([3, 6]);
  expect(threads[0].requests[1].inputTokens).toBe(sum(messages.slice(0, 7), ({ tokens }) => tokens));
  expect([messages[4].hasThinking, run.touched, run.captions]).toEqual([true, [['a'], ['b']], { 1: 'The end.' }]);
});

describe('permission', () => {
  test('allow, ask and deny act when the call would run', async () => {
    const { runs } = await playable(oneTurn([READ, EDIT, DONE], { files, switches: { edit: ['ask', 'deny'] } }));
    const facts = (run) => [
      run.session.calls[1].outcome,
      run.session.calls[1].approval,
      run.disks.length,
      textsOf(run, 'assistant').at(-1),
    ];
    expect(runs.map(facts)).toEqual([
      ['ok', undefined, 2, 'Done.'],
      ['ok', 'allowed', 2, 'Done.'],
      ['denied', 'rejected', 1, 'Not changed.'],
      ['denied', undefined, 1, 'Not changed.'],
    ]);
  });

  test('every combination of answers is played once', async () => {
    const twice = { calls: [{ read: 'a' }, { read: 'b' }], ifDenied: [DONE] };
    const { runs } = await playable(oneTurn([twice, DONE], { files, policy: { read: 'ask' } }));
    expect(runs.map(({ choices }) => choices.answers.join())).toEqual([
      'allow,allow',
      'allow,deny',
      'deny,allow',
      'deny,deny',
    ]);
  });

  test('an allowed call can still fail', async () => {
    const run = await firstRun(oneTurn([{ ...EDIT, ifFailed: [DONE] }, DONE], { files, policy: { edit: 'ask' } }));
    expect([run.session.calls[0].approval, run.errorCodes]).toEqual(['allowed', { 0: 'FS_NOT_OBSERVED' }]);
  });

  test('under a read-only sandbox the model must ask, and approval covers one call', async () => {
    const asking = {
      ...EDIT,
      calls: [{ edit: { ...edit, sandbox_permissions: 'workspace-write', justification: 'A fix.' } }],
    };
    const blocked = { calls: [{ edit }], outcome: 'denied' };
    const { runs } = await playable(oneTurn([READ, blocked, asking, blocked, DONE], { files, sandbox: 'read-only' }));
    expect(runs[0].errorCodes).toEqual({ 1: 'FS_SANDBOX_DENIED', 3: 'FS_SANDBOX_DENIED' });
    expect(runs[0].disks[1].after).toBe(2);
    expect(textsOf(runs[1], 'result').at(-1)).toBe(
      'Error: the user rejected escalating this operation to "workspace-write"',
    );
  });

  test('a continuation can end the session, so that later turns do not build on a refused edit', async () => {
    const refusable = { ...EDIT, ifDenied: [{ ...DONE, endSession: true }] };
    const turns = [...oneTurn([READ, refusable, DONE]).turns, { user: 'More.', replies: [DONE] }];
    const { runs } = await playable({ files, policy: { edit: 'ask' }, turns });
    expect(runs.map(({ session }) => session.turns.length)).toEqual([2, 1]);
  });
});

test('the third, fifth and eighth identical call in a row bring a reminder, and block nothing', async () => {
  const run = await firstRun(oneTurn([...Array(8).fill(READ), { ...READ, stopTurn: true }], { files }));
  expect(textsOf(run, 'injected').map((text) => /\d+/.exec(text)[0])).toEqual(['3', '5', '8']);
  expect(kindsIn(run, 3)).toMatch(/assistant result injected$/);
  expect([run.session.calls.length, run.session.turns[0].end]).toEqual([9, 'aborted']);
  const varied = await firstRun(oneTurn([READ, READ, { calls: [{ read: 'b' }] }, READ, DONE], { files }));
  expect(textsOf(varied, 'injected')).toEqual([]);
});

test.each([
  [[429, 503, 500, 500, 500], [DONE], 'completed'],
  [[500, 500, 500, 500, 500, 500], [], 'error'],
  [[402], [], 'error'],
])('provider errors %j', async (statuses, rest, end) => {
  const errors = statuses.map((httpError) => ({ httpError }));
  const { session } = await firstRun(oneTurn([...errors, ...rest]));
  expect([session.threads[0].failedAttempts.length, session.turns[0].end]).toEqual([statuses.length, end]);
  expect(await problemsOf(oneTurn([...errors, ...rest, DONE]))).toMatchObject([{ code: 'reply-after-end' }]);
});

describe('between turns', () => {
  const system = 'Work with care. '.repeat(100);
  const twoTurns = (second) =>
    firstRun({ system, files, turns: [...oneTurn([READ, DONE]).turns, { user: 'More.', replies: [DONE], ...second }] });

  test('the cache holds the last request, until it expires', async () => {
    const run = await twoTurns({ pause: '59m' });
    const previous = run.session.threads[0].requests[1].inputTokens;
    expect(hitsOf(run)[2]).toBe(previous - (previous % 64));
    expect(hitsOf(await twoTurns({ pause: '61 min' }))[2]).toBe(0);
  });

  test('a changed system prompt breaks the cache where it changes', async () => {
    const late = await twoTurns({ system: `${system}Today is Monday.` });
    const systemTokens = late.session.messages[0].tokens;
    expect(hitsOf(late)[2]).toBe(Math.floor((systemTokens - 1) / 64) * 64);
    expect(hitsOf(await twoTurns({ system: `Today is Monday. ${system}` }))[2]).toBe(0);
  });

  test('a summary is an auxiliary request that carries the whole history', async () => {
    const run = await twoTurns({ compact: 'We read a.' });
    const [main, summary] = run.session.threads;
    expect([summary.purpose, main.marks]).toEqual(['summary', [{ kind: 'compaction', before: 2 }]]);
    expect(kindsIn(run, 0, 1)).toBe('system tools user assistant result assistant injected');
    expect(kindsIn(run, 2)).toBe('system tools summary user');
    expect(textsOf(run, 'summary')[0]).toContain('We read a.');
  });
});

test('a title is asked for once, with no tools, and delays nothing', async () => {
  const turns = [...oneTurn([DONE]).turns, ...oneTurn([DONE]).turns];
  const [named, plain] = [await firstRun({ turns, sessionTitle: 'Named' }), await firstRun({ turns })];
  expect([named.content.title, named.session.threads.length, kindsIn(named, 0, 1)]).toEqual([
    'Named',
    2,
    'system user',
  ]);
  expect(named.session.turns[1].endMs).toBe(plain.session.turns[1].endMs);
});

test('a subagent starts afresh, cannot ask, and hands back only its answer', async () => {
  const subagent = { description: 'Try', prompt: 'Edit a.', replies: [READ, EDIT, DONE] };
  const setting = { files, tools: ['read', 'edit', 'subagent'], policy: { edit: 'ask' } };
  const { runs } = await playable(oneTurn([{ calls: [{ subagent }] }, DONE], setting));
  const [run] = runs;
  expect(runs).toHaveLength(1);
  expect(run.session.threads[1]).toMatchObject({ role: 'subagent', startedBy: 0 });
  expect([kindsIn(run, 0, 1), kindsIn(run, 1)]).toEqual(['system tools user', 'system tools user assistant result']);
  expect(run.session.calls[2]).toMatchObject({ outcome: 'denied', approval: 'unavailable' });
  expect([textsOf(run, 'result').at(-1), run.touched]).toEqual(['Not changed.', [[], ['a'], []]]);
});
