import { violationsOn } from './axe.js';
import { button, expect, PATIENTLY, pinned, playToEnd, test } from './studio-page.js';

const panelOf = (page) => page.getByRole('region', { name: 'Be the model' });
const atRequest = (page, number) =>
  expect(panelOf(page).getByRole('group', { name: `Request ${number}` })).toBeVisible(PATIENTLY);

async function fillIn(page, title) {
  await page.goto('/en/studio/');
  await button(page, 'Record').click();
  await page.getByLabel('Title').fill(title);
  await page.getByLabel('What the person types').fill('See notes.md.');
  await page.getByLabel('Text of file 1').fill(`Notes on ${title}`);
}

/** Reads the file, and leaves an answer half typed. */
async function begin(page, title) {
  await fillIn(page, title);
  await button(page, 'Play the model').click();
  await button(page, 'Send reply').click(PATIENTLY);
  await atRequest(page, 2);
  await button(page, 'Answer').click();
  await page.getByLabel('What you say').fill(`About ${title}`);
}

test('each tab’s recording survives a reload, with what is being typed', async ({ page, context, studio }) => {
  await begin(page, 'lunch');
  const other = await context.newPage();
  await fillIn(other, 'tea');
  await Promise.all([page.reload(), other.reload()]);
  await expect(other.getByLabel('Text of file 1')).toHaveValue('Notes on tea');
  await atRequest(page, 2);
  await expect(page.getByLabel('What you say')).toHaveValue('About lunch');

  await button(page, 'Send reply').click();
  await expect(button(page, 'Keep this recording')).toBeEnabled();
  await page.reload();
  await button(page, 'Keep this recording').click(PATIENTLY);
  await expect(studio.editor).toContainText('say: About lunch');
});

test('a second recording starts from nothing, and offers no Drop', async ({ page, studio }) => {
  await begin(page, 'lunch');
  await expect(panelOf(page).getByRole('button', { name: /Drop/ })).toHaveCount(0);
  await button(page, 'Send reply').click();
  await button(page, 'Keep this recording').click();
  await studio.plays();
  await button(page, 'Record').click();
  await expect(page.getByLabel('Title')).toHaveValue('');
  await fillIn(page, 'tea');
  await button(page, 'Play the model').click();
  await atRequest(page, 1);
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('replies go on to a changed task only if the teacher says so', async ({ page }) => {
  await begin(page, 'lunch');
  for (const [text, answer, request] of [
    [undefined, undefined, 2],
    ['Soup', 'Keep my replies', 2],
    ['Cake', 'Delete the replies', 1],
  ]) {
    await button(page, 'Change the task').click();
    if (text) await page.getByLabel('Text of file 1').fill(text);
    await button(page, 'Play the model').click();
    if (answer) await button(page, answer).last().click();
    await atRequest(page, request);
  }
});

test('nothing is thrown away in one tap', async ({ page, studio }) => {
  await begin(page, 'lunch');
  await button(page, 'Start again').click();
  expect(await violationsOn(page)).toEqual([]);
  await button(studio.dialog, 'Keep my replies').last().click();
  await expect(page.getByLabel('What you say')).toHaveValue('About lunch');
  await button(page, 'Start again').click();
  await button(studio.dialog, 'Start again').click();
  await atRequest(page, 1);

  await button(page, 'Change the task').click();
  await button(page, 'Discard').click();
  await expect(page.getByLabel('Title')).toHaveValue('lunch');
  await button(studio.dialog, 'Discard').click();
  await page.reload();
  await expect(page.getByLabel('Title')).toHaveValue('');
});

test('version 1 of what a tab stores still opens, and anything else is passed over', async ({ page }) => {
  const store = async (items) => {
    await page.goto('/en/');
    await page.evaluate((each) => void Object.assign(sessionStorage, each), items);
    await page.goto('/en/studio/?mode=record');
  };
  await store(JSON.parse(pinned('v1-tab.json')));
  await expect(panelOf(page)).toContainText('1: Noodles', PATIENTLY);
  await expect(page.getByLabel('What you say')).toHaveValue('It is noo');
  await page.goto('/en/lessons/no-hands-no-memory/#be-the-model');
  await expect(page.getByLabel('What you say')).toHaveValue('Half an ans');

  await store({ 'agent-loop-lab:recording:1': '{"task":{"title":1},"replies":[]}' });
  await expect(page.getByLabel('Title')).toHaveValue('');
});

test('a recording takes dropped files, two calls in a reply and a second turn', async ({ page, studio, simulator }) => {
  await fillIn(page, 'rain');
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['\ufeffday,mm\r\nMon,12\r\n'], 'rain.csv'));
    return transfer;
  });
  await page.getByLabel('Title').first().dispatchEvent('drop', { dataTransfer });
  await expect(page.getByLabel('Text of file 2')).toHaveValue('day,mm\nMon,12\n');
  await page.getByLabel('Choose files').setInputFiles({ name: 'rain.xlsx', mimeType: '', buffer: Buffer.alloc(9) });
  await expect(page.getByText('rain.xlsx was not added: it is not a text file')).toBeVisible();

  await button(page, 'Play the model').click();
  await button(page, 'Add another call to this reply').click(PATIENTLY);
  await page.getByRole('group', { name: 'Call 2' }).getByLabel('file_path').fill('rain.csv');
  expect(await violationsOn(page)).toEqual([]);
  await page.reload();
  await page.getByRole('group', { name: 'Call 2' }).getByLabel('file_path').press('Enter', PATIENTLY);
  await expect(panelOf(page)).toContainText(/Notes on rain[^]*Mon,12/);
  await button(page, 'Answer').click();
  await button(page, 'Send reply').click();
  await page.getByLabel('What the person types next').fill('And Tuesday?');
  await expect(button(page, 'Keep this recording')).toBeDisabled();
  await button(page, 'Send message').click();
  await atRequest(page, 3);
  await button(page, 'Answer').click();
  await button(page, 'Send reply').click();
  await button(page, 'Keep this recording').click();
  await studio.plays();
  await playToEnd(page);
  await expect(simulator.chat).toContainText('And Tuesday?');
});
