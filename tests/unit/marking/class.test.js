import * as fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { gradebookCsv } from '#components/course/gradebook/gradebook.ts';
import { classMachine } from '#components/course/gradebook/machine.ts';
import { addressFor, columnsOf, meanOf, slidesFor } from '#marking/class/columns.ts';
import { chooseCopy } from '#marking/class/copies.ts';
import { csvOf } from '#marking/class/csv.ts';
import { nameHider } from '#marking/class/hide-names.ts';
import { fileReports, haveNoPaperInCommon, studentReports } from '#marking/class/reports.ts';
import { rollOf, withoutJoinsOf } from '#marking/class/roll.ts';
import { sessionsOf } from '#marking/class/sessions.ts';
import { spreadOf } from '#marking/class/spread.ts';
import { fileOf, outline, paper, workOf } from './class-kit.js';

const LATER = '2026-03-01T17:30:00+08:00';
const question = (id) => paper.questions.find((each) => each.id === id);
const marksIn = (files) => [...columnsOf(rollOf(files), [{ paper }])[0].cells.values()].map(({ marks }) => marks);
const reportsOf = (students) =>
  studentReports(students, columnsOf(students, [{ paper }])).map(({ code, students }) => [
    code,
    ...students.map(({ number }) => number),
  ]);

describe('marks', () => {
  test('come from the checks’ answers, and not from what the file claims', () => {
    const work = workOf({ guess: 'right', pause: 'right', why: 'right', total: '9' }, { why: 'wrong', total: '9' });
    expect(marksIn([fileOf('Ada', [{ ...work, isDone: true, mark: 100 }])])).toMatchObject([{ final: 50, first: 0 }]);
  });

  test('from first answers are unknown where one was not kept, and the average leaves out what is missing', () => {
    const files = [
      fileOf('Ada', [workOf({ why: 'right', total: '1250' }, { why: 'right' })]),
      fileOf('Bo'),
      fileOf('Cy', [workOf({}, {}, { key: 'own:other' })]),
    ];
    const [sums, other] = columnsOf(rollOf(files), [{ paper }]);
    expect(marksIn(files)).toMatchObject([
      { final: 100, first: undefined },
      { final: 50, first: 50 },
    ]);
    expect([meanOf(sums, 'final'), meanOf(sums, 'first'), meanOf(other, 'final')]).toEqual([75, 50, undefined]);
  });

  test.each([{}, { number: 8, worksheetOf: 'sums' }])('are empty where nothing is marked (%j)', (taught) => {
    const students = rollOf([fileOf('Ada', [workOf({}, {}, { isDone: true })])]);
    const columns = columnsOf(students, [{ ...taught, paper: { ...paper, questions: [question('guess')] } }]);
    const [, row] = Papa.parse(gradebookCsv(students, columns, [], 'en')).data;
    expect(row).toEqual(['Ada', '', '', expect.any(String), 'Ada.json', expect.stringContaining('carries no mark')]);
  });

  test('in the gradebook are those of each student’s latest file, whatever the answers and the order', () => {
    const answers = fc.record(
      {
        guess: fc.constantFrom('right', 'wrong'),
        why: fc.constantFrom('right', 'wrong', 'gone'),
        total: fc.integer({ min: 1140, max: 1260 }).map(String),
      },
      { requiredKeys: [] },
    );
    const handed = fc.record({
      name: fc.constantFrom('Ada', 'Bo', '陳大文'),
      minute: fc.nat(999),
      answers,
      tried: answers,
    });
    const percent = ({ why, total }) => String(50 * (why === 'right') + 50 * (total >= 1150 && total <= 1250));
    return fc.assert(
      fc.property(fc.uniqueArray(handed, { selector: ({ minute }) => minute, minLength: 1 }), (all) => {
        const files = all.map(({ name, minute, answers, tried }) =>
          fileOf(name, [workOf(answers, { ...answers, ...tried })], {
            madeAt: new Date(minute * 60_000).toISOString(),
          }),
        );
        const students = rollOf(files);
        const [, ...rows] = Papa.parse(gradebookCsv(students, columnsOf(students, [{ paper }]), [], 'en').trim()).data;
        const expected = all
          .toSorted((a, b) => a.minute - b.minute)
          .map(({ name, answers, tried }) => [name, [percent(answers), percent({ ...answers, ...tried })]]);
        expect(new Map(rows.map(([name, final, first]) => [name, [final, first]]))).toEqual(new Map(expected));
        expect(rows).toHaveLength(new Map(expected).size);
      }),
    );
  });
});

