import { readFileSync } from 'node:fs';
import { violationsOn } from './axe.js';
import { button, downloaded, expect, fragmentOf, PATIENTLY, pinned, test } from './studio-page.js';

const LESSON = pinned('lesson-v1.yaml');
const PAUSE = 'What will the model ask for next?';

test('a student does an instructor’s lesson on a phone, and it is kept through a change of language', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`/en/play/${fragmentOf(LESSON)}`);
  await expect(page.getByText('correct a price in 4 requests')).toBeVisible(PATIENTLY);

  const stage = page.locator('#stage');
  while (!(await stage.getByText(PAUSE).isVisible())) await button(stage, 'Next').click();
  await expect(stage.getByLabel('To edit the file')).toBeInViewport();
  await stage.getByLabel('To edit the file').check();
  await expect(stage.getByText('Not quite')).toHaveCount(0);
  while (!(await stage.getByText('Not quite').isVisible())) await button(stage, 'Next').click();
  await expect(stage.locator('[data-correct]')).toContainText('Yes.');

  const total = page.locator('#q-total');
  for (const [typed, said] of [
    ['lots', 'Type one number'],
    ['1k', 'too low'],
    ['２，６００ tokens', 'Yes.'],
  ]) {
    await total.getByRole('textbox').fill(typed);
    await button(total, 'Check').click();
    await expect(total).toContainText(said);
  }
  await page.getByLabel('The harness', { exact: true }).check();
  expect(await violationsOn(page)).toEqual([]);

  await page.getByRole('link', { name: '简', exact: true }).click();
  await expect(page.getByText('谁改了文件？')).toBeVisible(PATIENTLY);
  await expect(page.getByText('以下显示的是英语版本')).toBeVisible();
  await expect(page.getByLabel('The harness', { exact: true })).toBeChecked();
  await expect(total.getByRole('textbox')).toHaveValue('2600');
});

test('its one file plays every widget offline, and gives students a link to the site', async ({
  page,
  studio,
  student,
}) => {
  await studio.open(fragmentOf(LESSON));
  await studio.handOut();
  const file = await downloaded(button(page, 'Download the HTML file'));

  await student.context().setOffline(true);
  await student.goto(file.href);
  const seat = student.locator('#be-the-model');
  await seat.getByLabel('file_path').fill('prices.md');
  await button(seat, 'Send reply').click();
  await expect(seat).toContainText('Flapjack: 2', PATIENTLY);
  await button(student, 'Class mode').click();
  await student.keyboard.press('PageDown');
  await button(student, 'Link for students').click();
  const link = await student.getByRole('dialog').getByRole('textbox').inputValue();
  await page.goto(link);
  await expect(page.getByText('A class is planning')).toBeInViewport(PATIENTLY);

  // The next download takes this one's place.
  const fullBytes = readFileSync(file).length;
  await studio.open(fragmentOf(LESSON.replace('  - widget: be-the-model\n', '')));
  await studio.handOut();
  const light = await downloaded(button(page, 'Download the HTML file'));
  expect(readFileSync(light).length, 'no engine where none is needed').toBeLessThan(fullBytes / 2);
});
