// The class page with 500 hand-ins, each of the whole course with its worksheets, code and a session.
import { deepStrictEqual } from 'node:assert';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import Papa from 'papaparse';
import { writeHandIn } from '../../src/marking/hand-in.ts';
import { timePress } from './interactions.js';
import { atMost, milliseconds, seconds } from './rows.js';

const STUDENTS = 500;

const builtCourse = () =>
  JSON.parse(/id="data">(.*?)<\/script>/s.exec(readFileSync('dist/en/class/index.html', 'utf8'))[1]).props;
const nameOf = (index) => `陳 Number ${index}`;
/** Which questions a student gets right is settled first, so the marks are known without the page's arithmetic. */
const getsRight = (index, position, every) => (index + position) % every > 0;
const [FINAL, FIRST] = [5, 2];

function answerTo({ number, options }, isRight, index) {
  if (number) return String(isRight ? number.value : 3 * number.value + 10 + (index % 97));
  // A stage of the workshop has no wrong option.
  return options.find(({ isCorrect }) => isCorrect === isRight)?.id ?? 'none';
}

function checkMarks(csv) {
  const { course } = builtCourse();
  const marksOf = (index) =>
    course.flatMap(({ paper }) => {
      const marked = [...paper.questions.entries()].filter(
        ([, { kind, isOptional }]) => kind === 'check' && !isOptional,
      );
      const right = (every) => marked.filter(([position]) => getsRight(index, position, every)).length;
      return [FINAL, FIRST].map((every) =>
        marked.length ? String(Math.round((100 * right(every)) / marked.length)) : '',
      );
    });
  const [, ...rows] = Papa.parse(csv.trim()).data;
  deepStrictEqual(
    rows.map((row) => row.slice(0, -3)),
    Array.from({ length: STUDENTS }, (_, index) => [nameOf(index), ...marksOf(index)]),
  );
}

function handIns() {
  const { course, madeUpSessions } = builtCourse();
  return Array.from({ length: STUDENTS }, (_, index) => {
    const work = course.map(({ paper: { key, title, revision, questions, exercises, widgets } }) => {
      const answers = (every) =>
        Object.fromEntries(
          questions.map((each, position) => [each.id, answerTo(each, getsRight(index, position, every), index)]),
        );
      const written = Object.fromEntries(
        exercises.map(({ id }) => [id, `Answer ${index}, in a few words. `.repeat(5)]),
      );
      const finished = widgets.map(({ id }) => id);
      const done = {
        answers: { ...answers(FINAL), ...written },
        first: answers(FIRST),
        widgets: {},
        finished,
        isDone: true,
      };
      return { key, title, revision, ...done };
    });
    const session = madeUpSessions[index % madeUpSessions.length];
    return writeHandIn({
      name: nameOf(index),
      student: `s${index}`,
      madeAt: new Date().toISOString(),
      work,
      code: { javascript: `// Agent ${index}\n${'messages.push(await model(messages));\n'.repeat(60)}` },
      sessions: [{ ...session, turns: session.turns + (index >> 3) }],
    });
  });
}

function asFiles(path) {
  mkdirSync(path);
  return handIns().map((text, index) => {
    writeFileSync(`${path}/${index}.json`, text);
    return `${path}/${index}.json`;
  });
}

function asZip(path) {
  const entries = handIns().map((text, index) => [`N_${index}_assignsubmission_file/hand-in.json`, Buffer.from(text)]);
  writeFileSync(`${path}.zip`, zipSync(Object.fromEntries(entries)));
  return `${path}.zip`;
}

/** Run in the page. Gives the time from the choice of files to the first frame that shows them all marked. */
const timeToOpen = () =>
  new Promise((resolve) => {
    const wait = async ({ timeStamp }) => {
      while (!document.querySelector('[aria-busy=false] table')) await new Promise(requestAnimationFrame);
      setTimeout(() => resolve(performance.now() - timeStamp));
    };
    addEventListener('change', wait, { once: true, capture: true });
  });

const opening = (write) => (site, path) =>
  site.withPage(async (page) => {
    const files = write(path);
    await page.goto(`${site.url}/en/class/`, { waitUntil: 'networkidle' });
    const watch = await page.evaluateHandle(`({ opened: (${timeToOpen})() })`);
    await page.locator('input[type=file]').first().setInputFiles(files);
    const rows = [atMost(`${STUDENTS} hand-ins open`, await watch.evaluate(({ opened }) => opened), 2000, seconds)];
    await page.getByText(`${STUDENTS} students from ${STUDENTS} files`).waitFor();
    const time = async (what, name) =>
      rows.push(atMost(what, await timePress(page.getByRole('button', { name }).first()), 100, milliseconds));

    await time('sort by a lesson', /^Lesson 1 /);
    await time('show names', 'Show names');
    await time('the next rows', 'Later rows');
    await time('hide names', 'Hide names');
    await time('one student', /^Student \d/);
    await page.keyboard.press('Escape');
    const [gradebook] = await Promise.all([page.waitForEvent('download'), time('the gradebook', 'Gradebook CSV')]);
    checkMarks(readFileSync(await gradebook.path(), 'utf8'));
    await time('the questions', 'Questions');
    await page.getByRole('combobox').selectOption({ index: 1 });
    await time('more written answers', 'Show more');
    await time('the sessions', 'Sessions');
    await time('change the scale', 'Steps of ×10');
    await time('more maps', 'Show more');
    await time('back to the students', 'Students');
    return rows;
  });

export const classCases = { 'class-files': opening(asFiles), 'class-zip': opening(asZip) };
