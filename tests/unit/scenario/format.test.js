import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { locales } from '../../../src/i18n/locales.ts';
import { scenarioWords } from '../../../src/i18n/scenario/words/index.ts';
import { problemText } from '../../../src/i18n/scenario/sentences.ts';
import { playScenario } from '../../../src/runs/play-scenario.ts';
import { scenarioSchema } from '../../../src/scenario/format/schema.ts';
import { DONE, oneTurn, playable, problemsOf, textsOf } from './support.js';

/** A released file. It must go on opening, and meaning the same, whatever is added to the format. */
const VERSION_1 = `version: 1
title: Trip
switches:
  edit: [allow, ask]
files:
  plan.md: |
    Coach: 400
turns:
  - user: The coach costs 450 now.
    replies:
      - calls:
          - read: plan.md
      - calls:
          - edit:
              file_path: plan.md
              old_string: '400'
              new_string: '450'
        ifDenied:
          - say: It still says 400.
      - say: Updated.
        expect: { changed: [plan.md] }
`;
const slip = (before, after) => VERSION_1.replace(before, after);

test('a version 1 file opens, with a run for each path', async () => {
  const { runs, switches, policy } = await playable(VERSION_1);
  expect([switches, policy.edit]).toEqual([{ edit: ['allow', 'ask'] }, 'allow']);
  expect(runs.map(({ choices, disks }) => [choices, disks.at(-1).files[0].lines.at(-1).text])).toEqual([
    [{ policy: {}, answers: [] }, 'Coach: 450'],
    [{ policy: { edit: 'ask' }, answers: ['allow'] }, 'Coach: 450'],
    [{ policy: { edit: 'ask' }, answers: ['deny'] }, 'Coach: 400'],
  ]);
});

test.each([
  ['CRLF', VERSION_1.replaceAll('\n', '\r\n')],
  ['a byte order mark', `\ufeff${VERSION_1}`],
  ['a code fence', `\`\`\`yaml\n${VERSION_1}\`\`\`\n`],
  ['a document marker', `---\n${VERSION_1}`],
  ['a call without its dash', slip('- read: plan.md', 'read: plan.md')],
])('%s makes no difference', async (_, yaml) => {
  expect(await playable(yaml)).toEqual(await playable(VERSION_1));
});

test('a number where text is wanted is taken as it was typed', async () => {
  const { title, runs } = await playable(slip('Trip', '2027').replace("'400'", '400').replace("'450'", '450.50'));
  expect([title, runs[0].disks.at(-1).files[0].lines.at(-1).text]).toEqual(['2027', 'Coach: 450.50']);
});

test('a file or a row may have the name of a setting that is a number', async () => {
  const { runs } = await playable(`version: 1
title: T
files: { version: 1.10 }
mcp: { bank: { cards: { description: Cards, rows: [{ limit: 500, passed: true }] } } }
turns:
  - user: Go
    replies:
      - calls: [read: { file_path: version, limit: 1 }, mcp__bank__cards: {}]
      - say: Done
`);
  expect(textsOf(runs[0], 'result')).toEqual([expect.stringContaining('1: 1.10'), '{"limit":"500","passed":"true"}']);
});

test('a text falls back to the other Chinese edition first, then to whichever exists', async () => {
  const titles = (title) =>
    Promise.all(locales.map(async (locale) => (await playable(oneTurn([DONE], { title }), locale)).title));
  expect(await titles({ en: 'E', 'zh-hant': 'T' })).toEqual(['E', 'T', 'T']);
  expect(await titles({ 'zh-hans': 'S' })).toEqual(['S', 'S', 'S']);
});

test('the schema can be written as JSON Schema', () => {
  expect(z.toJSONSchema(scenarioSchema('en'), { io: 'input' }).required).toEqual(['version', 'title', 'turns']);
});

