import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withPauses } from '#analysis/playback/pauses.ts';
import { beatsOf } from '#analysis/playback/beats.ts';
import { typedQuantity } from '#analysis/typed-number.ts';
import { isRight } from '#outline/answers.ts';
import { plainText } from '#outline/text.ts';
import { richTextOf } from '#runs/lesson/markdown.ts';
import { playScenario } from '#runs/play-scenario.ts';

const BAKE_SALE = readFileSync('tests/fixtures/studio/lesson-v1.yaml', 'utf8');

async function play(yaml, locale = 'en') {
  const played = await playScenario(yaml, locale);
  expect(played.problems).toBeUndefined();
  return played.playable;
}

/** The lesson begins on line 4. */
const around = (lesson, rest = '') =>
  `version: 1\ntitle: T\nlesson:\n${lesson}\nturns:\n  - user: Hi\n    replies:\n      - say: Hello\n${rest}`;
const partOf = ({ lesson }, id) => lesson.parts.find((part) => part.id === id);

describe('a lesson around a scenario', () => {
  test('becomes an outline whose ids never change', async () => {
    const { lesson } = await play(BAKE_SALE);
    expect(lesson.key).toBe('own:The bake sale');
    expect(lesson.parts.map(({ id }) => id)).toMatchInlineSnapshot(`
      [
        "text-1-1",
        "text-1-2",
        "q-wccxi7",
        "stage",
        "map",
        "q-wccxi7-outcome",
        "gate-approve",
        "draw-curve",
        "find-sentence",
        "break-prefix",
        "largest-dearest",
        "be-the-model",
        "q-1tqov5r",
        "q-total",
        "summary",
        "q-1l35udr",
        "q-4etwtf",
        "q-15dqx5u",
      ]
    `);
  });

  test('has the same ids in every language', async () => {
    const ids = ({ lesson }) => [
      lesson.key,
      lesson.parts.map(({ id, options }) => [id, options?.map((each) => each.id)]),
    ];
    const chinese = await play(BAKE_SALE, 'zh-hant');
    expect(chinese.lesson.parts.some(({ question }) => question === '谁改了文件？')).toBe(true);
    expect(ids(chinese)).toEqual(ids(await play(BAKE_SALE)));
  });

  test('quotes facts that follow the scenario', async () => {
    const before = await play(BAKE_SALE);
    const after = await play(
      BAKE_SALE.replace('      - say: Done.', '      - calls: [read: prices.md]\n      - say: Done.'),
    );
    expect([before.lesson.goal, after.lesson.goal].map((goal) => /\d+/.exec(goal)[0])).toEqual(['4', '5']);
    for (const playable of [before, after]) {
      const sent = playable.runs[0].session.threads[0].requests.reduce((all, { inputTokens }) => all + inputTokens, 0);
      expect(partOf(playable, 'q-total').number).toMatchObject({ value: sent, tolerance: expect.closeTo(sent / 10) });
    }
    expect(plainText(before.lesson.parts.find(({ kind }) => kind === 'outcome').body)).toContain('Scone: 3');
  });

  test('opens with the stage and the map unless it places them', async () => {
    const idsOf = async (lesson) => (await play(around(lesson))).lesson.parts.map(({ id }) => id);
    expect(await idsOf('  - text: A')).toEqual(['stage', 'map', 'text-1-1']);
    expect(await idsOf('  - text: A\n  - widget: stage')).toEqual(['text-1-1', 'stage']);
    expect(await idsOf('  - text: A\n  - widget: map')).toEqual(['text-1-1', 'stage', 'map']);
  });

  test('pauses for a prediction before the reply, and for a check after it', async () => {
    const { runs, lesson } = await play(BAKE_SALE);
    const pausesIn = ({ session, pauses }) =>
      withPauses(beatsOf(session), pauses)
        .filter(({ question }) => question)
        .map(({ request, phase, showsAnswer }) => `${request + 1} ${phase}${showsAnswer ? ' answer' : ''}`);
    expect(pausesIn(runs[0])).toEqual(['2 send', '2 append answer', '4 reply', '4 reply answer']);
    expect(runs[1].pauses[3].id).not.toBe(runs[0].pauses[3].id);
    expect(lesson.parts.filter(({ isOptional }) => isOptional).map(({ question }) => question)).toEqual([
      'Did the file change?',
    ]);
  });
});

