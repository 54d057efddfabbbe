import { readFileSync } from 'node:fs';
import { violationsOn } from './axe.js';
import { button, downloaded, expect, fragmentOf, PATIENTLY, pinned, playToEnd, test } from './studio-page.js';

const POSTER = pinned('v1.yaml');

test('a slip is marked on its line while the stage keeps the last good run, at its step', async ({
  page,
  studio,
  simulator,
}) => {
  await studio.open();
  await studio.write(POSTER);
  await studio.plays();
  await playToEnd(page);
  await studio.write(POSTER.replace('replies', 'replys'));
  await expect(studio.status).toContainText('last good run');
  await expect(page.locator('.cm-lintRange-error').last()).toHaveText('replys:');
  await expect(simulator.chat).toContainText('The poster is ready.');
  expect(await violationsOn(page)).toEqual([]);

  await page.getByRole('button', { name: /Line 7, column 5: .*Did you mean "replies"/ }).click();
  await page.keyboard.press('Shift+End');
  await page.keyboard.type('repl');
  await expect(page.getByRole('option', { name: 'replies' })).toBeVisible();
  await page.getByRole('option', { name: 'replies' }).click();
  await studio.plays();

  // Space and the arrows also move a stage, but not from inside the editor.
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type(' Hang it up.');
  await expect(simulator.chat).toContainText('The poster is ready. Hang it up.');
});

test('a draft survives a reload, another scenario and a change of language', async ({ page, studio }) => {
  await studio.open();
  await studio.write(POSTER);
  await expect(page).toHaveURL(/draft=/);
  await page.reload();
  await studio.plays();
  await expect(studio.editor).toContainText('The pinned poster');

  await button(page, 'New or open').click();
  await button(page, 'Fix the purchase total').click();
  await expect(studio.editor).toContainText('Fix the purchase total');
  await studio.editor.press('ControlOrMeta+z');
  await expect(studio.editor).toContainText('Fix the purchase total');
  await studio.write('title: half written');
  await button(page, 'New or open').click();
  expect(await violationsOn(page)).toEqual([]);
  await page.getByRole('button', { name: /^The pinned poster/ }).click();
  await page.getByRole('link', { name: '繁' }).click();
  await expect(studio.editor).toContainText('The pinned poster');

  await button(page, '新增或開啟').click();
  const removers = page.getByRole('button', { name: /^刪除/ });
  await expect(removers).toHaveCount(2);
  page.once('dialog', (dialog) => dialog.accept());
  await removers.and(page.locator(':enabled')).click();
  await expect(removers).toHaveCount(1);
});

test('a tab says when another has changed its draft, and both versions are kept', async ({ page, context, studio }) => {
  const yaml = pinned('v1.yaml');
  const notice = page.getByText('Another tab has changed this draft');
  await studio.open(fragmentOf(yaml));
  const other = await context.newPage();
  await other.goto(page.url());
  await other.locator('.cm-content').press('Enter');
  await expect(notice).toBeVisible();
  await studio.write(`# Mine\n${yaml}`);
  await expect(notice).toBeHidden();
  await button(page, 'New or open').click();
  await expect(studio.dialog.getByRole('button', { name: /^Delete/ })).toHaveCount(2);
});

