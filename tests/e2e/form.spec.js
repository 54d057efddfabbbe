import { readFileSync } from 'node:fs';
import { violationsOn } from './axe.js';
import { button, downloaded, expect, fragmentOf, PATIENTLY, pinned, test } from './studio-page.js';

const POSTER = `# Mine\n${pinned('v1.yaml')}`.replaceAll('\n', '\r\n');
const field = (page, name) => page.getByLabel(name, { exact: true });

test('a lesson is finished in the form, in the same document and history as the text', async ({ page, studio }) => {
  const preview = page.locator('.preview');
  const saved = async () => {
    await button(page, 'Hand out').click();
    const file = await downloaded(button(page, 'Download the YAML file'));
    await page.keyboard.press('Escape');
    return readFileSync(file, 'utf8');
  };
  await studio.open(`?mode=form${fragmentOf(POSTER)}`);
  await field(page, 'Goal').fill('See a file made.');
  await page.reload();
  await button(page, 'Add a check').click();
  await field(page, 'Question').fill('Requests: ');
  await page.getByText('Quote a computed figure').click();
  await page.getByRole('button', { name: /^Model requests/ }).click();
  await page.keyboard.type('?');
  await field(page, 'Option 1').fill('Yes');
  await field(page, 'Feedback on option 1').fill('Count them.');
  await page.reload();
  await field(page, 'Option 2').fill('No');
  await button(page, 'Save').click();
  await expect(field(page, 'Correct: option 1')).toBeFocused();
  await field(page, 'Option 2').press('Tab');
  await page.keyboard.press('Space');
  await expect(field(page, 'Correct: option 2')).toBeChecked();
  await field(page, 'Correct: option 1').press('Space');
  await expect(field(page, 'Correct: option 2')).not.toBeChecked();
  await button(page, 'Hand out').click();
  await expect(studio.dialog.getByRole('alert')).toContainText('has not been saved');
  await page.keyboard.press('Escape');
  expect(await violationsOn(page)).toEqual([]);
  await button(page, 'Save').click();
  await expect(page.getByRole('button', { name: /^Edit Check/ })).toBeFocused();
  await expect(preview.locator('[data-question]')).toContainText('Requests: 2?', PATIENTLY);
  await expect(preview.locator('[data-question]')).toBeInViewport();
  const withCheck = await saved();
  expect(withCheck).toMatch(/^# Mine\r\n[^]*goal: See a file made.\r\nlesson:\r\n {2}- check/);

  await button(page, 'Add a number question').click();
  await field(page, 'Question').fill('About {{nothing}}?');
  await field(page, 'The answer is').selectOption('requests');
  await field(page, 'Where').selectOption({ label: 'Pause at turn 1, reply 2: The poster is ready.' });
  await button(page, 'Save').click();
  await expect(page.getByRole('button', { name: /^Edit Number question.*Has a problem/ })).toBeVisible(PATIENTLY);
  expect(await violationsOn(page)).toEqual([]);
  await page.getByRole('button', { name: /^Move “Requests.*up/ }).click();
  await page.keyboard.press('Enter');
  await expect(page.locator('.open').first()).toContainText('Requests');
  await page.getByRole('button', { name: /^Remove “Requests/ }).click();
  await button(studio.dialog, 'Remove').click();
  await expect(page.getByRole('button', { name: /^Edit Check/ })).toBeHidden();
  for (let step = 0; step < 3; step++) await button(page, 'Undo').click();
  await button(page, 'Write').click();
  await studio.editor.press('ControlOrMeta+z');
  expect(await saved()).toBe(withCheck);

  await studio.write('title: [');
  await button(page, 'Form').click();
  await expect(page.getByText('The form cannot read this YAML')).toBeVisible();
  await page.getByRole('button', { name: /^Line 1/ }).click(PATIENTLY);
  await expect(studio.editor).toBeFocused();
});

test('a file that is dropped while the title is being typed takes nothing from either draft', async ({
  page,
  studio,
}) => {
  await studio.open('?mode=form');
  await field(page, 'Lesson title').clear();
  await page.keyboard.type('Typed');
  await page.evaluate((yaml) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([yaml], 'poster.yaml'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, POSTER);
  await expect(field(page, 'Lesson title')).toHaveValue(/poster/);
  await button(page, 'New or open').click();
  await studio.dialog.getByRole('button', { name: /^Update the club notice/ }).click();
  await expect(field(page, 'Lesson title')).toHaveValue('Typed');
  await expect(button(page, 'New or open')).toBeFocused();
});
