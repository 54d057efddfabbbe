import { describe, expect, test } from 'vitest';
import { call, found, shell, TEST, times, verdict } from './circles-kit.js';

const edit = (input) => call('edit', input, 'Edited');
const replace = (old_string, new_string, file_path = '/w/src/a.js') => edit({ file_path, old_string, new_string });
const write = (content) => edit({ file_path: '/w/src/a.js', content });
const patchText = (from, to) => `*** Begin Patch\n*** Update File: a.js\n@@\n start\n-${from}\n+${to}\n*** End Patch\n`;
const [FIX, UNDO] = [replace('a - b', 'a + b'), replace('a + b', 'a - b')];

test('an edit that is made and reverted four times is a circle from when it is first made again', () => {
  const [circle] = found(...times(4, () => [FIX, TEST, UNDO, TEST])).circles;
  expect(circle).toMatchObject({
    repeats: [{ isUndoing: true, requests: [2, 4, 6, 8, 10, 12, 14] }],
    stopAfter: 4,
    recovered: false,
  });
});

describe('files that keep coming back are a circle', () => {
  const recorded = (from, to) => ({
    changes: { 'a.js': { type: 'update', unified_diff: `@@ -1 +1 @@\n-${from}\n+${to}\n` } },
  });
  test.each([
    ['replacements', replace],
    ['whole files', (_, to) => write(to)],
    ['lists of edits', (oldText, newText) => edit({ path: 'a.js', edits: [{ oldText, newText }] })],
    ['patches', (from, to) => edit(patchText(from, to))],
    ['patches through the shell', (from, to) => shell(['apply_patch', patchText(from, to)])],
    ['patches in a here-document', (from, to) => shell(`apply_patch <<'EOF'\n${patchText(from, to)}EOF`)],
    ['recorded changes', (from, to) => edit(recorded(from, to))],
  ])('in %s', (_, change) => {
    expect(verdict(times(3, () => [change('one', 'two'), change('two', 'one')]))).toBe('circle');
    expect(verdict(times(3, () => [change('one', 'two'), change('two', 'six'), change('six', 'one')]))).toBe('circle');
    expect(verdict(times(9, (n) => [change(`v${n}`, `v${n + 1}`), TEST]))).toBe('nothing');
  });

  test.each([
    ['with no test between', times(2, () => [FIX, UNDO])],
    [
      'with other text quoted around the change',
      times(2, () => [replace('x = a - b', 'x = a + b'), replace('a + b;\n}', 'a - b;\n}')]),
    ],
    ['as a line added and removed', times(2, () => [replace('go();\n', 'log();\ngo();\n'), replace('log();\n', '')])],
    ['as a line removed and added', times(3, () => [replace('log();\n', ''), replace('go();\n', 'log();\ngo();\n')])],
    ['over two files', times(2, () => [FIX, replace('1', '2', 'b.js'), UNDO, replace('2', '1', 'b.js')])],
    ['by an edit and a whole file', times(3, () => [FIX, write('return a - b;')])],
    ['by git', times(3, () => [FIX, TEST, shell('git checkout -- src/a.js')])],
    [
      'by git, after other edits each time',
      times(3, (n) => [replace('a - b', `a * ${n}`), TEST, shell('git restore .')]),
    ],
    ['by a copy', times(4, () => [FIX, TEST, shell('cp a.bak src/a.js')])],
    [
      'whatever the tests say',
      times(3, (n) => [FIX, { ...TEST, result: `${n} a` }, UNDO, { ...TEST, result: `${n} b` }]),
    ],
    [
      'after other edits that end in the same failure',
      times(3, (n) => [replace('a - b', `a * ${n}`), TEST, replace(`a * ${n}`, 'a - b')]),
    ],
    ['when the same text is written again', times(3, () => [write('same'), TEST])],
  ])('%s', (_, list) => expect(verdict(list)).toBe('circle'));
});

const threeEdits = times(3, (n) => replace(`old ${n}`, `new ${n}`));
const threeUndos = times(3, (n) => replace(`new ${2 - n}`, `old ${2 - n}`));

test.each([
  ['one change of mind', [FIX, TEST, UNDO, replace('a - b', 'a * b'), TEST]],
  ['one undo of several edits', [...threeEdits, TEST, ...threeUndos]],
  [
    'logging that is removed after each fix',
    times(4, (n) => [
      replace('go();', 'log();go();'),
      TEST,
      replace('log();go();', 'go();'),
      replace(`bug ${n}`, `fix ${n}`),
    ]),
  ],
  [
    'a switch that is flipped around fixes made in the shell',
    times(4, (n) => [FIX, UNDO, shell(`sed -i s/${n}/x/ b.js`)]),
  ],
  ['moving functions', times(4, (n) => [replace(`f${n}() {}\n`, ''), replace('// end', `f${n}() {}\n// end`)])],
  ['the same edit in several files', times(4, (n) => [replace('var', 'let', `${n}.js`), TEST])],
  ['the same patch at several places', times(4, () => edit(patchText('var', 'let')))],
  ['adding the same line again', times(4, () => [replace('// end', 'row();\n// end'), TEST])],
  [
    'opposite changes at different places',
    times(4, (n) => [replace(`on${n} = false`, `on${n} = true`), replace(`off${n} = true`, `off${n} = false`)]),
  ],
  [
    'restoring another file',
    times(4, (n) => [replace(`bug ${n}`, `fix ${n}`), shell('git checkout package-lock.json')]),
  ],
  [
    'adding notebook cells',
    times(4, () => edit({ notebook_path: 'a', cell_id: '1', edit_mode: 'insert', new_source: 'x' })),
  ],
])('%s is progress', (_, list) => expect(verdict(list)).toBe('nothing'));

test.each([
  [
    'undoing a fix to see the test fail, and redoing it',
    [...threeEdits, TEST, ...threeUndos, TEST, ...threeEdits, TEST],
  ],
  [
    'experiments that each show something new',
    times(4, (n) => [replace('a - b', `a * ${n}`), { ...TEST, result: `${n} failed` }, replace(`a * ${n}`, 'a - b')]),
  ],
])('%s is listed, but is no circle', (_, list) => expect(verdict(list)).toBe('second look'));