test('Tab indents, a mistake keeps its title, and no draft stands in for what an address names', async ({
  page,
  studio,
}) => {
  await page.goto(`/en/studio/${fragmentOf('title: Rainfall\nturns: [')}`);
  await expect(studio.status).toHaveText('There is a problem.', PATIENTLY);
  await studio.editor.press('ControlOrMeta+End');
  await page.keyboard.press('Tab');
  await page.keyboard.type('#1');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(studio.editor).not.toBeFocused();
  const drafts = () =>
    page.evaluate(() =>
      Object.keys(localStorage)
        .filter((key) => key.includes('draft'))
        .map((key) => JSON.parse(localStorage[key])),
    );
  const kept = { title: 'Rainfall', yaml: 'title: Rainfall\n  turns: [#1' };
  await expect.poll(drafts).toMatchObject([kept]);
  await page.goto(`/en/play/${fragmentOf(kept.yaml)}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Rainfall', PATIENTLY);

  for (const [address, words] of [
    ['#v1=cut', 'link'],
    ['?from=gone', 'no built-in scenario'],
    ['?draft=gone', 'not in this browser'],
  ]) {
    await studio.open(address);
    await expect(page.getByRole('alert').first()).toContainText(words);
    await expect(studio.editor).not.toContainText('Rainfall');
  }
  await studio.write(POSTER);
  await expect(page.getByText('not in this browser')).toBeHidden();
  expect(await drafts()).toEqual(
    expect.arrayContaining([expect.objectContaining(kept), expect.objectContaining({ yaml: POSTER })]),
  );
});

test('a version 1 draft, link, file and player open in the studio', async ({ page, studio }) => {
  await studio.open();
  await page.evaluate((items) => Object.assign(localStorage, items), JSON.parse(pinned('v1-draft.json')));
  await studio.open();
  await expect(studio.editor).toContainText('The pinned poster');

  for (const name of ['v1.yaml', 'v1-player.html']) {
    await studio.open('?from=template');
    await button(page, 'New or open').click();
    await page.locator('input[type=file]').setInputFiles(`tests/fixtures/studio/${name}`);
    await expect(studio.editor).toContainText('The pinned poster');
  }
  await studio.open(`?from=template${pinned('v1-link.txt')}`);
  await studio.handOut();
  expect(readFileSync(await downloaded(button(page, 'Download the YAML file')), 'utf8')).toBe(POSTER);
});

test('a scenario that does not play can be saved, but not handed to students', async ({ page, studio }) => {
  await studio.open();
  await studio.write(POSTER.replace('  - user', '\t- user'));
  await expect(page.getByRole('alert')).toContainText('tabs');
  await button(page, 'Hand out').click();
  await expect(studio.dialog.getByRole('button', { name: /Download|Copy/ })).toHaveText(['Download the YAML file']);
});

test('a test that cannot run is marked on its line, and the scenario still plays', async ({
  page,
  studio,
  simulator,
  student,
}) => {
  const withTest = (code) => `${POSTER}files:\n  a.test.mjs: |\n    import test from 'node:test';\n    ${code}\n`;
  await studio.open();
  for (const [code, words, marked] of [
    ['test(“a”, () => {});', 'cannot use “', '“a”, () => {});'],
    ["import './gone.mjs';", 'no file "./gone.mjs"', "'./gone.mjs';"],
    ["test('a', () => { while (true); });", 'still running', 'while (true); });'],
    ["test('a', () => [].indexOf.call({ length: 2 ** 50 }, 1));", 'after 10 seconds', /^\('a'/],
  ]) {
    await studio.write(withTest(code));
    await expect(page.getByRole('alert')).toContainText(words, PATIENTLY);
    await expect(page.getByRole('alert')).toContainText('Line 16,');
    await expect(page.locator('.cm-lintRange-error').last()).toHaveText(marked);
    await expect(studio.status).toContainText('There is a problem.');
    await expect(simulator.testSummary).toHaveText('0 passed · 1 failed');
  }
  await studio.write(withTest("test('a', () => { throw new Error('Not yet'); });"));
  await studio.plays();

  await student.goto(new URL(`/en/play/${fragmentOf(withTest('test(“a”);'))}`, page.url()).href);
  await playToEnd(student);
  await expect(student.getByRole('group', { name: 'What you see' })).toContainText('The poster is ready.');
});

test('a teacher records a scenario with no YAML', async ({ page, studio, simulator }) => {
  await studio.open();
  await button(page, 'Record').click();
  await page.getByLabel('Title').fill('Lunch: “what is on?”');
  await page.getByLabel('What the person types').fill('What is for lunch? See notes.md.');
  await page.getByLabel('Text of file 1').fill('Lunch: noodles');
  expect(await violationsOn(page)).toEqual([]);
  await button(page, 'Play the model').click();
  await button(page, 'Send reply').click(PATIENTLY);
  await expect(page.getByRole('region', { name: 'Be the model' })).toContainText('Lunch: noodles');
  await expect(button(page, 'Keep this recording')).toBeDisabled();
  await button(page, 'Answer').click();
  await page.getByLabel('What you say').fill('Noodles.');
  await button(page, 'Send reply').click();
  await button(page, 'Keep this recording').click();

  await expect(studio.editor).toContainText('file_path: notes.md');
  await studio.plays();
  await playToEnd(page);
  await expect(simulator.chat).toContainText('Noodles.');
  await expect(simulator.metric('requests')).toHaveAttribute('data-value', '2');
});

test('the gallery leads to a play page, its class mode and the studio', async ({ page, studio }) => {
  await page.goto('/zh-hans/scenarios/');
  await page.getByRole('link', { name: '对照笔记检查历史小测' }).click();
  await page.getByRole('link', { name: 'EN', exact: true }).click();
  await button(page, 'Class mode').click();
  await expect(page.getByTestId('slide')).toHaveText('1 / 3');
  await button(page, 'Leave class mode').click();
  await page.getByRole('link', { name: 'Change it or hand it out' }).click();
  await expect(studio.editor).toContainText('Berlin Wall');
});
