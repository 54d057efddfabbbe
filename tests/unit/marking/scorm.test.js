import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Scorm12API } from 'scorm-again/scorm12';
import { afterEach, describe, expect, test } from 'vitest';
import { SimulatedClock } from 'xstate';
import { withLinksLeaving } from '#components/one-file/scorm/links.ts';
import { reworded } from '#components/course/build/reworded.ts';
import { columnsOf } from '#marking/class/columns.ts';
import { Attempt } from '#marking/scorm/attempt.ts';
import { manifestOf } from '#marking/scorm/manifest.ts';
import { readSuspendData, whatFits, writeSuspendData } from '#marking/scorm/suspend-data.ts';
import { answerFormat } from '#outline/place.ts';
import { workAfter } from '#outline/work.ts';
import { Moodle } from '../../fixtures/moodle.js';

const options = ['yes', 'no'].map((id) => ({ id, label: id, isCorrect: id === 'yes', feedback: [] }));
const check = (id, more) => ({ kind: 'check', id, question: id, options, ...more });
const QUESTIONS = [
  check('guess', { kind: 'predict' }),
  check('one'),
  check('two'),
  check('第三 题'),
  check('total', { options: [], number: { value: 1200, tolerance: 0, feedback: [] } }),
];
const RIGHT = { one: 'yes', two: 'yes', '第三 题': 'yes', total: '1200' };

/** Text that cannot be compressed. */
const noise = (length, seed = '') =>
  createHash('shake256', { outputLength: length }).update(seed).digest('base64url').slice(0, length);

let moodle = new Moodle(Scorm12API);
afterEach(() => {
  const { refused } = moodle;
  moodle = new Moodle(Scorm12API);
  expect(refused).toEqual([]);
});

function visit({ questions = QUESTIONS, mode, api = moodle.open(mode) } = {}) {
  const clock = new SimulatedClock();
  const attempt = new Attempt(api, { questions }, clock);
  const wait = (seconds) => {
    for (let left = seconds; left > 0; left--) clock.increment(1000);
  };
  const use = (part, place) => attempt.saveWork(workAfter(attempt.work, questions, part, place));
  function answer(answers) {
    for (const part of questions.filter(({ id }) => id in answers))
      use(part, answerFormat.write({ answer: answers[part.id] }));
    wait(1);
  }
  return { attempt, wait, use, answer, leave: () => attempt.leave(61_000) };
}

function answerAndLeave(answers, settings) {
  const { answer, leave } = visit(settings);
  answer(answers);
  leave();
}

