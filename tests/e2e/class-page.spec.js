import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import Papa from 'papaparse';
import { writeUnit } from '../../src/scenario/unit/unit.ts';
import { zipOf } from '../unit/logs/zip-kit.js';
import { handInOf, workOf } from '../unit/marking/class-kit.js';
import { violationsOn } from './axe.js';
import { button, downloaded, expect, fragmentOf, PATIENTLY, test } from './studio-page.js';

const OWN = `version: 1
id: tickets
title: Tickets
lesson:
  - check: Who counted the tickets?
    options:
      - { label: The model, id: model, feedback: It only asked for the count. }
      - { label: The harness, id: harness, correct: true }
  - number: How many tickets are there?
    id: tickets
    answer: 1200
turns:
  - user: Count the tickets.
    replies:
      - say: There are 1,200.
`;
const UNIT = writeUnit('Week 1', ['the-loop', OWN, 'the-cache']);

/** What each student chooses or types, in order. */
const STUDENTS = {
  陳大文: {
    loop: ['The model, over', 'The harness, because', 'The file was read only'],
    worksheet: ['２', '陳大文 says: <b>one more</b> request.'],
    cache: ['The whole request', 'The report, then', 'The provider charged', 'The cache had expired'],
    own: [['The harness'], ['1.2k']],
  },
  '=1+1': {
    loop: ['The model, over'],
    cache: ['The whole request'],
    own: [['The model', 'The harness'], ['600']],
  },
  '007': {
    loop: ['The harness, because', 'The file was too large'],
    own: [['The model'], ['600', '1,200']],
  },
};

const asFile = (name, content) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
const give = (page, ...files) => page.locator('input[type=file]').first().setInputFiles(files);
const saved = async (control) => readFileSync(fileURLToPath(await downloaded(control)), 'utf8');

async function handIn(page, name, { loop, worksheet, cache, own: [options, numbers] }) {
  const choose = async (names) => {
    for (const name of names) await page.getByRole('radio', { name }).check(PATIENTLY);
  };
  for (const [slug, names] of Object.entries({ 'the-loop': loop, 'the-cache': cache ?? [] })) {
    await page.goto(`/en/lessons/${slug}/`);
    await expect(button(page, 'Class mode')).toBeEnabled();
    await choose(names);
  }
  if (worksheet) {
    await page.goto('/en/lessons/the-loop/worksheet/');
    await page.getByLabel('Tests that still fail').fill(worksheet[0]);
    await page.locator('textarea').last().fill(worksheet[1]);
    await page.locator('textarea').last().blur();
  }
  await page.goto(`/en/unit/${fragmentOf(UNIT)}`);
  await page.getByRole('link', { name: /Tickets/ }).click();
  await choose(options);
  for (const number of numbers) {
    await page.getByLabel('Your answer').fill(number);
    await button(page, 'Check').click();
  }
  await page.getByRole('link', { name: 'Hand in the whole unit' }).click();
  await page.getByLabel('Your name').fill(name, PATIENTLY);
  await expect(page.locator('[data-paper="own:tickets"]')).toContainText('All answered', PATIENTLY);
  const text = await saved(button(page, 'Save the file'));
  // The next student has a browser of their own.
  await page.evaluate(() => (localStorage.clear(), sessionStorage.clear()));
  return text;
}

