import { describe, expect, test } from 'vitest';
import { circlesOf } from '../../../src/analysis/findings/circles/circles.ts';
import { answer, micro, pricing, record, say, text, used } from './answers-kit.js';
import { call, found, repeats, steps, TEST } from './circles-kit.js';

const READ = call('read', { path: 'a' });
const edit = (to, outcome) => call('edit', { to }, 'edited', outcome);

describe('a circle', () => {
  test('is the same call again with nothing changed, and the rest of the turn is its cost', () => {
    const result = found(READ, TEST, TEST, TEST, TEST);
    expect(repeats(result)).toEqual([[1, 2, 3, 4]]);
    const [{ stopAfter, rest, recovered }] = result.circles;
    expect([stopAfter, rest.requests, rest.tokens, micro(rest.dollars), recovered]).toEqual([
      2,
      3,
      3000,
      37_500,
      false,
    ]);
  });

  const timed = (ms) =>
    call(
      'command',
      `{"description":"Try ${ms}", "command":"npm test"}`,
      `2 failed\nduration_ms ${ms}.5\nWall time: ${ms} seconds`,
    );
  const [failed, other] = [edit('x', 'error'), call('command', { command: 'node a' })];
  test.each([
    ['other timings and remarks', [timed(1), timed(22), timed(3)], [[0, 1, 2]]],
    ['reads in between', [TEST, READ, TEST, call('read', { path: 'b' }), TEST], [[0, 2, 4]]],
    ['edits that fail', [TEST, edit('x', 'error'), TEST, edit('y', 'denied'), TEST], [[0, 2, 4]]],
    ['one failing edit', [failed, failed, failed], [[0, 1, 2]]],
    ['two commands in turn', [TEST, other, TEST, other, TEST, other], [[1, 3, 5]]],
  ])('is found through %s', (_, list, expected) => expect(repeats(found(...list))).toEqual(expected));

  const sed = (script) => call('command', { command: `sed -i ${script} a` });
  const wait = call('command', { command: 'sleep 30; gh run view' }, 'running');
  const interject = (main) => main.user(text('Try now.'));
  test.each([
    ['test, edit, test', [TEST, edit('x'), TEST, edit('y'), TEST, edit('x'), TEST]],
    ['edits through the shell', [TEST, sed('x'), TEST, sed('y'), TEST]],
    ['results that differ', ['3', '2', '1'].map((result) => ({ ...TEST, result }))],
    ['waiting for a job', [wait, wait, wait]],
    ['calls of one reply', [[READ, READ, READ]]],
    ['a person’s word in between', [TEST, interject, TEST, interject, TEST]],
    ['reading again after a compaction', [READ, (main) => main.mark('compaction'), READ]],
    ['separate turns', [TEST, (main) => [answer(main, used(9, 0)), say(main)], TEST]],
  ])('is not %s', (_, list) => expect(found(...list)).toEqual({ circles: [], secondLooks: [], emptyTurns: [] }));

  test('is not one second look, nor does it begin at one', () => {
    expect(found(READ, READ)).toMatchObject({ circles: [], secondLooks: [{ stopAfter: 1 }] });
    expect(found(READ, READ, TEST, TEST, TEST, edit('x')).circles).toMatchObject([{ stopAfter: 3, recovered: true }]);
  });
});

test('a turn ends with nothing if it was stopped, failed or fell silent, but not if it is still running', () => {
  const { emptyTurns } = circlesOf(
    record((main) => {
      for (const [end, list] of [
        ['aborted', [edit('x'), READ]],
        ['error', [() => main.failedAttempt()]],
        ['completed', [() => answer(main, used(500, 0), '')]],
        ['completed', []],
        ['open', [READ]],
      ]) {
        say(main);
        steps(main, list);
        main.endTurn(end);
      }
    }),
    pricing,
  );
  expect(emptyTurns.map(({ turn, end, spend, changedFiles }) => [turn, end, spend.tokens, changedFiles])).toEqual([
    [0, 'aborted', 2000, true],
    [2, 'completed', 500, false],
    [1, 'error', 0, false],
  ]);
});
