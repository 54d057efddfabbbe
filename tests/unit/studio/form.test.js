import { describe, expect, test } from 'vitest';
import { isEditing } from '../../../src/components/studio/form/entry.ts';
import { rowsAt } from '../../../src/components/studio/form/lesson.ts';
import { formWords } from '../../../src/components/studio/form/words/index.ts';
import { facts } from '../../../src/runs/lesson/facts.ts';
import { playable } from '../scenario/support.js';
import { Form, OPTIONS } from './form-driver.js';

const HEAD = 'version: 1\ntitle: T # name\n';
const TURNS = 'turns:\n  - user: Hello\n    replies: [say: Done]\n';
const around = (lesson) => `${HEAD}lesson:\n${lesson}${TURNS}`;
const AT_REPLY = JSON.stringify(['turns', 0, 'replies', 0, 'question']);
const prediction = (text) => ({ text, options: OPTIONS, outcome: text.toLowerCase() });

test('a whole lesson can be made around a bare scenario, with one write for each step', async () => {
  const form = new Form(HEAD + TURNS)
    .send('head', { key: 'goal', text: 'Learn: this' })
    .save('summary', { text: '- One\n- Two' })
    .save('predict', { ...prediction('P'), notes: 'Vote' })
    .save('text', { text: '## Start\nIt took {{requests}}.', place: '["lesson",0]' })
    .save('number', { text: 'How many?', answer: 'requests', within: '10%', place: AT_REPLY });
  expect(form.writes).toHaveLength(5);
  expect(form.yaml).toBe(`${HEAD}goal: "Learn: this"
lesson:
  - text: |
      ## Start
      It took {{requests}}.
  - predict: P
    options:
      - label: A
      - label: B
        correct: true
        feedback: Yes
    notes: Vote
  - widget: stage
  - outcome: p
  - widget: map
  - summary: |
      - One
      - Two
${TURNS.replace('say: Done', '{ say: Done, question: { number: How many?, answer: requests, within: 10% } }')}`);
  expect((await playable(form.yaml)).lesson.parts.at(-1).number).toMatchObject({ value: 1, tolerance: 0.1 });
});

describe('only what was changed is written', () => {
  const STAGE = '  - widget: stage\n';
  test.each([
    ['quotes and a comment', "  -   text:   'Old'   # why\n", 'New', "  -   text:   'New'   # why\n"],
    ['a block’s comment', '  - text: | # why\n      Old\n\n', 'New', '  - text: | # why\n      New\n\n'],
    ['a line that grows', '  - text: Old # why\n', 'A\nB', '  - text: | # why\n      A\n      B\n'],
    ['a comment far in', '  - text: Old\n         # why\n', 'A\nB', '  - text: "A\\nB\\n"\n         # why\n'],
    ['an empty value', '  - text: # why\n', 'New', '  - text: New # why\n'],
    ['flow style', '  - {text: Old,notes: N}\n', 'A, B', '  - {text: "A, B",notes: N}\n'],
    ['other editions', '  - text: { zh-hant: 舊, en: Old }\n', 'New', '  - text: { zh-hant: 舊, en: New }\n'],
    ['a missing edition', '  - text:\n      zh-hant: 舊\n', 'New', '  - text:\n      zh-hant: 舊\n      en: New\n'],
    ['an anchor’s other use', '  - text: &a Old\n    notes: *a\n', 'New', '  - text: &a New\n    notes: Old\n'],
    [
      'an alias’s anchor',
      '  - notes: &a { en: Old }\n    text: *a\n',
      'New',
      '  - notes: &a { en: Old }\n    text: { en: New }\n',
    ],
  ])('%s', (_, before, text, after) => {
    expect(new Form(around(STAGE + before)).save(1, { text }).yaml).toBe(around(STAGE + after));
  });

  test('options keep their ids and comments', () => {
    const options = (...lines) =>
      around(`${STAGE}  - check: Q\n    options:\n${lines.map((line) => `      ${line}\n`).join('')}`);
    const form = new Form(options('- correct: yes # sure', '  label: A', '  id: a', '- B # bare', '- { label: C }'));
    form.save(1, ({ options: [a, b] }) => ({
      options: [{ ...a, isCorrect: false }, { ...b, isCorrect: true }, OPTIONS[0]],
    }));
    expect(form.yaml).toBe(
      options('- # sure', '  label: A', '  id: a', '- label: B # bare', '  correct: true', '- label: A'),
    );
  });

  test('a moved part takes the comment above it, and a removed one leaves it', () => {
    const [a, b] = ['  # on A\n  - text: |\n      # A\n', '  - text: B # on B\n'];
    const form = new Form(around(`${STAGE}\n${a}\n${b}`));
    expect(form.move(1, 1).yaml).toBe(around(`${STAGE}\n${b}\n${a}`));
    expect(form.remove(2).yaml).toBe(around(`${STAGE}\n${b}\n  # on A\n`));
  });

  test('a text that keeps its blank lines can move among blank lines', () => {
    expect(new Form(around(`${STAGE}  - text: A\n\n  - text: |+\n      B\n`)).move(2, -1).rows[1].data.text).toBe(
      'B\n\n',
    );
  });

  test('an implied stage is not written out until a part goes before it', () => {
    const form = new Form(HEAD + TURNS).save('text', { text: 'A' });
    expect(form.yaml).toBe(around('  - text: A\n'));
    expect(new Form(form.yaml).remove(2).yaml).toBe(HEAD + TURNS);
    expect(form.move(2, -1).yaml).toBe(around(`${STAGE}  - text: A\n  - widget: map\n`));
  });
});