describe('problems', () => {
  test.each([
    [slip('title:', 'titel:'), { code: 'unknown-key', suggestion: 'title', line: 2, column: 1 }],
    [slip('ifDenied', 'if_denied'), { code: 'unknown-key', suggestion: 'ifDenied', line: 18, column: 9 }],
    [slip('Trip', '{ zh-Hans: 旅行 }'), { code: 'unknown-key', suggestion: 'zh-hans', line: 2, column: 10 }],
    [slip('  edit: [', '  eidt: ['), { code: 'unknown-tool', suggestion: 'edit', line: 4, column: 3 }],
    [slip('  edit: [', '  subagent: ['), { code: 'unknown-tool', line: 4 }],
    [slip('allow,', 'alow,'), { code: 'unknown-value', suggestion: 'allow', line: 4, column: 10 }],
    [slip('read:', 'raed:'), { code: 'unknown-tool', suggestion: 'read', line: 12, column: 13 }],
    [slip('title: Trip\n', ''), { code: 'missing-key', key: 'title' }],
    [slip('Updated.', '#1 is done'), { code: 'empty', key: 'say', line: 20 }],
    [slip('Updated.', 'Item #1 is done'), { code: 'cut-by-comment', line: 20, column: 19 }],
    [slip('Updated.', '[1, 2]'), { code: 'wrong-type', key: 'say', expected: 'text', line: 20 }],
    [slip('Updated.', 'Done: 450'), { code: 'needs-quotes', line: 20 }],
    [slip('Updated.', '`plan.md` is done'), { code: 'needs-quotes', line: 20 }],
    [slip('Updated.', '!important news'), { code: 'needs-quotes', line: 20 }],
    [slip('read: plan.md', 'glob: *.md'), { code: 'unknown-alias', line: 12 }],
    [slip('    replies', '\treplies'), { code: 'tab', line: 10, column: 1 }],
    [slip('    replies', '\u3000\u3000replies'), { code: 'odd-space', line: 10, column: 1 }],
    [slip('title: ', 'title：'), { code: 'full-width', found: '：', line: 2, column: 6 }],
    [slip('say: Updated', 'say：Updated'), { code: 'full-width', line: 20, column: 12 }],
    [slip('read: ', 'read：'), { code: 'full-width', line: 12, column: 17 }],
    [slip('allow, ', 'allow，'), { code: 'full-width', found: '，', line: 4 }],
    [slip('read: ', 'read:'), { code: 'no-space-after-colon', line: 12 }],
    [slip('read: plan.md', 'read: “plan.md”'), { code: 'smart-quotes', line: 12, column: 19 }],
    [slip("'400'", '‘400’'), { code: 'smart-quotes', line: 16 }],
    [slip('files:', 'title: Again\nfiles:'), { code: 'duplicate-key', line: 5 }],
    [slip('version: 1', 'version: 2\nnovelty: 1'), { code: 'newer-version', found: 2, line: 1 }],
    [slip('  plan.md: |', '  ../plan.md: |'), { code: 'bad-path', line: 6 }],
    [slip('    replies', '    pause: 10\n    replies'), { code: 'bad-duration', found: '10', line: 10 }],
    [slip(/ +ifDenied:\n.*\n/, ''), { code: 'no-continuation', outcome: 'denied', line: 14 }],
    [slip("'400'", "'401'"), { code: 'no-continuation', outcome: 'failed', line: 14 }],
    [slip('        ifDenied', '        outcome: failed\n        ifDenied'), { code: 'no-continuation', outcome: 'ok' }],
    [slip(/ +- say: Updated.*/s, ''), { code: 'no-answer', line: 13 }],
    [`${VERSION_1}      - say: More.\n`, { code: 'reply-after-end', line: 22 }],
    [`${VERSION_1}        stopTurn: true\n`, { code: 'misplaced-key', key: 'stopTurn', line: 22 }],
    [slip('[plan.md]', '[]'), { code: 'unexpected', what: 'changed', found: '[plan.md]', line: 21, column: 19 }],
    [slip('400.\n', '400.\n            expect: { passed: 1 }\n'), { code: 'unexpected', what: 'passed', line: 20 }],
    [`${VERSION_1}expect: { requests: 4 }`, { code: 'unexpected', expected: '4', found: '3', line: 22 }],
    ['', { code: 'not-a-scenario', line: 1, column: 1 }],
  ])('mistake %# gives one problem', async (yaml, problem) => {
    const problems = await problemsOf(yaml);
    expect(problems).toMatchObject([problem]);
    const texts = locales.map((locale) => problemText(scenarioWords(locale), problems[0]));
    expect(new Set(texts).size).toBe(3);
    expect(texts.join()).not.toContain('undefined');
  });

  test('the text says where, what and what to try', async () => {
    const [problem] = await problemsOf(slip('title:', 'titel:'));
    expect(problemText(scenarioWords('en'), problem)).toBe(
      'Line 2, column 1: "titel" is not a key here. Did you mean "title"?',
    );
  });

  test('no damage to a file makes the engine throw', async () => {
    const scrap = fc.constantFrom(
      '',
      ' ',
      '\n',
      ':',
      '- ',
      '*a',
      '&a ',
      '[',
      '{',
      '"',
      '? ',
      '|',
      '~',
      '__proto__',
      '<<: ',
    );
    const cut = fc.tuple(fc.nat(VERSION_1.length), fc.nat(12), scrap);
    await fc.assert(
      fc.asyncProperty(fc.array(cut, { minLength: 1, maxLength: 3 }), async (cuts) => {
        const yaml = cuts.reduce(
          (text, [at, length, put]) => text.slice(0, at) + put + text.slice(at + length),
          VERSION_1,
        );
        const { ok, problems = [] } = await playScenario(yaml, 'en');
        expect(ok).toBe(problems.length === 0);
        for (const problem of problems)
          expect(problemText(scenarioWords('en'), problem)).toMatch(/^Line [1-9]\d*, column [1-9]/);
      }),
      { numRuns: 400 },
    );
  });
});

describe('limits', () => {
  const bomb = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`).join('\n');
  const pwd = (times) => Array.from({ length: times }, () => ({ bash: 'pwd' }));
  const open = (calls) => ({ calls, ifDenied: [DONE] });
  const tall = (lines) => ({ files: { a: 'x\n'.repeat(lines) } });
  const rules = ['allow', 'ask', 'deny'];

  test.each([
    ['source', `#${'x'.repeat(200_000)}`],
    ['expanded', `a0: &a0 lol\n${bomb}`],
    ['aliases', `a: &a 1\nb: [${'*a, '.repeat(101)}]`],
    ['depth', 'a: &a [*a]'],
    ['depth', `a: ${'['.repeat(50_000)}`],
    ['lines', oneTurn([DONE], tall(5_001))],
    ['shown', oneTurn([DONE], { ...tall(5_000), switches: { read: rules, edit: rules, write: rules, glob: rules } })],
    ['calls', oneTurn([{ calls: pwd(21) }, DONE])],
    ['approvals', oneTurn([open(pwd(7)), DONE], { policy: { bash: 'ask' } })],
    ['paths', oneTurn([DONE], { switches: { read: rules, edit: rules, write: rules, glob: rules, grep: rules } })],
    [
      'requests',
      oneTurn([...Array.from({ length: 250 }, () => ({ calls: [{ glob: '*' }] })), DONE], {
        switches: { read: rules, edit: rules },
      }),
    ],
  ])('%s', async (what, scenario) => {
    expect(await problemsOf(scenario)).toMatchObject([{ code: 'over-limit', what }]);
  });
});
