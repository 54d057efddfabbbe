import { describe, expect, test } from 'vitest';
import { beatsOf } from '../../../src/analysis/playback/beats.ts';
import { clockOf, replayStatus } from '../../../src/analysis/playback/replay.ts';
import { keyOf } from '../../../src/analysis/tree/tree-nodes.ts';
import { depthOf, headingOf, nodesWith, placeOf, rowsOf, workOf } from '../../../src/analysis/tree/tree-rows.ts';
import { searchExcerpt, searchRows } from '../../../src/analysis/tree/tree-search.ts';
import { Tree } from '../../../src/analysis/tree/tree.ts';
import { calls, finish, recorded, says, step, thinks } from './tree-kit.js';

const viewOf = (level, opened = [], progress) => ({
  level,
  chosen: new Map(opened.map((key) => [key, true])),
  progress,
});
const WORK = keyOf('work', 0);

function outline({ session, content }, view) {
  const tree = new Tree(session);
  return rowsOf(tree, view).map((node) => {
    const names = {
      group: () => `[${node.kind} ${headingOf(tree, node, view).tense}]`,
      call: () => session.calls[node.id].name,
      message: () => content.parts[node.id].find((part) => part.type === 'text').text,
    };
    return '  '.repeat(depthOf(node, view.level)) + (names[node.type]?.() ?? node.type);
  });
}

const repair = recorded((main) => {
  main.setHead('system', [says('Be brief.')]);
  main.user([says('Fix it.')]);
  main.append('injected', [says('It is Monday.')]);
  step(main, [thinks('Look first.'), calls('a', 'read'), calls('b', 'read')]);
  step(main, [calls('c', 'read'), calls('d', 'grep')]);
  step(main, [thinks('Found it.'), says('Editing.'), calls('e', 'edit')], 'denied');
  step(main, [calls('f', 'bash')], 'error');
  main.reply([thinks('Give up.'), says('I could not.')]);
  main.endTurn('completed');
});

describe('rows', () => {
  test('a finished turn folds to its answer', () => {
    expect(outline(repair, viewOf('detailed'))).toEqual(['turn', 'Fix it.', 'work', 'I could not.', 'footer']);
  });

  test('neighbours of one kind share a heading, which never claims what did not happen', () => {
    expect(outline(repair, viewOf('compact', [WORK])).slice(3, -2)).toEqual([
      '  [context done]',
      '  [read done]',
      '  [search done]',
      '  [thinking done]',
      '  Editing.',
      '  [edit tried]',
      '  [command done]',
      '  [thinking done]',
    ]);
  });

  test('fully expanded has every row and no heading', () => {
    expect(outline(repair, viewOf('expanded')).map((line) => line.trim())).toEqual([
      ...['turn', 'Fix it.', 'work', 'Be brief.', 'It is Monday.', 'thinking', 'read', 'read', 'read', 'grep'],
      ...['thinking', 'Editing.', 'edit', 'bash', 'thinking', 'I could not.', 'footer'],
    ]);
  });

  test('each level adds to a heading', () => {
    const tree = new Tree(repair.session);
    const reads = rowsOf(tree, viewOf('compact', [WORK])).find((node) => node.kind === 'read');
    const shown = (level) => {
      const { detail, thinking, tally } = headingOf(tree, reads, viewOf(level));
      return [tally.calls, detail?.id, thinking?.id];
    };
    expect(['compact', 'standard', 'detailed'].map(shown)).toEqual([
      [3, undefined, undefined],
      [3, 2, undefined],
      [3, 2, 3],
    ]);
    expect(workOf(tree, reads.parent, viewOf('compact'))).toMatchObject({ steps: 5, calls: 6, error: 1, denied: 1 });
  });

  test('a turn that the log leaves running stays open, and an automatic one has no prompt', () => {
    const running = recorded((main) => {
      main.startTurn();
      main.reply([calls('a', 'bash')]);
    });
    expect(outline(running, viewOf('standard'))).toEqual(['turn', 'work', '  [command running]', 'footer']);
  });

  test('calls made by code and by a subagent nest under the call that ran them', () => {
    const nested = recorded((main, builder) => {
      main.user([says('Go.')]);
      main.reply([calls('a', 'run'), calls('b', 'task')]);
      main.nestedCall('a', calls('a1', 'read'));
      main.result('a1', [says('text')], 'ok');
      main.result('a', [says('ran')], 'ok');
      main.result('b', [says('reported')], 'ok');
      finish(main);
      const helper = builder.thread({ role: 'subagent', startedBy: 1 });
      helper.user([says('Help.')]);
      step(helper, [calls('c', 'edit')]);
      builder.thread({ role: 'auxiliary', purpose: 'title' }).reply([says('A title')]);
    });
    expect(outline(nested, viewOf('expanded'))).toEqual([
      ...['turn', 'Go.', 'work', '  run', '    read', '  task', '    thread', '      Help.', '      edit'],
      ...['Done.', 'files', 'footer', 'afterwards', '  thread', '    A title'],
    ]);
    expect(outline(nested, viewOf('compact', [WORK])).slice(3, 5)).toEqual(['  [code done]', '  [subagent done]']);
  });

  test('inherited history and what lies between or after turns is not lost', () => {
    const forked = recorded((main) => {
      main.inheriting = true;
      main.user([says('Old.')]);
      main.inheriting = false;
      main.append('summary', [says('Before.')]);
      main.user([says('New.')]);
      finish(main);
      main.append('summary', [says('After.')]);
    });
    expect(outline(forked, viewOf('expanded'))).toEqual([
      ...['inherited', '  Old.', 'turn', 'New.', 'work', '  Before.', 'Done.', 'footer', 'afterwards', '  After.'],
    ]);
  });

  test('calls nested 20,000 deep do not overflow the stack', () => {
    const { session } = recorded((main) => {
      main.reply([calls('0', 'run')]);
      for (let depth = 1; depth < 20_000; depth++) main.nestedCall(`${depth - 1}`, calls(`${depth}`, 'run'));
    });
    expect(rowsOf(new Tree(session), viewOf('expanded')).filter(({ type }) => type === 'call')).toHaveLength(20_000);
  });

  test('a place is kept by the row itself, a fold that hides it, or a heading’s first member', () => {
    const tree = new Tree(repair.session);
    const [expanded, headings] = [rowsOf(tree, viewOf('expanded')), rowsOf(tree, viewOf('compact', [WORK]))];
    const grep = expanded[9];
    expect(placeOf(expanded, grep)).toBe(9);
    expect(placeOf(headings, grep)).toBe(5);
    expect(placeOf(expanded, headings[5])).toBe(9);
    expect(placeOf(rowsOf(tree, viewOf('compact')), grep)).toBe(2);
  });
});

