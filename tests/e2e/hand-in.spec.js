import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { writeUnit } from '../../src/scenario/unit/unit.ts';
import { violationsOn } from './axe.js';
import { button, downloaded, expect, fragmentOf, PATIENTLY, pinned, test } from './studio-page.js';

const OWN = pinned('lesson-v1.yaml');
const PINNED = 'tests/fixtures/hand-in-v1.json';
const link = (page, name) => page.getByRole('link', { name, exact: true });
const option = (page, name) => page.getByRole('radio', { name }).first();
const choose = (page, file) => page.locator('#restore input[type=file]').setInputFiles(file);

async function save(page, name) {
  await page.getByLabel('Your name').fill(name, PATIENTLY);
  const path = fileURLToPath(await downloaded(button(page, 'Save the file')));
  const text = readFileSync(path, 'utf8');
  return { path, text, ...JSON.parse(text) };
}

async function answerLoop(page, ...options) {
  await page.goto('/en/lessons/the-loop/');
  await expect(button(page, 'Next')).toBeEnabled();
  for (const name of options) await option(page, name).check();
}

test('a lesson is handed in as it is shown, and comes off a shared computer', async ({ page }) => {
  await answerLoop(page, 'The model, over', 'The harness, because');
  await link(page, 'Hand in').click();
  const lesson = page.locator('[data-paper=the-loop]');
  await expect(lesson).toContainText('2 of 3 unanswered');
  await expect(lesson).toContainText('First answer: The model, over the network');
  await expect(page.locator('[data-paper="the-loop/worksheet"]')).toContainText('Not started');
  await button(page, 'Save the file').click();
  await expect(page.getByRole('alert')).toContainText('Type your name');

  const name = '陳大文 <b>/x';
  await page.getByText('Show the file’s exact text').click();
  const file = await save(page, name);
  expect(file.path).toMatch(/hand-in_陳大文-b-x_One-sentence-three-requests\.json$/);
  expect(await page.locator('pre').textContent()).toBe(file.text);
  expect(file.work).toMatchObject([{ answers: { 'who-edited': 'harness' }, first: { 'who-edited': 'model' } }]);
  expect(await violationsOn(page)).toEqual([]);

  await link(page, '繁').click();
  await expect(page.getByLabel('你的姓名')).toHaveValue(name);
  await link(page, 'EN').click();
  expect((await save(page, name)).student).toBe(file.student);
  expect((await save(page, 'Someone else')).student).not.toBe(file.student);
  await button(page, 'Remove this work from it').click();
  await button(page, 'Remove it').click();
  await expect(lesson).toContainText('Not started');
  await expect(page.getByLabel('Your name')).toHaveValue('');
});

test('restoring shows what differs, follows another tab, and asks before it loses work', async ({ page, context }) => {
  await answerLoop(page, 'The harness, because');
  await link(page, 'Hand in').click();
  const file = await save(page, 'Ann');
  const savedAs = (encoding) => ({ name: 'a.txt', mimeType: '', buffer: Buffer.from(`\ufeff${file.text}`, encoding) });
  await choose(page, savedAs('utf16le'));
  await expect(page.getByRole('alert')).toContainText('not UTF-8');
  await choose(page, savedAs('utf8'));
  const review = page.getByTestId('review');
  await expect(review).toContainText('Already on this device');

  const other = await context.newPage();
  await answerLoop(other, 'The provider');
  await expect(review).toContainText('has just changed');
  await option(review, 'take the file’s').check();
  await link(page, '简').click();
  await expect(option(review, '以文件为准')).toBeChecked();
  await link(page, 'EN').click();
  await expect(review).toContainText(/will be lost\s*The provider/);
  expect(await violationsOn(page)).toEqual([]);
  await button(page, 'Restore').click();
  await button(page, 'Keep it').click();
  await expect(option(other, 'The provider')).toBeChecked();
  await button(page, 'Restore').click();
  await button(page, 'Replace it').click();
  await expect(option(other, 'The harness, because')).toBeChecked();
});

test('a version 1 file restores a worksheet, an own lesson and the workshop’s code', async ({ page }) => {
  await page.goto('/en/');
  await link(page, 'Restore from a file').click();
  await choose(page, 'public/samples/repair.claude-code.jsonl');
  await expect(page.getByRole('alert')).toContainText('not a hand-in');
  await choose(page, PINNED);
  await page.getByLabel('I wrote this Python code').check();
  await button(page, 'Restore').click();
  const { name, student, code } = JSON.parse(readFileSync(PINNED, 'utf8'));
  await expect(page.getByLabel('Your name')).toHaveValue(name);
  expect(await save(page, name)).toMatchObject({ student, code });
  await page
    .locator('#restore')
    .getByRole('link', { name: /^Worksheet/ })
    .click();
  await expect(page.locator('textarea').first()).toHaveValue('模型只能提要求。\nThe harness acts.');
  await page.goto(`/en/play/${fragmentOf(OWN)}`);
  await expect(page.locator('#q-total input')).toHaveValue('5200', PATIENTLY);
});

test('a unit is handed in whole, and its own lesson is the same in a player with no storage', async ({
  page,
  studio,
  student,
}) => {
  await studio.open(fragmentOf(OWN));
  await studio.handOut();
  const player = await downloaded(button(page, 'Download the HTML file'));

  await answerLoop(page, 'The provider');
  await page.goto(`/en/unit/${fragmentOf(writeUnit('Week 1', ['the-loop', OWN, 'permission']))}`);
  await page.getByRole('link', { name: /The bake sale/ }).click();
  await option(page, /^The harness/).check(PATIENTLY);
  await button(page, 'Hand in').click();
  const alone = await save(page, 'Ann');
  await page.keyboard.press('Escape');
  await link(page, 'Hand in the whole unit').click();
  const whole = await save(page, 'Ann');
  expect(whole).toMatchObject({ unit: 'Week 1', student: alone.student, work: [{ key: 'the-loop' }, alone.work[0]] });
  await expect(page.locator('[data-paper=permission]')).toContainText('Not started');

  await student.context().setOffline(true);
  await student.goto(player.href);
  await button(student, 'Hand in').click();
  await choose(student, whole.path);
  await button(student, 'Restore').click();
  await student.keyboard.press('Escape');
  await expect(option(student, /^The harness/)).toBeChecked();

  await student.addInitScript(() => Object.defineProperty(window, 'localStorage', { value: undefined }));
  await student.reload();
  await option(student, /^The harness/).check();
  await button(student, 'Hand in').click();
  expect((await save(student, 'Bo')).work).toEqual(alone.work);
  await choose(student, whole.path);
  await button(student, 'Restore').click();
  await expect(student.getByText('Nothing was changed')).toBeVisible();
});

test('every widget of the course has a name for the teacher', async ({ page }) => {
  await page.goto('/en/hand-in/');
  const { course } = JSON.parse(await page.locator('script[type="application/json"]').textContent()).props;
  const widgets = course.flatMap(({ sheets }) => sheets[0].paper.widgets);
  expect(widgets.length).toBeGreaterThan(course.length);
  expect(widgets.filter(({ id, name }) => id === name)).toEqual([]);
});