describe('the mark', () => {
  test('is kept through leaving, resuming and review', () => {
    answerAndLeave({ one: 'yes', two: 'no' });
    expect(moodle.report()).toMatchObject({ status: 'incomplete', mark: 25 });
    expect(moodle.tracks).toMatchObject({ 'cmi.core.exit': 'suspend', 'cmi.core.session_time': '00:01:01' });

    const second = visit();
    expect(second.attempt.work.answers).toEqual({ one: 'yes', two: 'no' });
    second.answer(RIGHT);
    second.leave();
    expect(moodle.report()).toMatchObject({ status: 'completed', mark: 100 });

    const before = { ...moodle.tracks };
    const review = visit();
    review.answer({ one: 'no' });
    review.attempt.saveCode('changed');
    review.attempt.reach('one');
    review.wait(2000);
    review.leave();
    expect([review.attempt.mode, review.attempt.mark]).toEqual(['review', 100]);
    expect(moodle.tracks).toEqual(before);
  });

  test('does not fall when a right answer is changed, on this visit or the next', () => {
    const first = visit();
    first.answer({ one: 'yes', two: 'yes' });
    first.answer({ one: 'no' });
    first.leave();
    answerAndLeave({ two: 'no' });
    expect(moodle.marks).toEqual([50]);
  });

  test('is empty until a check is answered, and the lesson is not completed by leaving', () => {
    visit().leave();
    expect(moodle.report()).toEqual({ status: 'incomplete', mark: undefined, questions: [] });
    answerAndLeave({ guess: 'no' });
    expect(moodle.report()).toMatchObject({ status: 'incomplete', mark: undefined });
    answerAndLeave({ one: 'no' });
    expect(moodle.report()).toMatchObject({ status: 'incomplete', mark: 0 });
  });

  test('is not written by a preview, which leaves the lesson open to be marked', () => {
    answerAndLeave(RIGHT, { mode: 'browse' });
    expect(moodle.tracks).toEqual({ 'cmi.core.lesson_status': 'browsed' });
    answerAndLeave({ one: 'yes' });
    answerAndLeave(RIGHT, { mode: 'browse' });
    expect(moodle.report()).toMatchObject({ status: 'incomplete', mark: 25 });
  });

  test('is the class page’s for the same answers', () => {
    const paper = { key: 'lesson', questions: QUESTIONS };
    const { attempt, answer } = visit();
    for (const given of [{ one: 'no' }, { two: 'yes' }, { total: '1199' }, { total: '1200' }, RIGHT]) {
      answer(given);
      const student = { work: new Map([[paper.key, { ...attempt.work, key: paper.key }]]) };
      const [{ cells }] = columnsOf([student], [{ paper }]);
      expect(moodle.report().mark).toBe(cells.get(student).marks.final);
    }
    expect(moodle.marks).toEqual([0, 25, 50, 100]);
  });

  test('of a lesson that asks nothing comes from playing its stage out', () => {
    const { attempt, wait } = visit({ questions: [] });
    attempt.saveWork(workAfter(attempt.work, [], { kind: 'widget', id: 'stage' }, 'step=9', true));
    wait(1);
    expect(moodle.report()).toMatchObject({ status: 'completed', mark: 100 });
  });

  test.each(['', 'junk', '1;50;!!', '2;50;AAAA'])('outlasts the suspend data "%s"', (text) => {
    answerAndLeave({ one: 'yes', two: 'yes' });
    moodle.tracks['cmi.suspend_data'] = text;
    answerAndLeave({ total: '1200' });
    expect(moodle.marks).toEqual([50]);
  });
});

describe('questions', () => {
  test('each have one row, across retries and visits', () => {
    answerAndLeave({ two: 'no', total: '1e-7' });
    expect(moodle.report().questions[1]).toEqual(['total', '0.0000001', 'wrong']);
    answerAndLeave({ guess: 'no', two: 'yes', '第三 题': 'no' });
    expect(moodle.report().questions).toEqual([
      ['two', 'a', 'correct'],
      ['total', '0.0000001', 'wrong'],
      ['guess', 'b', 'neutral'],
      [expect.stringMatching(/^id-\w+$/), 'b', 'wrong'],
    ]);
  });

  test('keep their answers and rows when the lesson is edited', () => {
    answerAndLeave({ one: 'yes', two: 'no', total: '1200' });
    const questions = [check('new'), check('total'), check('two', { options: options.toReversed() })];
    const { attempt, answer } = visit({ questions });
    expect(attempt.work.answers).toEqual({ two: 'no' });
    answer({ new: 'yes' });
    expect(moodle.report()).toEqual({
      status: 'incomplete',
      mark: 50,
      questions: [
        ['one', 'a', 'correct'],
        ['two', 'a', 'wrong'],
        ['total', '1200', 'correct'],
        ['new', 'a', 'correct'],
      ],
    });
  });
});

