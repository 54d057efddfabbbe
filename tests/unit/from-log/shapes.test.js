import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { diskFiles } from '../../../src/cli/disk-files.ts';
import { readFiles } from '../../../src/logs/read-files.ts';
import { choosableTurns } from '../../../src/runs/from-log/turns.ts';
import { addTurn, call, logOf, make, phrases, played, text, turnsOf } from './kit.js';

test.each(readdirSync('public/samples'))('%s keeps its requests, calls and failures', async (name) => {
  const [recording] = (await readFiles(diskFiles([name], 'public/samples'))).recordings;
  const { session } = await played(make(recording));
  const mainCalls = ({ calls, messages }) =>
    calls
      .filter(({ message }) => messages[message].thread === 0)
      .map(({ name, kind, outcome }) => [name, kind, outcome === 'error']);
  expect(mainCalls(session)).toEqual(mainCalls(recording.session));
  expect(session.threads[0].requests).toHaveLength(recording.session.threads[0].requests.length);
  expect(session.calls.every(({ basis }) => basis === 'recorded')).toBe(true);
  expect(session.usageBasis).toBe('estimated');
});

test('failed, denied and unanswered calls of one reply each say what happened', async () => {
  const made = make(
    logOf((main) => {
      main.user([...text('Go.'), { type: 'image', data: 'AAAA' }]);
      main.reply([{ type: 'thinking', text: 'Hm.' }, call('a'), call('b'), call('c')]);
      main.result('b', text('No.'), 'denied');
      main.result('a', text('Gone.'), 'error');
      main.endTurn('aborted');
    }),
  );
  const { session } = await played(made);
  expect(session.calls.map(({ outcome }) => outcome)).toEqual(['error', 'denied', 'ok']);
  const calls = [
    { Read: {}, recorded: 'Gone.', fails: true },
    { Read: {}, recorded: 'No.', fails: 'denied' },
    { Read: {}, recorded: phrases.noResult },
  ];
  expect(parse(made.yaml).turns).toEqual([
    {
      user: `Go.\n${phrases.image}`,
      replies: [{ think: 'Hm.', calls, outcome: 'denied', stopTurn: true }],
    },
  ]);
  expect(made.differences).toMatchObject({ images: 1, noResult: 1 });
});

test('a chosen turn that got no reply at all is listed as left out', () => {
  const recording = logOf((main) => {
    addTurn(main, {});
    main.user(text('Again.'));
    main.failedAttempt();
    main.endTurn('error');
  });
  expect(make(recording).differences.failedAttempts).toBe(1);
  expect(make(recording, { turns: [1] }).differences.failedAttempts).toBe(0);
});

test('a message or a compaction in the middle of a turn starts a new one, and an automatic turn goes with the last', async () => {
  const recording = logOf((main) => {
    const step = () => [main.reply([call('c')]), main.result('c', text('Same.'), 'ok')];
    main.user(text('One.'));
    step();
    main.user(text('Also this.'));
    step();
    main.history.replace(0, main.history.length, main.record('summary', text('So far.')));
    main.mark('compaction');
    main.reply(text('Done.'));
    main.startTurn();
    main.append('injected', text('A timer.'));
    [1, 2, 3].forEach(step);
    main.reply(text('Tick.'));
    main.endTurn('completed');
    addTurn(main, { user: 'Two.' });
  });
  expect(choosableTurns(recording.session)).toMatchObject([
    { number: 1, requests: 7 },
    { number: 2, requests: 2 },
  ]);
  const made = make(recording, { turns: [1] });
  expect(parse(made.yaml).turns).toMatchObject([
    { user: 'One.', replies: [{ caption: phrases.goesOn }] },
    { user: 'Also this.' },
    { compact: 'So far.', user: phrases.noPrompt },
    { user: phrases.noPrompt, context: ['A timer.'] },
  ]);
  // The harness adds no reminder of its own to a call that the log repeats.
  expect((await played(made)).sent('injected')).toEqual(text('A timer.'));
  expect(make(recording, { turns: [2] }).yaml).not.toMatch(/One|So far|timer/);
});

test('a prompt that got no reply joins the next only if its turn is chosen', () => {
  const recording = logOf((main) => {
    main.user(text('Wait.'));
    main.endTurn('aborted');
    addTurn(main, { user: 'Now.' });
  });
  expect(parse(make(recording).yaml).turns[0].user).toBe('Wait.\n\nNow.');
  expect(make(recording, { turns: [2] }).yaml).not.toContain('Wait');
  expect(make(recording, { turns: [1] })).toEqual({ ok: false, code: 'no-replies' });
});

test('odd names and arguments reach the model as the log has them', async () => {
  const names = ['bash', 'container.exec', 'container exec', '', '读', 'recorded', 'constructor', 'subagent', 'skill'];
  const given = [
    { replies: 1 },
    { title: { en: 'a', 'zh-hans': 'b' } },
    '*** Begin Patch',
    { a: [null, {}, [], 1.5, '“b”'] },
  ];
  const { calls } = await played(make(turnsOf(...names.map((name, index) => ({ name, given: given[index] })))));
  expect(calls.map(({ name }) => name).join(' ')).toBe(
    'bash container_exec container_exec_2 tool tool_2 recorded_2 constructor_2 subagent skill',
  );
  expect(calls.slice(0, 4).map((each) => each.arguments)).toEqual([
    JSON.stringify(given[0]),
    JSON.stringify(given[1]),
    ...given.slice(2),
  ]);
});

test('a long session is trimmed harder, and then says which turns to leave out', async () => {
  const long = (turns) => turnsOf(...Array(turns).fill({ result: 'some words\n'.repeat(900) }));
  expect(make(long(100)).differences.trimmed).toBe(100);
  const recording = long(400);
  const { code, lastFitting } = make(recording);
  expect(code).toBe('too-large');
  const upTo = (last) => make(recording, { turns: Array.from({ length: last }, (_, index) => index + 1) });
  await played(upTo(lastFitting));
  expect(upTo(lastFitting + 1).code).toBe('too-large');
}, 60_000);

test('one turn that is too long is cut short, and so is a reply with too many calls or arguments', async () => {
  const made = make(
    logOf((main) => {
      main.user(text('Go.'));
      const deep = JSON.parse(`${'['.repeat(60)}${']'.repeat(60)}`);
      const given = { deep, wide: Array(5000).fill('x') };
      main.reply(Array.from({ length: 25 }, (_, index) => call(`${index}`, 'Read', given)));
      for (let step = 0; step < 600; step++) main.reply([call('c')]);
    }),
  );
  expect(made.differences).toMatchObject({ extraCalls: 5, laterRequests: 601 - made.requests });
  expect(parse(made.yaml).turns[0].replies.at(-1).caption).toBe(phrases.unfinished);
  await played(made);
}, 60_000);