describe('search', () => {
  const log = recorded((main) => {
    main.user([says('Where is the TOTAL (in cents)?')]);
    step(main, [thinks('The total\n  is low.'), calls('a', 'read', '{"path":"C:\\\\src\\\\\\u9810\\u7b97.js"}')]);
    step(main, [calls('b', 'bash'), calls('c', 'grep', { pattern: 'say "hi"' })], 'ok', `${'x'.repeat(99)} subtotal`);
    finish(main);
  });
  const found = (query) =>
    nodesWith(new Tree(log.session), new Set(searchRows(log, query))).map(({ type, id }) => `${type} ${id}`);

  test.each([
    ['total', ['message 0', 'thinking 1', 'call 1', 'call 2']],
    ['(in cents)?', ['message 0']],
    [' total is ', ['thinking 1']],
    ['C:\\src\\預算', ['call 0']],
    ['"hi"', ['call 2']],
    ['.*', []],
    ['  ', []],
  ])('%j is found as plain text, in reading order', (query, rows) => expect(found(query)).toEqual(rows));

  test('an excerpt shows the match as it was written', () => {
    expect(searchExcerpt(log, 'total', keyOf('message', 0))).toEqual(['Where is the ', 'TOTAL', ' (in cents)?']);
    expect(searchExcerpt(log, 'total', keyOf('call', 1))).toEqual([`…${'x'.repeat(56)} sub`, 'total', '']);
  });
});

describe('replay', () => {
  const log = recorded((main) => {
    main.user([says('Go.')], { timeMs: 10_000 });
    main.reply([calls('a', 'bash'), calls('b', 'read')], { startMs: 10_500, endMs: 13_000 });
    main.result('b', [says('quick')], 'ok', { timeMs: 14_000 });
    main.result('a', [says('slow')], 'ok', { timeMs: 70_000 });
    main.reply([says('Done.')], { startMs: 71_000, endMs: 75_000 });
    main.endTurn('completed', 75_200);
  });
  const beats = beatsOf(log.session);
  const statusAt = (step) => replayStatus(log.session, beats[step]);

  test('the clock is the log’s own, and does not go back for calls that ran side by side', () => {
    expect(clockOf(log.session, beats).map((ms) => ms / 1000)).toEqual([
      0, 0.5, 0.5, 3, 3, 60, 60, 60, 60, 60, 61, 61, 65, 65.2,
    ]);
  });

  test('a log without times has no clock', () => {
    expect(new Set(clockOf(repair.session, beatsOf(repair.session)))).toEqual(new Set([undefined]));
  });

  test('the status follows the beat', () => {
    expect(beats.map((_, step) => statusAt(step).activity)).toEqual([
      ...['starting', 'thinking', 'thinking', 'command', 'command', 'command', 'command', 'read', 'read', 'read'],
      ...['thinking', 'thinking', 'replying', 'ended'],
    ]);
  });

  test('the turn shows only what has happened', () => {
    const rowsAt = (step) => outline(log, viewOf('standard', [], statusAt(step).progress)).slice(3);
    expect(rowsAt(2)).toEqual([]);
    expect(rowsAt(4)).toEqual(['  [command running]', '  [read running]']);
    expect(rowsAt(7)).toEqual(['  [command done]', '  [read running]']);
    expect(rowsAt(12)).toEqual(['  [command done]', '  [read done]', '  Done.']);
    expect(rowsAt(13)).toEqual(['Done.', 'footer']);
  });
});