describe('the roll', () => {
  test('takes a student’s latest work on each paper, in whatever order the files come', () => {
    const files = [
      fileOf('Ada', [workOf({ why: 'wrong' }), workOf({}, {}, { key: 'other' })]),
      fileOf('Ada', [workOf({ why: 'right' })], { madeAt: LATER }),
    ];
    for (const students of [rollOf(files), rollOf(files.toReversed())]) {
      expect([...students[0].work.values()]).toMatchObject([{ answers: { why: 'right' } }, { key: 'other' }]);
      expect(reportsOf(students)).toEqual([['repeated', 1]]);
    }
  });

  test('joins files for different lessons without a report', () => {
    const students = rollOf([fileOf('Ada'), fileOf('Ada', [workOf({}, {}, { key: 'other' })])]);
    expect([students.length, reportsOf(students)]).toEqual([1, []]);
  });

  test('keeps namesakes apart until the teacher joins them, which can be undone', () => {
    const files = [fileOf('Ada Lo'), fileOf('ａｄａ  lo'), fileOf('Bo')];
    const apart = rollOf(files);
    expect(reportsOf(apart)).toEqual([['same-name', 1, 2]]);
    const joins = [[apart[0].id, apart[1].id]];
    const joined = rollOf(files, joins);
    expect(reportsOf(joined)).toEqual([
      ['repeated', 1],
      ['joined', 1],
    ]);
    expect(withoutJoinsOf(joins, joined[0])).toEqual([]);
  });

  test('tells namesakes whose joining would replace work from those whose would not', () => {
    const later = (key) => fileOf('Ada', [workOf({}, {}, { key })], { student: 'lab' });
    expect(['other', paper.key].map((key) => haveNoPaperInCommon(rollOf([fileOf('Ada'), later(key)])))).toEqual([
      true,
      false,
    ]);
  });

  test('does not let a renamed copy replace its original', () => {
    const students = rollOf([fileOf('Ada'), fileOf('Bo', undefined, { student: 'Ada', madeAt: LATER })]);
    expect(reportsOf(students)).toEqual([['same-origin', 1, 2]]);
  });

  test('reports work on a lesson that has changed, and a missing name', () => {
    const students = rollOf([fileOf(''), fileOf('Bo', [workOf({ why: 'right' }, {}, { revision: 'old' })])]);
    expect(reportsOf(students)).toEqual([
      ['changed', 2],
      ['no-name', 1],
    ]);
  });

  test('hides names in what students wrote, and no other words', () => {
    const hide = nameHider(rollOf(['Al', 'Ada Lo', '陳大文', 'a.*('].map((name) => fileOf(name))));
    expect(hide('// ada_lo, with AL: also 陳大文的 a.*(')).toBe('// ▒▒▒, with ▒▒▒: also ▒▒▒的 ▒▒▒');
  });

  test('hides a Chinese name, an English name and a student number that were given together', () => {
    const hide = nameHider(rollOf(['陳大文 (Chan Tai-man) 2024001', '--'].map((name) => fileOf(name))));
    expect(hide('我是陳大文, Chan Tai Man, no. 2024001: 2 more')).toBe('我是▒▒▒, ▒▒▒, no. ▒▒▒: 2 more');
  });
});