describe('a commit that does not arrive', () => {
  const expectAllArrived = () => {
    expect(moodle.report()).toMatchObject({ status: 'completed', mark: 100 });
    expect(moodle.report().questions.map(([, , result]) => result)).toEqual(Array(4).fill('correct'));
    expect(visit().attempt.work.answers).toEqual(RIGHT);
  };

  function loseAnswers(events = []) {
    const lesson = visit();
    lesson.wait(1);
    moodle.isReachable = false;
    for (const type of events) lesson.attempt.sending.send({ type });
    lesson.answer(RIGHT);
    lesson.wait(20);
    moodle.isReachable = true;
    expect(moodle.marks).toEqual([]);
    return lesson;
  }

  test('is sent when the browser is online again', () => {
    loseAnswers(['offline']).attempt.sending.send({ type: 'online' });
    expectAllArrived();
  });

  test('is sent again even if the browser noticed nothing, and the gradebook never shows less', () => {
    loseAnswers().wait(30);
    expectAllArrived();
    expect(moodle.marks.map((mark) => mark.toFixed(5))).toEqual(['100.00000', '100.00000']);
  });

  test('is sent again as the student turns to the platform’s way out', () => {
    const { attempt, leave } = loseAnswers();
    attempt.sending.send({ type: 'blur' });
    leave();
    expectAllArrived();
  });

  test('is not repeated by a hidden page, whose commits can swap, but new work is sent as it hides', () => {
    const { attempt, use, answer, wait } = visit();
    answer({ one: 'yes' });
    use({ kind: 'widget', id: 'stage' }, 'step=9');
    for (const type of ['hide', 'blur']) attempt.sending.send({ type });
    expect(readSuspendData(moodle.tracks['cmi.suspend_data']).widgets).toEqual({ stage: 'step=9' });
    wait(20);
    expect(moodle.marks).toEqual([25]);
    attempt.sending.send({ type: 'show' });
    wait(30);
    expect(moodle.marks).toEqual([25, 25.000001, 25]);
  });

  test('is made good by the next visit if the student leaves first', () => {
    loseAnswers().leave();
    visit().leave();
    expectAllArrived();
  });

  test('is known to be refused, until trying again succeeds', () => {
    const { attempt, answer } = visit();
    moodle.isLoggedIn = false;
    answer(RIGHT);
    expect(attempt.sending.getSnapshot().context).toMatchObject({ isRefused: true, hasUnsent: true });
    moodle.isLoggedIn = true;
    attempt.sending.send({ type: 'sendAgain' });
    expect(attempt.sending.getSnapshot().context).toMatchObject({ isRefused: false, hasUnsent: false });
    expectAllArrived();
  });

  test.each([
    ['has given way', ({ attempt }) => attempt.giveWay()],
    ['was left open for long', ({ wait }) => wait(1500)],
  ])('is not sent over later work by a tab that %s', (_, age) => {
    const old = visit();
    old.answer({ one: 'yes' });
    age(old);
    answerAndLeave(RIGHT);
    for (const type of ['offline', 'online', 'blur']) old.attempt.sending.send({ type });
    old.wait(60);
    old.leave();
    expectAllArrived();
  });
});

test('a platform is missing only if it does not answer', () => {
  expect(new Attempt(undefined, { questions: QUESTIONS }).mode).toBe('missing');
  const unfinished = moodle.open();
  unfinished.LMSInitialize();
  answerAndLeave({ one: 'yes' }, { api: unfinished });
  expect(moodle.marks).toEqual([25]);
});