describe('students’ answers outlast', () => {
  const idsIn = async ({ yaml }) =>
    (await playable(yaml)).lesson.parts.flatMap(({ id, options }) =>
      options ? [[id, ...options.map((option) => option.id)]] : [],
    );
  const check = (wording) => `  - check: ${wording}\n    options: [A, { label: B, correct: true }]\n`;
  const relabelled =
    (...labels) =>
    ({ options }) => ({ options: labels.map((label, index) => ({ ...OPTIONS[0], ...options[index], label })) });

  test.each([
    ['a plain wording', check('Q')],
    ['the first of two that are alike', check('Q') + check('Q')],
    ['a wording with a line end', check('|\n      Q')],
    ['a wording that gains its English', check('{ zh-hant: 問 }')],
    ['a number question', '  - number: 1.50\n    answer: 2\n'],
  ])('a change to %s', async (_, lesson) => {
    const form = new Form(around(lesson));
    const before = await idsIn(form);
    for (const index of before.keys()) {
      form.save(index + 2, (entry) => ({ text: 'New', ...(entry.options.length && relabelled('C', 'D')(entry)) }));
      expect([form.rows[index + 2].data.id, await idsIn(form)]).toEqual([before[index][0].slice(2), before]);
    }
  });

  test('options that are typed again in another order', async () => {
    const form = new Form(around(check('Q')));
    const [[question, a, b]] = await idsIn(form);
    const [[same, first, ...others]] = await idsIn(form.save(2, relabelled('C', 'A', 'B')));
    expect([same, others, [a, b].includes(first)]).toEqual([question, [a, b], false]);
  });

  test('a new question that takes the old wording', async () => {
    const form = new Form(around(check('Q')));
    const [before] = await idsIn(form);
    form.save(2, { text: 'New' }).save('check', { text: 'Q', options: OPTIONS, place: '["lesson",0]' });
    expect((await idsIn(form))[1]).toEqual(before);
  });

  test('a change of feedback, with no id written', () => {
    const form = new Form(around(check('Q'))).save(2, ({ options: [a, b] }) => ({
      options: [{ ...a, feedback: 'No' }, b],
    }));
    expect(form.yaml).toContain('feedback: No');
    expect(form.yaml).not.toContain('id:');
  });
});