test('three hand-ins on a unit reach a correct gradebook', async ({ page, context }) => {
  test.slow();
  const zip = {};
  for (const [index, [name, work]] of Object.entries(STUDENTS).entries()) {
    zip[`${name}_${index}_assignsubmission_file/hand-in.json`] = await handIn(page, name, work);
  }
  zip['Secret Name_7_assignsubmission_file/log.jsonl'] = readFileSync('public/samples/repair.claude-code.jsonl');

  await page.goto('/en/class/', { waitUntil: 'networkidle' });
  const requests = [];
  page.on('request', (request) => request.url().startsWith('http') && requests.push(request.url()));
  await give(page, asFile('Week 1.zip', zipOf(zip)));
  await expect(page.getByTestId('missing')).toContainText('Not marked yet: “Tickets”');
  await expect(page.getByRole('cell', { name: 'not marked' })).toHaveCount(3);
  await page.getByLabel('Or paste its link').fill(`https://example.org/en/unit/${fragmentOf(UNIT)}`);
  await button(page, 'Use the link').click();
  await expect(page.getByText('marked against the copy that you gave')).toBeVisible(PATIENTLY);

  const csv = await saved(button(page, 'Gradebook CSV'));
  const [headings, ...rows] = Papa.parse(csv.trim()).data.map((row) => row.slice(0, 9));
  expect(csv).toMatch(/^\ufeffName,[^\n]*\r\n/);
  expect(headings.join()).toMatch(/Lesson 1.*final.*first.*Worksheet 1.*Lesson 4.*Tickets \(final %\),Tickets \(first/);
  // Lesson 1 has two checks, its worksheet four numbers, lesson 4 three checks and the own lesson two questions.
  expect(rows).toEqual([
    ["'=1+1", '0', '0', '', '', '33', '33', '50', '0'],
    ['007\t', '50', '50', '', '', '', '', '50', '0'],
    ['陳大文', '100', '50', '25', '25', '100', '67', '100', '100'],
  ]);

  const NAMES = /陳大文|=1\+1|Secret Name|assignsubmission|budget\.mjs\W+export/;
  await expect(page.locator('[data-report=log]')).toContainText('A raw session log');
  expect(await page.content()).not.toMatch(NAMES);
  await button(page, 'Questions').click();
  await page.getByRole('combobox').selectOption('the-loop/worksheet');
  await expect(page.getByTestId('written').last()).toContainText('▒▒▒ says: <b>one more</b> request.');
  expect(await page.content()).not.toMatch(NAMES);

  await page.getByRole('combobox').selectOption('own:tickets');
  await expect(page.locator('[data-belief]')).toContainText(['“The model” (2 of 3)', '“600” (2 of 3)']);
  await button(page, 'Show names').click();
  await button(page, 'Students').click();
  await expect(page.locator('[data-report=log]')).toContainText('Secret Name_7');
  await button(page, '007').click();
  await expect(page.getByRole('dialog')).toContainText(/First:\s*✕\s*600\s*Final:\s*✓\s*1,200/);
  await page.keyboard.press('Escape');
  expect(requests).toEqual([]);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, location.href]))).not.toMatch(NAMES);

  await button(page, 'Questions').click();
  const [slide] = await Promise.all([context.waitForEvent('page'), page.locator('[data-belief] a').first().click()]);
  await expect(slide.getByText('It only asked for the count.')).toBeVisible(PATIENTLY);
  await expect(slide.getByTestId('slide')).toBeVisible();

  // A browser that has opened the unit needs no copy of it.
  await page.goto(`/en/unit/${fragmentOf(UNIT)}`);
  await page.getByRole('link', { name: /Tickets/ }).waitFor();
  await page.goto('/en/class/', { waitUntil: 'networkidle' });
  await give(page, asFile('Week 1.zip', zipOf(zip)));
  await expect(page.getByText('a unit or draft that this browser keeps')).toBeVisible(PATIENTLY);
  expect(await saved(button(page, 'Gradebook CSV'))).toBe(csv);
});

test('a teacher joins students who changed browser or name, and can undo it', async ({ page }) => {
  const file = (name, key) => {
    const handIn = handInOf(name, [workOf({}, {}, { key })], { student: name + key });
    return asFile(`${name} ${key}`, JSON.stringify(handIn));
  };
  await page.goto('/en/class/', { waitUntil: 'networkidle' });
  const weekly = ['Ada', 'Bo'].flatMap((name) => [file(name, 'the-loop'), file(name, 'the-cache')]);
  await give(page, ...weekly, file('陳大文', 'the-loop'), file('Tai Man', 'the-cache'));
  const rows = page.getByTestId('students').locator('tbody tr');
  await expect(rows).toHaveCount(6);
  await button(page, 'Join all 2 that have no lesson in common').click();
  await expect(rows).toHaveCount(4);
  await button(page, 'Show names').click();
  await button(page, '陳大文').click();
  await page.getByLabel('Also handed in as').selectOption('Tai Man');
  await button(page.getByRole('dialog'), 'They are one person').click();
  await expect(page.getByRole('dialog')).toContainText(/Lesson 1.*Lesson 4/s);
  await page.keyboard.press('Escape');
  await expect(rows).toHaveCount(3);
  await button(page, 'Keep them apart').first().click();
  await expect(rows).toHaveCount(4);
});

test('the made-up class leads to the slides, and gives way to 0.1.0’s exports', async ({ page, context }) => {
  await page.goto('/en/');
  await page.getByRole('link', { name: 'Open hand-ins' }).click();
  await button(page, 'Try a made-up class').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('A made-up class');
  await page.getByRole('button', { name: /^Lesson 4/ }).click();
  const cells = await page.locator('tbody td:last-child').allInnerTexts();
  const marks = cells.map((cell) => Number.parseInt(cell)).filter(Number.isFinite);
  expect([marks, cells.at(-1)]).toEqual([marks.toSorted((a, b) => a - b), '–']);
  for (const view of ['Students', 'Sessions', 'Questions']) {
    await button(page, view).click();
    expect(await violationsOn(page)).toEqual([]);
  }

  const [outcome, check] = await page.locator('[data-belief] a').evaluateAll((links) => links.map(({ href }) => href));
  const slide = await context.newPage();
  await slide.goto(outcome);
  await expect(slide.locator('[data-projector] [data-outcome]')).toHaveAttribute('open');
  await slide.goto(check);
  await expect(slide.locator('[data-projector]').getByText('The model has no path to your disk.')).toBeVisible();

  await button(page, 'Show names').click();
  const exported = (name) => asFile(`Ada ${name}`, readFileSync(`tests/fixtures/figures/v1-${name}`));
  await give(page, exported('compaction.json'), exported('subagent.csv'));
  await expect(page.getByTestId('plot').locator('circle')).toHaveCount(2);
  await give(page, exported('repair.json'));
  await page.getByText('The sessions as a table').click();
  await expect(page.locator('[data-metric=total-sent]')).toHaveText(['34,256', '9,531', '≈6,367']);
  expect(await page.content()).not.toContain('Ada ');
});