describe('suspend data', () => {
  test('of version 1 still opens', () => {
    expect(
      readSuspendData(
        '1;25;q1bKzCtJLUpMLsnMzytWsoqOVsrPS1XSUapMLVaKjdVRSs5PSVWyUtLXV3iyd8HTpXuBUuWZKempJUDF1UrFJYnpIOniktQCW0ul2loA',
      ),
    ).toEqual({
      mark: 25,
      interactions: [['one', 'yes']],
      code: '// 你好',
      widgets: { stage: 'step=9' },
    });
  });

  test('holds a whole solution to the workshop, and the last code that fitted', () => {
    const code = readFileSync('src/content/lessons/build-your-own/widget/code/javascript.txt', 'utf8');
    const { attempt, answer, leave } = visit();
    attempt.saveCode(code);
    expect(attempt.isCodeSaved).toBe(true);
    attempt.saveCode(code + noise(4000));
    expect(attempt.isCodeSaved).toBe(false);
    answer(RIGHT);
    leave();
    expect(visit().attempt.code).toBe(code);
  });

  test('leaves a widget that has outgrown the room where it last fitted, and says so', () => {
    const { attempt, use, answer, leave } = visit();
    attempt.saveCode(noise(2000));
    use({ kind: 'widget', id: 'long' }, 'model=short');
    expect(attempt.isFull).toBe(false);
    use({ kind: 'widget', id: 'long' }, `model=${noise(3000, 'long')}`);
    use({ kind: 'widget', id: 'stage' }, 'step=9');
    expect([attempt.isFull, attempt.isCodeSaved]).toEqual([true, true]);
    answer(RIGHT);
    leave();
    const { work, code } = visit().attempt;
    expect([work.answers, work.widgets, code]).toEqual([RIGHT, { long: 'model=short', stage: 'step=9' }, noise(2000)]);
  });

  test('does not call code saved once answers have pushed it out', () => {
    const questions = Array.from({ length: 60 }, (_, row) => check(noise(30, `${row}`)));
    const { attempt, answer } = visit({ questions });
    attempt.saveCode(noise(3500));
    expect(attempt.isCodeSaved).toBe(true);
    answer(Object.fromEntries(questions.map(({ id }) => [id, 'yes'])));
    expect([attempt.mark, attempt.isCodeSaved]).toEqual([100, false]);
  });

  test.each([200, 400, 2000])('keeps the mark and the first right answers of %i questions', (length) => {
    const interactions = Array.from({ length }, (_, row) => [`q-${noise(7, `${row}`)}`, noise(7, `answer ${row}`)]);
    const text = writeSuspendData(whatFits({ mark: 77, interactions, widgets: {} }, (id) => id === interactions[0][0]));
    const kept = readSuspendData(text);
    expect(text.length).toBeLessThan(4096);
    expect([kept.mark, kept.interactions[0]]).toEqual([77, interactions[0]]);
    if (length === 200) expect(kept.interactions).toEqual(interactions);
  });
});

test('a manifest’s item keeps its identifier, and its title stays text', () => {
  const itemOf = (...lesson) => /<item identifier="(.*?)".*?<title>(.*?)</s.exec(manifestOf(...lesson)).slice(1);
  expect(itemOf('the-loop', '迴圈')).toEqual(['item-the-loop', '迴圈']);
  expect(itemOf('own:旧 title', 'a\u001b<b> & c')).toEqual(['item-own-lesson', 'a &#60;b&#62; &#38; c']);
});

describe('a built-in lesson’s text', () => {
  const link = (href, more) => ({ tag: 'a', attributes: { href, ...more }, children: ['here'] });
  const lesson = (...children) => ({ title: 'A lesson', parts: [{ body: [{ tag: 'p', children }] }] });
  const inNewTab = { target: '_blank', rel: 'noopener noreferrer' };

  test('links to the site only where students can reach it', () => {
    const outline = lesson(link('/course/en/viewer/'), link('https://example.org/'), link('#stage'));
    const rest = [link('https://example.org/', inNewTab), link('#stage')];
    expect(withLinksLeaving(outline, new URL('https://school.example/course/en/'))).toEqual(
      lesson(link('https://school.example/course/en/viewer/', inNewTab), ...rest),
    );
    expect(withLinksLeaving(outline, new URL('http://localhost:4321/'))).toEqual(
      lesson({ tag: 'span', children: ['here'] }, ...rest),
    );
  });

  test('is reworded, even across markup, and a phrase that has gone is an error', () => {
    const outline = lesson('Press ', link('#'), ' or send it.');
    expect(reworded(outline, { 'or send': 'and send' })).toEqual(lesson('Press ', link('#'), ' and send it.'));
    expect(reworded(outline, { 'Press here or send': 'Send' })).toEqual(lesson('Send it.'));
    expect(() => reworded(outline, { 'Press there': '' })).toThrow('must have "Press there" once');
  });
});
