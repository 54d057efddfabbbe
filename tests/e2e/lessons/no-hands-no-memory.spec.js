import { expect, test } from '../fixtures.js';
import { testAccess, testOnPhones, Widget } from './widget.js';

const PATIENTLY = { timeout: 15_000 };
const linkTo = (replies, ...dropped) => `?${new URLSearchParams({ model: JSON.stringify([replies, dropped]) })}`;
const read = (path) => ({ call: { name: 'read', arguments: { file_path: path } } });

async function panelOn(page, query, locale) {
  const widget = await new Widget(page, 'no-hands-no-memory', 'be-the-model').open(query, locale);
  const { root, status } = widget;
  const button = (name) => widget.button(name);
  return {
    widget,
    root,
    button,
    status,
    blocks: root.locator('[data-block]'),
    field: (name) => root.getByRole('textbox', { name }),
    lines: root.getByRole('combobox'),
    failed: widget.metric('tests-failed'),
    async send(kind, press = (control) => control.click()) {
      await press(button(kind));
      await press(button('Send reply'));
      await expect(root.locator('[aria-busy=true]')).toHaveCount(0, PATIENTLY);
    },
  };
}

test('saying “done” changes nothing', async ({ page }) => {
  const { send, status, failed } = await panelOn(page);
  await send('Answer');
  await expect(status).toContainText('No file changed. 1 test fails');
  await expect(failed).toHaveAttribute('data-value', '1');
});

test('the job can be done by keyboard, and a change of language keeps it', async ({ page }) => {
  const { root, send, button, blocks, field, lines, failed } = await panelOn(page);
  const press = (control) => control.press('Enter');
  await send('read', press);
  await expect(blocks.last()).toContainText('A ticket now costs $17.');
  await send('read', press);
  await press(button('edit'));
  await lines.press('ArrowDown');
  await lines.press('ArrowDown');
  await expect(field('new_string')).toHaveValue('const ticket = 12;');
  await field('new_string').fill('const ticket = 17;');
  await send('edit', press);
  await send('Answer', press);
  await expect(failed).toHaveAttribute('data-value', '0');
  await expect(root.locator('[data-change=added]')).toContainText('const ticket = 17;');

  await expect(page).toHaveURL(/Done/);
  await page.locator('a[hreflang=zh-Hans]').first().click();
  await root.scrollIntoViewIfNeeded();
  await expect(root.getByRole('status')).toContainText('测试全部通过', PATIENTLY);
});

test('a failed call gets the real error, and keeps what was typed', async ({ page }) => {
  const { send, button, blocks, field } = await panelOn(page);
  await button('edit').click();
  await button('budget.mjs').click();
  await field('old_string').fill('12');
  await field('new_string').fill('17');
  await send('edit');
  await expect(blocks.last()).toContainText('Error: edit requires reading "/home/student/trip/budget.mjs" first');
  await expect(field('new_string')).toHaveValue('17');
  await button('Undo').click();
  await expect(blocks).toHaveCount(3);
});

test('a long answer survives a reload, typed or sent, and one tap never loses it', async ({ page }) => {
  const { root, send, button, field, blocks } = await panelOn(page);
  const long = '票价改好了。'.repeat(400);
  const reload = () => page.reload().then(() => root.scrollIntoViewIfNeeded());
  await send('read');
  await expect(page).toHaveURL(/notice/);
  await button('Answer').click();
  await field('What you say').fill(long);
  await reload();
  await expect(field('What you say')).toHaveValue(long, PATIENTLY);
  await send('Answer');
  await reload();
  await expect(root.locator('.said')).toHaveText(long, PATIENTLY);

  await button('Undo').click();
  await expect(field('What you say')).toHaveValue(long);
  await button('Start again').click();
  await expect(blocks).toHaveCount(5);
  await root.getByRole('dialog').getByRole('button', { name: 'Start again' }).click();
  await expect(blocks).toHaveCount(3);
});

test('a link shows its own play, whatever was done in the tab before', async ({ page }) => {
  const { root, send } = await panelOn(page);
  await send('read');
  await panelOn(page, linkTo([{ say: 'From a link.' }]));
  await expect(root.locator('.said')).toHaveText('From a link.', PATIENTLY);
});

test('Enter in a field sends the reply, and the keyboard keeps its place', async ({ page }) => {
  const { field, blocks, button } = await panelOn(page);
  await field('file_path').press('Enter');
  await expect(blocks).toHaveCount(5, PATIENTLY);
  await expect(button('Send reply')).toBeFocused();
});