test('an outcome stays with its prediction', () => {
  const form = new Form(HEAD + TURNS).save('predict', prediction('P')).save('predict', prediction('Q'));
  expect(form.outline).toBe('P stage p map Q q');
  expect(form.move(0, 1).outline).toBe('stage P p map Q q');
  expect(form.move(1, 1).outline).toBe('stage map P p Q q');
  expect(form.move(4, -1).outline).toBe('stage map Q q P p');
  expect(form.move(3, -1).context.refusal).toBe('paired');
  expect(form.remove(2).outline).toBe('stage map P p');
  expect(form.save(2, { place: AT_REPLY }).context.lesson.rows.at(-1).data).toEqual({ text: 'p' });
  expect(form.save(3, { place: '["lesson",0]', outcome: 'again' }).outline).toBe('P stage again map p');
});

test.each(['title: [', 'title: A\n\tturns:', '- a list', '', 'title: *gone', 'a: &a [*a]', 'lesson: words'])(
  '%j cannot be read, and is left alone with what was typed',
  (yaml) => {
    const form = new Form(HEAD + TURNS).fill('text', { text: 'Typed' }).send('text', { yaml }).send('save');
    expect([form.context.lesson, form.writes]).toEqual([undefined, []]);
    expect(form.send('text', { yaml: HEAD + TURNS }).send('save').outline).toBe('stage map Typed');
  },
);

test('an open part is found again when the text changes, and never saved over another', () => {
  const open = () => new Form(around('  - text: A\n')).fill(2, { text: 'Typed' });
  expect(
    open()
      .send('text', { yaml: around('  - text: Z\n  - text: A\n') })
      .send('save').outline,
  ).toBe('stage map Z Typed');
  expect(
    open()
      .send('text', { yaml: around('  - text: Z\n') })
      .send('save').outline,
  ).toBe('stage map Z Typed');
  const stored = JSON.parse(JSON.stringify(open().context.editing));
  expect([isEditing(stored), isEditing({ ...stored, entry: { kind: 'text' } })]).toEqual([true, false]);
  expect(new Form(around('  - text: A\n'), 'en', stored).send('save').outline).toBe('stage map Typed');
});

test('typing is given up only when that is confirmed, and kept when it does not fit', () => {
  const form = new Form(`${HEAD}${TURNS}#${'-'.repeat(199_000)}`).fill('text', { text: 'x'.repeat(2_000) });
  expect(form.send('cancel').send('cancel').send('save').context).toMatchObject({ refusal: 'unwritable', editing: {} });
  expect([form.send('cancel').send('confirm').context.editing, form.writes]).toEqual([undefined, []]);
});

test('a problem’s line is traced to its part', () => {
  const { lesson } = new Form(around('  - text: A\n  - text: |\n      B\n')).context;
  expect([3, 4, 6, 7].map((line) => rowsAt(lesson, [line]).map(({ data }) => data.text))).toEqual([
    [],
    ['A'],
    ['B\n'],
    [],
  ]);
});

test('each general fact has a name in the form', () => {
  expect(Object.keys(formWords('en').facts)).toEqual(Object.keys(facts));
});

test.each([
  `${HEAD}lesson:\n${TURNS}`,
  `${HEAD}lesson: [] # none yet\n${TURNS}`,
  `---\n${HEAD}${TURNS}...\n`,
  (HEAD + TURNS).replaceAll('\n', '\r'),
  JSON.stringify({ version: 1, title: 'T', turns: [{ user: 'Hello', replies: [{ say: 'Done' }] }] }, null, 2),
])('%j takes its first parts', async (yaml) => {
  const form = new Form(yaml)
    .save('predict', prediction('P'))
    .save('check', { text: 'Q', options: OPTIONS, place: AT_REPLY });
  expect(form.outline).toBe('P stage p map');
  expect((await playable(form.yaml)).lesson.parts).toHaveLength(5);
});