describe('a mistake in a lesson', () => {
  const OPTIONS = '    options: [A, { label: B, correct: true }]';
  test.each([
    ['  - text: |\n      One.\n      It took {{reqests}}.', { code: 'unknown-fact', suggestion: 'requests', line: 6 }],
    ['  - text: It fixed {{tests-passed-after}}.', { code: 'no-value', line: 4 }],
    ['  - text: {{requests}} were sent.', { code: 'needs-quotes', line: 4 }],
    ['  - question: Why?', { code: 'misplaced-question', line: 4 }],
    ['  - text: A\nquestion: Why?', { code: 'misplaced-question', line: 5 }],
    ['  - text: A\n    widget: map', { code: 'one-kind-per-part', line: 5 }],
    ['  - check: Why?', { code: 'missing-key', key: 'options' }],
    ['  - check: Why?\n    options: [A, B]', { code: 'one-correct', line: 5 }],
    [`  - check: Why?\n${OPTIONS}\n    answer: 3`, { code: 'misplaced-key', key: 'answer' }],
    [`  - check: A?\n    id: a\n${OPTIONS}\n  - check: B?\n    id: a\n${OPTIONS}`, { code: 'used-twice', line: 8 }],
    ['  - number: How many?\n    answer: 3 or 4', { code: 'not-a-number', line: 5 }],
    ['  - number: How many?\n    answer: reqests', { code: 'unknown-fact', suggestion: 'requests' }],
    ['  - number: How many?\n    answer: "{{requests}"', { code: 'not-a-number', line: 5 }],
    ['  - number: How many?\n    answer: 3\n    within: "{{reqests}}"', { code: 'unknown-fact', line: 6 }],
    ['  - outcome: So.', { code: 'no-prediction' }],
    ['  - widget: map\n  - widget: map', { code: 'used-twice', line: 5 }],
    ['  - widget: draw-the-curve', { code: 'unknown-value', suggestion: 'draw-curve' }],
    ['  - widget: draw-curve', { code: 'widget-lacks', need: 'two-requests', line: 4 }],
    ['  - widget: gate-approve', { code: 'widget-lacks', need: 'approval' }],
    ['  - widget: gate-stop', { code: 'widget-lacks', need: 'repeat' }],
    ['  - widget: gate-verify', { code: 'widget-lacks', need: 'tests' }],
    [`  - text: ${'a'.repeat(5_001)}`, { code: 'over-limit', what: 'prose' }],
    [`  - text: ${'a'.repeat(5_000)}\n`.repeat(12), { code: 'over-limit', what: 'lesson', line: 14 }],
    [`  - text: |\n${'      ## A\n'.repeat(201)}`, { code: 'over-limit', what: 'parts' }],
  ])('is named at its line: %#', async (lesson, problem) => {
    expect((await playScenario(around(lesson), 'en')).problems).toMatchObject([problem]);
  });

  test('a question that is only a sentence on a reply is told its form', async () => {
    const { problems } = await playScenario(around('  - text: A', '        question: Why?'), 'en');
    expect(problems).toMatchObject([{ code: 'misplaced-question', line: 9 }]);
  });

  test('a model with no price is refused where money is shown', async () => {
    const { problems } = await playScenario(`${BAKE_SALE}model: no-such-model\n`, 'en');
    expect(problems.map(({ need }) => need)).toEqual(['priced-model', 'priced-model']);
  });
});

describe('Markdown', () => {
  const rich = (text) => richTextOf(text, (words) => [words]);
  const markupIn = (text) =>
    text.flatMap((node) => (typeof node === 'string' ? [] : [node, ...markupIn(node.children)]));

  test.each([
    '<script>go()</script>',
    'A <img src=x onerror=go()>',
    '![a](https://example.org/a.png)',
    '[a](javascript:go())',
    '[a](../studio/)',
  ])('leaves %s as it was typed', (text) => {
    expect(markupIn(rich(text)).map(({ tag }) => tag)).toEqual(['p']);
    expect(plainText(rich(text)).trim()).toBe(text);
  });

  test('says where a link leads', () => {
    expect(plainText(rich('[bank.example](https://example.org/a)')).trim()).toBe('bank.example (example.org)');
    expect(plainText(rich('<https://example.org/a>')).trim()).toBe('https://example.org/a');
  });

  test('ends bold type at Chinese punctuation', () => {
    expect(markupIn(rich('**注意：**这是重点')).map(({ tag }) => tag)).toEqual(['p', 'strong']);
  });

  test('makes only plain markup of any text', async () => {
    const pieces = [
      '<',
      '>',
      '[',
      '](',
      ')',
      '!',
      '*',
      '`',
      '\n',
      '\n\n',
      '# ',
      '- ',
      '|',
      '|-|',
      'a',
      ' ',
      'https://a.example',
      'data:',
      '<a href="x">',
    ];
    await fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 60 }), (chosen) => {
        for (const { tag, attributes = {} } of markupIn(rich(chosen.join('')))) {
          expect(tag).toMatch(/^(p|em|strong|blockquote|li|br|hr|code|pre|h2|h3|ol|ul|a|table|thead|tbody|tr|th|td)$/);
          if (tag === 'a') expect(attributes.href).toMatch(/^https?:/);
        }
      }),
    );
  });
});

describe('a typed answer', () => {
  test.each([
    ['1,200', '', 1200],
    ['1.2k', '', 1200],
    ['１２００', '', 1200],
    ['−3.5 mm', '', -3.5],
    ['12 m', 'm', 12],
    ['45%', '', 45],
    ['2.5×', '', 2.5],
    ['HK$12', '', 12],
    ['mean: -161.3', '', -161.3],
    ['0', '', 0],
    ['1.2k.', '', 1200],
    ['1.2K words', '', 1200],
    ['1.2ktokens', 'tokens', 1200],
    ['2.01k', '', 2010],
    ['3万多', '', 30_000],
    ['一共5百次', '', 500],
    ['1千萬', '', 10_000_000],
    ['5千克', 'kg', 5],
    ['5万米', '', 50_000],
    ['5 km', '', 5],
    ['12m', 'minutes', undefined],
    ['2M', 'messages', 2_000_000],
    ['12 m²', 'm²', 12],
    ['12 m/s', '', 12],
    ['approx. 5', '', 5],
    ['$.57', 'US$', 0.57],
    ['follow-ups: 5', '', 5],
    ['12 000', '', 12_000],
    ['１２，０００。', '', 12_000],
    ['0,0114', '', 0.0114],
    ['3 4', '', undefined],
    ['2, 3', '', undefined],
    ['10²', '', undefined],
    ['1，2000', '', undefined],
    ['一万2千', '', undefined],
    ['3 or 4', '', undefined],
    ['many', '', undefined],
    ['', '', undefined],
  ])('%j in %j is %s', (text, unit, value) => expect(typedQuantity(text, unit)).toBe(value));

  test('is right up to the edge of its tolerance, and never when it is missing', () => {
    const question = { options: [], number: { value: 0.1, tolerance: 0.2 } };
    expect(['0.3', '-0.1', '0.31', ''].map((answer) => isRight(question, answer))).toEqual([true, true, false, false]);
  });
});