describe('the spread of first answers', () => {
  const spread = (id, answers) =>
    spreadOf(
      question(id),
      answers.map((answer) => workOf({ [id]: answer })),
    );
  const short = (bars) =>
    bars.map(({ kind, option, from, to, count }) => [
      option?.id ?? (kind === 'number' ? `${from}-${to}` : kind),
      count,
    ]);

  test('counts options, and tells an unknown first answer from none', () => {
    const works = [
      workOf({ why: 'right' }, { why: 'worse' }),
      workOf({ why: 'gone' }),
      workOf({ why: 'right' }, {}),
      workOf({}),
    ];
    const { bars, beliefs, ...counts } = spreadOf(question('why'), works);
    expect(short(bars)).toEqual([
      ['right', 0],
      ['wrong', 0],
      ['worse', 1],
      ['other', 1],
    ]);
    expect(short(beliefs)).toEqual([['worse', 1]]);
    expect(counts).toEqual({ answered: 2, unknown: 1, unanswered: 1, rightInTheEnd: 2 });
  });

  test('counts every first answer once, and a belief is never the right answer', () => {
    const answer = fc.oneof(fc.integer({ min: 900, max: 1500 }).map(String), fc.constantFrom('many', '1e999', '-3'));
    return fc.assert(
      fc.property(fc.array(answer, { maxLength: 60, size: 'max' }), (answers) => {
        const { bars, beliefs } = spread('total', answers);
        const within = (from, to) => answers.filter((each) => each >= from && each <= to).length;
        expect(bars.reduce((all, { count }) => all + count, 0)).toBe(answers.length);
        expect(bars.find(({ isRight }) => isRight).count).toBe(within(1150, 1250));
        for (const { from, to, count } of beliefs.filter(({ kind }) => kind === 'number')) {
          expect([count, to < 1150 || from > 1250]).toEqual([within(from, to), true]);
        }
      }),
    );
  });

  test.each([
    ['why', ['right', 'right'], []],
    [
      'why',
      ['wrong', 'worse'],
      [
        ['wrong', 1],
        ['worse', 1],
      ],
    ],
    ['total', ['1200', '400', '390', '410', '9000', '9000', '3'], [['390-410', 3]]],
    ['total', ['1', '100', '500', '9000'], [['low', 3]]],
    ['total', ['1180', '77'], [['77-77', 1]]],
    ['total', ['1200', 'many'], []],
  ])('of %s as %j has the commonest wrong belief %j', (id, answers, beliefs) => {
    expect(short(spread(id, answers).beliefs)).toEqual(beliefs);
  });

  test.each([
    ['guess', '/l/', '/l/?class=4&outcome=shown'],
    ['pause', '/l/', '/l/?class=3'],
    ['why', '/play/#v1=abc', '/play/?class=5&answer=worse#v1=abc'],
    ['total', '/play/?in=u.1', '/play/?in=u.1&class=6&answer=1200'],
  ])('of %s in %s leads to %s', (id, href, address) => {
    expect(addressFor({ href, slides: slidesFor(outline, paper) }, question(id), 'worse')).toBe(address);
  });
});

test('a session counts once for each student, and once for an export in two formats', () => {
  const session = (value, format = 'dsh') => ({ format, totalSent: { value }, rows: [String(value)] });
  const files = [
    fileOf('Ada', undefined, { sessions: [session(1)] }),
    fileOf('Ada', undefined, { sessions: [session(2)], madeAt: LATER }),
    fileOf('Ada', undefined, { madeAt: '2026-04-01T00:00:00Z' }),
    fileOf('Bo', undefined, { sessions: [session(2)] }),
    { kind: 'figures', path: 'cy/figures.csv', session: session(3, null) },
    { kind: 'figures', path: 'cy/figures.json', session: session(3) },
  ];
  expect(sessionsOf(rollOf(files), files)).toMatchObject([
    { session: session(3), owners: [{ path: 'cy/figures.json' }] },
    { session: session(2), owners: [{ name: 'Ada' }, { name: 'Bo' }] },
  ]);
  expect(fileReports(files, () => true)).toMatchObject([
    { reason: 'same-figures', files: [{ path: 'cy/figures.csv' }] },
  ]);
});

test.each([
  [['kept:old', 'chosen:new'], 'chosen:new'],
  [['kept:new', 'kept:old'], 'kept:old'],
  [['loose:old', 'kept:old'], 'kept:old'],
  [['kept:new', 'packed:forged'], 'kept:new'],
  [['packed:old'], 'packed:old'],
  [['packed:forged'], undefined],
])('of the copies %j, work on the old lesson is marked against %s', async (texts, expected) => {
  const copies = texts.map((yaml) => ({ origin: yaml.split(':')[0], yaml }));
  const chosen = await chooseCopy(copies, 'old', async ({ yaml }) => ({ paper: { revision: yaml.split(':')[1] } }));
  expect(chosen?.copy.yaml).toBe(expected);
});

