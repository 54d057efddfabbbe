import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isScalar, parseDocument, visit } from 'yaml';
import { locales } from '#i18n/locales.ts';
import scenarioWords from '#i18n/scenario/words/en.ts';
import { unitCauseText } from '#i18n/unit/sentences.ts';
import unitWords from '#i18n/unit/words/en.ts';
import { markOf, paperOf } from '#marking/paper.ts';
import { isRight, rightAnswerTo } from '#outline/answers.ts';
import { lessonEditions } from '#runs/lesson-editions.ts';
import { playScenario } from '#runs/play-scenario.ts';
import { readUnit } from '#scenario/unit/read.ts';
import { placedIn, writeUnit } from '#scenario/unit/unit.ts';
import { writtenLesson } from '../studio/lessons.js';
import { SLUGS } from '../units/lessons.js';

const LESSON = readFileSync('tests/fixtures/studio/lesson-v1.yaml', 'utf8');
const UNIT = readFileSync('tests/fixtures/units/v1.yaml', 'utf8');
const numRuns = (usual) => ({ numRuns: Number(process.env.RUNS ?? usual) });

const SCRAPS = [
  '',
  ' ',
  '\n',
  '\t',
  ':',
  '：',
  '- ',
  '*a',
  '&a ',
  '[',
  '{',
  '{{',
  '"',
  '“',
  '? ',
  '|',
  '!',
  '#',
  '\0',
  '---\n',
];
const VALUES = [
  null,
  '',
  0,
  -1,
  1e21,
  true,
  [],
  [[]],
  {},
  { en: '' },
  { fr: 'x' },
  '{{',
  '{{nothing}}',
  '__proto__',
  'stage',
  'total',
];

/** Each kind of damage takes a text and two numbers. Those to the data leave valid YAML, and so reach the later checks. */
const DAMAGE = {
  scrap: (text, at, which) =>
    text.slice(0, at % (text.length + 1)) +
    SCRAPS[which % SCRAPS.length] +
    text.slice((at % (text.length + 1)) + (which % 7)),
  cutOff: (text, at) => text.slice(0, at % (text.length + 1)),
  line(text, from, to) {
    const lines = text.split('\n');
    const line = lines[from % lines.length];
    return lines.toSpliced(to % lines.length, from % 2, ...(from % 3 ? [line] : [])).join('\n');
  },
  value(text, at, which) {
    const document = parseDocument(text, { logLevel: 'silent' });
    const pairs = [];
    visit(document, { Pair: (_, pair) => void pairs.push(pair) });
    if (document.errors.length || !pairs.length || text.includes('*a')) return text;
    const [pair, other] = [pairs[at % pairs.length], pairs[which % pairs.length]];
    if (at % 3) pair.value = document.createNode(VALUES[which % VALUES.length]);
    else if (isScalar(other.key)) pair.key = other.key.clone();
    return String(document);
  },
};

const anyNumber = fc.noBias(fc.nat(100_000));
const damaged = (text) =>
  fc
    .array(fc.tuple(fc.constantFrom(...Object.keys(DAMAGE), 'value', 'line'), anyNumber, anyNumber), {
      minLength: 1,
      maxLength: 2,
    })
    .map((steps) => steps.reduce((yaml, [kind, ...numbers]) => DAMAGE[kind](yaml, ...numbers), text));

function expectSentence(problem) {
  expect(unitCauseText(unitWords, scenarioWords, problem)).toMatch(/^(?!.*(undefined|NaN|\[object)).{10}/s);
}

function expectPlaced(problem, yaml) {
  expectSentence(problem);
  expect(Math.min(problem.line, problem.column)).toBeGreaterThanOrEqual(1);
  // A fault at the very end stands after the last line's break, which a file that is cut off lacks.
  expect(problem.line).toBeLessThanOrEqual(yaml.replace(/\n?$/, '\n').split('\n').length);
}

/** Right answers get full marks, and any other gets none. */
function expectMarkable(paper, parts) {
  expect(new Set(parts.map(({ id }) => id)).size).toBe(parts.length);
  for (const question of paper.questions) {
    const { number, options } = question;
    expect(isRight(question, undefined)).toBe(false);
    if (!number) expect(options.filter(({ id }) => isRight(question, id))).toHaveLength(1);
    else expect(isRight(question, String((Math.abs(number.value) + number.tolerance + 1) * 10))).toBe(false);
  }
  const { right, outOf } = markOf(
    paper,
    Object.fromEntries(paper.questions.map((each) => [each.id, rightAnswerTo(each)])),
  );
  expect(right).toBe(outOf);
}

test('a damaged lesson gives problems with lines, or else a lesson that can be marked', async () => {
  const seen = new Set();
  const property = fc.asyncProperty(damaged(LESSON), async (yaml) => {
    const { ok, problems = [], playable } = await playScenario(yaml, 'en');
    expect(ok).toBe(problems.length === 0);
    for (const problem of problems) expectPlaced(problem, yaml);
    if (ok) expectMarkable(paperOf(playable.lesson.key, playable.lesson), playable.lesson.parts);
    seen.add(problems[0]?.code ?? 'ok');
  });
  await fc.assert(property, numRuns(200));
  expect([...seen]).toEqual(expect.arrayContaining(['ok', 'syntax', 'unknown-key', 'wrong-type', 'one-correct']));
}, 120_000);

test('a valid lesson in any style can be marked, under the same ids in every language', async () => {
  let questions = 0;
  const property = fc.asyncProperty(writtenLesson, fc.constantFrom(...locales), async (yaml, locale) => {
    const { problems, key, outline, editions } = await lessonEditions(yaml, locale);
    expect(problems).toBeUndefined();
    const paper = paperOf(key, outline, editions);
    expectMarkable(paper, outline.parts);
    for (const parts of editions)
      expect(paperOf(key, { parts }, [outline.parts, ...editions]).revision).toBe(paper.revision);
    questions += paper.questions.length;
  });
  await fc.assert(property, numRuns(60));
  expect(questions).toBeGreaterThan(30);
}, 120_000);

test('a damaged unit is refused with a sentence, or else names each fault at a line of its own file', async () => {
  const seen = new Set();
  const property = fc.asyncProperty(damaged(UNIT), async (yaml) => {
    const { problem, unit } = readUnit(yaml, SLUGS);
    if (problem) return 'line' in problem ? expectPlaced(problem, yaml) : expectSentence(problem);
    for (const warning of unit.warnings) expectPlaced(warning, yaml);
    for (const entry of unit.entries) {
      seen.add(entry.kind);
      if (entry.kind === 'faulty') expectPlaced(entry.problem, yaml);
      const { problems = [] } = entry.kind === 'own' ? await playScenario(entry.source, 'en') : {};
      for (const each of problems) expectPlaced(placedIn(entry, each), yaml);
    }
  });
  await fc.assert(property, numRuns(300));
  expect([...seen].sort()).toEqual(['built-in', 'faulty', 'own']);
}, 120_000);

test('a valid lesson plays from inside a unit, under the key that the unit’s map gives it', async () => {
  const property = fc.asyncProperty(writtenLesson, async (yaml) => {
    const [, entry] = readUnit(writeUnit('Week 1', [SLUGS[0], yaml]), SLUGS).unit.entries;
    const [inside, alone] = [await playScenario(entry.source, 'en'), await playScenario(yaml, 'en')];
    expect(inside.playable.lesson).toEqual(alone.playable.lesson);
    expect(entry).toMatchObject({ kind: 'own', key: alone.playable.lesson.key });
  });
  await fc.assert(property, numRuns(40));
}, 120_000);
