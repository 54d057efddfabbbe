import { expect, test } from 'vitest';
import { changedFiles, namedFiles } from '../../../src/analysis/calls/changed-files.ts';
import { playScenario } from '../../../src/runs/play-scenario.ts';
import { calls, finish, recorded, step } from './tree-kit.js';

const counts = (files) =>
  files.map(({ path, added, removed, isPartial }) => `${path} +${added} -${removed}${isPartial ? ' at least' : ''}`);
const after = (input, outcome, output) =>
  changedFiles(
    recorded((main) => step(main, [calls('a', 'edit', input)], outcome, output)),
    0,
  );

const PATCH = `*** Begin Patch
*** Add File: new.txt
+one
+*** Add File: not a header
*** Update File: old.txt
*** Move to: moved.txt
@@ first
 kept
-gone
+come
@@
--- a rule
*** End of File
*** Delete File: lost.txt
*** End Patch
`;

test.each([
  ['an edit', { file_path: 'a', old_string: 'x\ny\nz', new_string: 'x\nY\nY2\nz' }, ['a +2 -1']],
  ['an edit as JSON text', '{"path":"a","old_str":"x\\r\\ny\\r\\n","new_str":"x\\n"}', ['a +0 -1']],
  ['an edit of every match', { path: 'a', old_string: 'x', new_string: 'y', replace_all: true }, ['a +1 -1 at least']],
  [
    'a multi-edit',
    {
      file_path: 'a',
      edits: [
        { old_string: 'p', new_string: 'q' },
        { old_string: 'r\ns', new_string: '' },
      ],
    },
    ['a +1 -3'],
  ],
  ['a write over unknown text', { file_path: 'a', content: '1\n2\n' }, ['a +2 -0 at least']],
  ['a patch', PATCH, ['new.txt +2 -0', 'moved.txt +1 -2', 'lost.txt +0 -0 at least']],
  ['a patch in an argument', { input: '*** Add File: b\r\n+1\r\n' }, ['b +1 -0']],
  [
    'a patch that a script applied',
    {
      changes: {
        a: { type: 'update', unified_diff: '--- a\n+++ a\n@@ -1,2 +1 @@\n-x\n-y\n+z\n' },
        b: { type: 'delete', content: '1\n2\n3\n' },
      },
    },
    ['a +1 -2', 'b +0 -3'],
  ],
  ['an unknown tool’s arguments', { path: 'a', line: 3 }, ['a +0 -0 at least']],
  ['broken arguments', '{"file_path":', []],
  ['no arguments', null, []],
])('%s', (_, input, expected) => expect(counts(after(input))).toEqual(expected));

test('a write that created its file is exact', () => {
  expect(counts(after({ path: 'a', content: '1' }, 'ok', 'File created successfully at: a'))).toEqual(['a +1 -0']);
});

test.each(['error', 'denied', 'returned'])('a call whose outcome is "%s" is not counted', (outcome) => {
  expect(after({ path: 'a', content: '1' }, outcome)).toEqual([]);
});

test('a turn has its own edits, with those of its code and subagents', () => {
  const edit = (id, path) => calls(id, 'edit', { path, old_string: 'x', new_string: 'y' });
  const log = recorded((main, builder) => {
    step(main, [edit('0', 'early')]);
    finish(main);
    main.reply([calls('1', 'run'), calls('2', 'task'), calls('3', 'read', { path: 'seen' }), edit('4', 'a')]);
    main.nestedCall('1', edit('5', 'a'));
    for (const id of '51234') main.result(id, [], 'ok');
    step(builder.thread({ role: 'subagent', startedBy: 2 }), [edit('6', 'b')]);
  });
  expect(counts(changedFiles(log, 0))).toEqual(['early +1 -1']);
  expect(counts(changedFiles(log, 1))).toEqual(['a +2 -2', 'b +1 -1']);
  expect(namedFiles(log, 1).map(({ path, during }) => `${path} ${during}`)).toEqual(['seen 3', 'a 4', 'a 1', 'b 2']);
});

test('a scenario’s snapshots catch shell edits, turn by turn', async () => {
  const played = await playScenario(
    JSON.stringify({
      version: 1,
      title: 'Letters',
      files: { 'letters.txt': [...'abcdefghijkl', ''].join('\n'), 'other.txt': 'same\n' },
      policy: { bash: 'allow' },
      turns: ["sed -i 's/[al]/X/' letters.txt", "sed -i 's/f/Y/' letters.txt"].map((command) => ({
        user: 'Change it.',
        replies: [{ calls: [{ bash: { command, description: 'Edit' } }] }, { say: 'Done.' }],
      })),
    }),
    'en',
  );
  expect(played.problems).toBeUndefined();
  const [run] = played.playable.runs;
  const signs = { same: '', added: '+', removed: '-' };
  const hunks = (turn) =>
    changedFiles(run, turn, run.disks).flatMap((file) =>
      file.hunks.map((hunk) => hunk.map(({ change, text }) => signs[change] + text).join(' ')),
    );
  expect(hunks(0)).toEqual(['-a +X b c d', 'i j k -l +X']);
  expect(hunks(1)).toEqual(['c d e -f +Y g h i']);
  expect(changedFiles(run, 0)).toEqual([]);
});