describe('the CSV', () => {
  test('is UTF-8 with a byte order mark and CRLF, and leaves an unknown empty', () => {
    expect(csvOf([['陳大文', 0, undefined, 'Lo, "Al"', new Date(2026, 2, 1, 9, 5)], ['Ada-Lo 2']])).toBe(
      '\ufeff陳大文,0,,"Lo, ""Al""",2026-03-01 09:05\r\nAda-Lo 2\r\n',
    );
  });

  const SIGNS = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
  const BEFORE = [
    '',
    ' ',
    '\t',
    '\r\n',
    '\u3000',
    '\u200b',
    '\ufeff',
    '"',
    'a;',
    'a; ',
    'a;"',
    'a";',
    'a,',
    'a\t',
    'a\n',
  ];

  test.each([',', ';', '\t'])('has no formula for a spreadsheet that cuts at %j', (separator) => {
    const typed = BEFORE.flatMap((before) => SIGNS.map((sign) => `${before}${sign}SUM(1)`));
    const pieces = csvOf(typed.map((name) => [name, 5, name])).split(new RegExp(`[${separator}\r\n]`));
    expect(pieces.filter((piece) => /^[\s"\u200b]*[=+\-@]/.test(piece.normalize('NFKC')))).toEqual([]);
  });

  test('keeps any text in its own cell, and as no formula', () => {
    const text = fc.string({ unit: fc.constantFrom(...SIGNS, ...BEFORE, '1', '陳', "'") });
    return fc.assert(
      fc.property(text, text, (name, path) => {
        const { data } = Papa.parse(csvOf([[name, 5, path]]), { delimiter: ',', skipEmptyLines: true });
        const inert = expect.not.stringMatching(/^\s*[=+\-@＝＋－＠]/);
        expect(data).toEqual([[inert, '5', inert]]);
      }),
    );
  });

  test.each(['007', '202400123456789012', '3-2', '1E5', 'Mar 3', '１２', '3月2日', '50%', 'TRUE'])(
    'keeps %s as text',
    (name) => {
      expect(Papa.parse(csvOf([[name]]), { delimiter: ',' }).data[0]).toEqual([`${name}\t`]);
    },
  );
});

describe('the class’s machine', () => {
  const started = (read = async (files) => files) =>
    createActor(classMachine({ read, findLessons: async () => ({}) })).start();
  const settled = async (actor) => (await waitFor(actor, (state) => state.matches('ready'))).context;

  test('reads drops in turn, leaves the made-up class behind, and forgets the order of the files', async () => {
    const files = Array.from({ length: 40 }, (_, index) => fileOf(`Name ${index}`));
    const actor = started();
    actor.send({ type: 'try', submissions: [fileOf('Otter')] });
    actor.send({ type: 'add', files: files.slice(0, 20) });
    actor.send({ type: 'add', files: files.slice(20) });
    const { submissions, isMadeUp } = await settled(actor);
    expect([new Set(submissions), isMadeUp]).toEqual([new Set(files), false]);
    expect(submissions).not.toEqual(files);
  });

  test('takes only what is new from a second download', async () => {
    const actor = started();
    const damaged = { kind: 'refused', problem: 'damaged', path: 'Cy.json' };
    const again = fileOf('Ada', undefined, { madeAt: LATER });
    actor.send({ type: 'add', files: [fileOf('Ada'), damaged] });
    actor.send({ type: 'add', files: [{ ...fileOf('Ada'), path: 'all (1).zip/Ada.json' }, { ...damaged }, again] });
    const { submissions, known } = await settled(actor);
    expect([new Set(submissions), known]).toEqual([new Set([fileOf('Ada'), damaged, again]), 2]);
  });

  test('keeps what is open when a drop is refused', async () => {
    const actor = started(async (files) => (files.length > 1 ? undefined : files));
    actor.send({ type: 'add', files: [fileOf('Ada')] });
    actor.send({ type: 'add', files: [fileOf('Bo'), fileOf('Cy')] });
    expect(await settled(actor)).toMatchObject({ submissions: [{ path: 'Ada.json' }], refusal: 'too-many' });
  });
});