test('a class starts fresh, and leaves the reader’s work as it was', async ({ page }) => {
  const { root, widget, button, field } = await panelOn(page);
  await button('Answer').click();
  await field('What you say').fill('My own words');
  await page.getByRole('button', { name: 'Class mode' }).click();
  await expect(page.getByTestId('slide')).toBeVisible();
  while (!(await root.isVisible())) await page.keyboard.press('PageDown');
  await button('Answer').click();
  await expect(field('What you say')).toHaveValue('Done. I have made the change.');
  await field('What you say').fill('The class’s words');
  await page.keyboard.press('PageUp');
  await page.getByRole('button', { name: 'Leave class mode' }).click();
  await expect(field('What you say')).toHaveValue('My own words');
  await widget.open();
  await expect(field('What you say')).toHaveValue('My own words');
});

test('a reply that is sent offline is kept, and is played once the network is back', async ({
  page,
  context,
  faults,
}) => {
  const { send, status, button, blocks } = await panelOn(page);
  await context.setOffline(true);
  // The script begins with the other file, and its replies need no engine.
  await button('budget.mjs').click();
  await send('read');
  await expect(status).toContainText('could not be loaded');
  await button('Try again').click();
  await context.setOffline(false);
  await expect(blocks.last()).toContainText('const pupils', PATIENTLY);
  faults.splice(0, faults.length, ...faults.filter((fault) => !fault.includes('ERR_INTERNET_DISCONNECTED')));
});

testOnPhones('what a dropped block said is gone from the request and from the form', async ({ page }) => {
  const { root, widget, button, blocks, status, lines } = await panelOn(page);
  await widget.doubleTap('Send reply');
  await widget.tap('edit');
  await expect(blocks).toHaveCount(5);
  await expect(lines).toContainText('$17');
  await widget.doubleTap('Drop block 5: Tool result');
  await expect(status).toContainText('notice.txt');
  expect(await root.innerText()).not.toContain('17');
  await expect(lines).toHaveCount(0);
  await widget.tap('Drop block 2: Tool definitions');
  await expect(button('edit')).toHaveCount(0);
});

for (const [locale, send, answer] of [
  ['en', 'Send reply', 'Answer'],
  ['zh-hant', '送出回覆', '作答'],
]) {
  testOnPhones(`an error, a result and the tests are each in view with the form, in ${locale}`, async ({ page }) => {
    const { widget, blocks, field, failed } = await panelOn(page, '', locale);
    async function edit() {
      await widget.tap('edit');
      await widget.tap('budget.mjs');
      await field('old_string').fill('12');
      await field('new_string').fill('17');
      await widget.tap(send, blocks.last());
    }
    await edit();
    await expect(blocks.last()).toContainText('Error: edit requires reading');
    await expect(field('new_string')).toBeInViewport({ ratio: 0.99 });
    await widget.tap('read');
    await widget.tap('budget.mjs');
    await widget.tap(send, blocks.last());
    await edit();
    await widget.tap(answer);
    await widget.tap(send, failed);
    await expect(failed).toHaveAttribute('data-value', '0');
  });
}

test('a clicker gives the demonstration, and never waits for the engine', async ({ page }) => {
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  const said = await new Widget(page, 'no-hands-no-memory', 'be-the-model').demonstrate();
  const expected = ['You are', 'be untrue', 'ran your', 'ran your', 'no longer know', 'ran your', 'Every test passes'];
  expect(said).toEqual(expected.map((words) => expect.stringContaining(words)));
  expect(workers).toHaveLength(0);
});

for (const locale of ['en', 'zh-hant']) {
  test(`a class that is asked where the price is can see the whole request, in ${locale}`, async ({ page }) => {
    await page.setViewportSize({ width: 853, height: 480 });
    const { blocks } = await panelOn(page, `${linkTo([read('notice.txt'), read('budget.mjs')], 4)}&class=4`, locale);
    await expect(blocks).toHaveCount(7);
    for (const block of await blocks.all()) await expect(block).toBeInViewport({ ratio: 0.99 });
  });
}

testAccess('no-hands-no-memory', ['be-the-model'], linkTo([read('notice.txt')], 0));
test.describe('at the end', () => testAccess('no-hands-no-memory', ['be-the-model'], linkTo([{ say: 'Done.' }])));
