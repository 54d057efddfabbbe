import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { writeUnit } from '../../src/scenario/unit/unit.ts';
import { violationsOn } from './axe.js';
import { button, downloaded, expect, fragmentOf, PATIENTLY, pinned, playToEnd, test } from './studio-page.js';

const UNIT = readFileSync('tests/fixtures/units/v1.yaml', 'utf8');
const POSTER = pinned('v1.yaml');
const choose = (page, yaml) =>
  page.locator('input[type=file]').setInputFiles({ name: 'a.yaml', mimeType: 'text/yaml', buffer: Buffer.from(yaml) });
const link = (page, name) => page.getByRole('link', { name });
const heading = (page) => page.getByRole('heading', { level: 1 });
const rows = (page) => page.locator('[data-lesson]');
const expectLesson = (page, text) => expect(heading(page)).toContainText(text, PATIENTLY);

test('a teacher puts a unit together, hands it out and changes it', async ({ page, student }) => {
  await page.goto(`/en/studio/${fragmentOf(POSTER)}`);
  await expect(page.getByTestId('check')).toHaveText('Every path plays.', PATIENTLY);
  await link(page, 'Make a unit').click();
  await page.getByLabel('The unit’s title').fill('Week <b>3</b>');
  await button(page, 'Add: The pinned poster 海報').click();
  for (const slug of ['the-cache', 'the-loop']) {
    await page.getByLabel('Or paste a link').fill(`https://example.invalid/en/lessons/${slug}/?step=2`);
    await button(page, 'Open the link').click();
  }
  await choose(page, POSTER.replace('pinned', 'faulty').replace('write: {', 'wirte: {'));
  const list = page.getByRole('list', { name: 'The unit’s lessons' }).getByRole('listitem');
  await expect(list.nth(3)).toContainText('Did you mean "write"?', PATIENTLY);
  expect(await violationsOn(page)).toEqual([]);
  await button(page, 'Remove: The faulty poster 海報').click();
  await button(page, 'Move down: The pinned poster 海報').press('Enter');
  await expect(list.nth(1)).toContainText('pinned');
  await page.keyboard.press('Enter');
  await page.reload();
  await expect(list).toHaveText([/Lesson 4 of/, /Lesson 1 of/, /pinned/]);

  await button(page, 'Hand out').click();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await student.goto(await page.getByRole('textbox', { name: 'A link', exact: true }).inputValue());
  await expect(heading(student)).toHaveText('Week <b>3</b>');
  await expect(rows(student)).toHaveCount(3);

  await test.step('the studio names its file as a unit, and leads to the builder', async () => {
    const file = await downloaded(button(page, 'Download the unit’s file'));
    await student.goto(new URL('/en/studio/', page.url()).href);
    await button(student, 'New or open').click();
    await student.getByRole('dialog').locator('input[type=file]').setInputFiles(fileURLToPath(file));
    await link(student, 'Change the unit').click();
    await expect(student.getByLabel('The unit’s title')).toHaveValue('Week <b>3</b>');
  });
});

test('a student follows a unit, while another is open beside it', async ({ page, context, student }) => {
  await page.goto(`/en/unit/${fragmentOf(UNIT)}`);
  await expect(rows(page)).toHaveCount(3);
  expect(await violationsOn(page)).toEqual([]);
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(fetched.filter((name) => name.includes('engine-worker'))).toEqual([]);

  const other = await context.newPage();
  await other.goto(`/en/unit/${fragmentOf(writeUnit('Other', ['the-cache', 'the-lop', 'permission']))}`);
  await expect(rows(other).nth(1)).toContainText('Did you mean "the-loop"?');
  await rows(other).nth(2).getByRole('link').click();
  await expectLesson(other, 'Lesson 3 of 3');

  await link(page, 'Start lesson 1').click();
  await expectLesson(page, 'Lesson 1 of 3');
  await expect(link(page, 'Previous lesson')).toHaveCount(0);
  await link(page, 'Worksheet').click();
  await expectLesson(page, 'Lesson 1 of 3 Worksheet');
  await link(page, 'Up next').click();
  await expectLesson(page, 'Lesson 2 of 3 The pinned poster');
  await button(page, 'Next').click();
  await link(page, 'All its lessons').click();
  await link(page, 'Go on with lesson 2').click();
  await expect(button(page, 'Back')).toBeEnabled(PATIENTLY);
  await playToEnd(page);
  await link(page, 'Up next').click();
  await expectLesson(page, 'Lesson 3 of 3');

  await test.step('class mode, and its link on a device that lacks the unit', async () => {
    await link(page, 'Class mode').click();
    await button(page, 'Link for students').click();
    await student.goto(await page.getByRole('dialog').getByRole('textbox').inputValue());
    await expect(student.getByText('a unit that this browser does not have')).toBeVisible();
    await expect(button(student, 'Next')).toBeEnabled();
    await expect(link(student, 'Up next')).toHaveAttribute('href', '/en/lessons/no-hands-no-memory/');
    await page.reload();
    await button(page, 'Leave class mode').click();
  });

  await link(page, '繁').click();
  await expectLesson(page, '第 3 課，共 3 課');
  await link(page, '單元一覽').click();
  await expect(heading(page)).toHaveText('辦公室裡的 Agent');
  await expect(page.locator('[data-lesson="own:poster"]')).toHaveAttribute('data-status', 'done');

  await other.goto('/en/lessons/permission/');
  await expect(button(other, 'Class mode')).toBeEnabled();
  await expectLesson(other, 'Lesson 5');
  await expect(link(other, 'Up next')).toHaveAttribute('href', '/en/lessons/context-fills/');
});

test('a lesson too large for a link opens from a unit’s file, with storage or without', async ({ page, student }) => {
  const large =
    POSTER +
    randomBytes(70_000)
      .toString('base64')
      .replace(/.{1,70}/g, '# $&\n');
  const unit = writeUnit('Large', [large, POSTER.replace('pinned', 'faulty').replace('say:', 'sey:'), 'the-loop']);
  await page.goto('/en/unit/');
  await expect(page.getByText('Choose the unit’s file')).toBeVisible();
  await choose(page, POSTER);
  await expect(link(page, 'Open it by itself')).toHaveAttribute('href', /^\/en\/play\/#v1=/);
  await choose(page, unit);
  await link(page, 'Start lesson 1').click();
  await page.reload();
  await expectLesson(page, 'Lesson 1 of 3 The pinned poster');
  await link(page, 'Up next').click();
  await expect(page.getByRole('alert')).toContainText('sey', PATIENTLY);
  await expect(link(page, 'Up next')).toHaveAttribute('href', /the-loop/);
  await link(page, 'All its lessons').click();
  await expect(heading(page)).toHaveText('Large');

  await student.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await student.goto(page.url());
  await expect(student.getByRole('alert')).toContainText('does not have');
  await choose(student, unit);
  await expect(student.getByRole('status')).toContainText('will not store the unit');
  await expect(rows(student).nth(2).getByRole('link')).toHaveAttribute('target', '_blank');
  expect(readFileSync(await downloaded(button(student, 'Save “The pinned poster 海報”')), 'utf8')).toBe(large);
});
