import { call, event, exchange, reply, result, turn, usage, user } from '../unit/formats/dsh-rows.js';
import { expect, test } from './tree-page.js';

const thinking = (text) => ({ type: 'reasoning', text });
const ended = (kind) => event('turn/end', { reason: { kind } });
const at = (time, row) => ({ ...row, time });
const edit = (id, path) =>
  call(id, 'edit', { file_path: path, old_string: `old ${id}`, new_string: `new ${id}\nmore` });
const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

const WORK = turn(
  user('Find the bug.'),
  user('Today is Monday.', 'plugin'),
  reply([thinking('Start with the cart.\nThen the till.'), call('a', 'read', { file_path: 'cart.js' })], 100),
  result('a', 'export const cart = [];'),
  reply([call('b', 'read', { file_path: 'till.js' })], 200),
  result('b', 'export const till = 0;'),
  reply([call('c', 'grep', { pattern: 'total' }), edit('d', 'till.js'), call('e', 'bash', { command: 'ls' })], 300),
  ...['c', 'd', 'e'].map((id) => result(id, 'fine')),
  reply([thinking('That was all.'), { type: 'text', text: 'It was the till.' }], 400),
);

// Tall enough for every row of a small log to be mounted.
test.use({ viewport: { width: 1280, height: 1400 } });

test('no text is asked for or shown until the contents are opened, and Escape hides it all', async ({
  contents,
  page,
}) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.asked = [];
    Worker.prototype.postMessage = function (message) {
      window.asked.push(message.name === 'ask' ? message.args[1] : '');
      post.call(this, message);
    };
  });
  const askedForText = () => page.evaluate(() => window.asked.some((name) => /parts|changedFiles/.test(name)));
  await contents.load(WORK);
  await expect(contents.section).toContainText('Press Esc to hide it all');
  expect(await page.content()).not.toMatch(/the bug|till\.js/);
  expect(await askedForText()).toBe(false);

  await contents.reveal();
  await contents.toggle('work');
  await contents.toggle('files');
  await expect(contents.dialog).toContainText('till.js');
  expect(await askedForText()).toBe(true);
  await page.keyboard.press('Escape');
  await expect(contents.button('Show the contents')).toBeFocused();
  expect(await page.content()).not.toMatch(/the bug|till\.js/);

  await page.keyboard.press('Enter');
  await expect(contents.headings).toHaveCount(6);
});

test('a turn folds to its answer, and opens to groups, rows, arguments and output', async ({ contents }) => {
  await contents.showLog(WORK);
  await expect(contents.rows('message')).toHaveText([/You\s+Find the bug\./, /Answer\s+It was the till\./]);
  await expect(contents.headings).toHaveCount(0);
  await contents.toggle('work', '4 steps, 5 tool calls');
  await expect(contents.headings).toHaveText([
    ...['Added context', 'Read files', 'Searched code', 'Changed files', 'Ran commands', 'Analysed'],
  ]);
  await contents.toggle('group', 'Added context');
  await contents.toggle('message', 'Injected context');
  await contents.toggle('group', 'Read files');
  await contents.toggle('thinking');
  await contents.toggle('call', 'cart.js');
  await expect(contents.list.locator('pre')).toHaveText([
    ...['Today is Monday.', 'Start with the cart. Then the till.', 'file_path: cart.js', 'export const cart = [];'],
  ]);
});

test('each detail level shows more, and keeps what was opened by hand', async ({ contents }) => {
  await contents.showLog(WORK);
  await expect(contents.button('Detailed')).toHaveAttribute('aria-pressed', 'true');
  await contents.toggle('work');
  await contents.toggle('group', 'Ran commands');
  await contents.toggle('call', 'bash');
  const reads = contents.rows('group', 'Read files');
  const output = contents.rows('call', 'bash').locator('pre').last();

  await expect(reads).toHaveText('Read files 2 calls till.js Thinking · Start with the cart.', { useInnerText: true });
  for (const [level, heading] of [
    ['Standard', 'Read files 2 calls till.js'],
    ['Compact', 'Read files 2 calls'],
  ]) {
    await contents.button(level).click();
    await expect(reads).toHaveText(heading, { useInnerText: true });
    await expect(output).toHaveText('fine');
  }
  await contents.button('Fully expanded').click();
  await expect(contents.headings).toHaveCount(0);
  await expect(contents.rows('call')).toHaveCount(5);
  await contents.button('Detailed').click();
  await expect(contents.rows('call')).toHaveCount(1);
  await expect(output).toHaveText('fine');
});

test('errors, denials and unanswered calls differ, and each turn says how it ended', async ({ contents }) => {
  await contents.showLog([
    event('turn/start'),
    user('Try.'),
    reply([edit('a', 'a.js'), edit('b', 'b.js'), edit('c', 'c.js')], 100),
    result('a', 'No match.', { isError: true }),
    result('b', 'Not here.', { isError: true, error: { code: 'FS_SANDBOX_DENIED' } }),
    ended('aborted'),
    event('turn/start'),
    reply('A timer woke me.', 200),
    ended('max-tokens'),
    event('turn/start'),
    user('Go on.'),
    reply([call('d', 'bash', { command: 'sleep 99' })], 300),
  ]);
  await expect(contents.list.getByRole('heading')).toHaveText(['Turn 1', 'Automatic turn', 'Turn 2']);
  await expect(contents.list.locator('[data-end]')).toHaveText([
    ...['Stopped', 'Cut off at the output limit', 'Still running where the log ends'],
  ]);
  await expect(contents.headings).toHaveText(['Running commands']);
  await expect(contents.rows('work').first()).toContainText(/1 failed\s*1 denied\s*1 with no result/);
  await contents.toggle('work');
  await contents.toggle('group', 'Tried to change files');
  await expect(contents.rows('call').locator('[data-status]')).toHaveText(['failed', 'denied', 'no result']);
  await expect(contents.rows('files')).toHaveCount(0);
});

test('a subagent and the calls that code makes are nested', async ({ contents }) => {
  await contents.showSample('subagent.dsh.zip');
  await contents.button('Fully expanded').click();
  await expect(contents.rows('call', 'Trace the student discount')).toHaveAttribute('data-depth', '1');
  await expect(contents.rows('thread').first()).toContainText(/Subagent\s+4 steps, 8 tool calls/);
  await expect(contents.rows('call', 'src/menu.mjs')).toHaveAttribute('data-depth', '3');

  const inner = { parentCallId: 'a', subCallId: 'a:1', name: 'read', arguments: { file_path: 'inner.js' } };
  await contents.showLog(
    turn(
      user('Run it.'),
      reply([call('a', 'run_code', { code: 'await tools.read()' })], 100),
      event('tool/code-dispatch-start', inner),
      event('tool/code-dispatch', { ...inner, content: 'inner text' }),
      result('a', 'outer text'),
    ),
  );
  await contents.toggle('work');
  await contents.toggle('group', 'Ran code');
  await contents.toggle('call', 'inner.js');
  await expect(contents.rows('call', 'inner text')).toHaveAttribute('data-depth', '3');
});

test('the pills give statistics, usage and context, and only the preference is stored', async ({ contents, page }) => {
  const events = [
    at(0, event('turn/start')),
    at(0, user('Wait.')),
    at(0, event('request/context', { contextWindow: 8000 })),
    at(1000, event('step/start')),
    at(15_900, reply([call('a', 'bash', { command: 'make' })], usage(1000))),
    at(3_918_900, result('a', 'built')),
    at(3_919_000, event('step/start')),
    at(3_920_000, reply('Built.', usage(1100, 900))),
    at(3_920_000, ended('completed')),
  ].map((row) => at(row.time + 1000, row));
  const figures = () => contents.dialog.locator('[data-metric]');
  await contents.showLog(events);
  await expect(contents.rows('footer')).toContainText(/Completed\s+1h 05m 20s · 3K in · 10 out · p \/ m/);
  await contents.toggle('footer');
  await expect(contents.rows('footer').locator('[data-metric]')).toHaveText(['2,100', '900', '10', '3,010']);

  await contents.button(/1 turn · 2 steps · model 15.9 s · tools 1h 05m 03s · 30.0% cache hits/).click();
  await expect(figures()).toHaveText(['1', '2', '15.9 s', '1h 05m 03s', '30.0%']);
  await contents.button('Close').click();
  await contents.button('Context 25.0%').click();
  await expect(contents.dialog).toContainText('2,000 tokens: 25.0% of a context window of 8,000');
  await expect(contents.dialog.getByRole('rowheader')).toContainText(['You', 'Model', 'Tool results']);
  await contents.button('Close').click();
  await contents.button(/^Token usage/).click();
  await expect(figures()).toHaveText(['2,100', '900', '10', '3,010']);
  await contents.dialog.getByRole('button', { name: 'Compact' }).click();

  await contents.showLog(events);
  await expect(contents.button(/^Session statistics/)).toHaveText(/: 1 turn · 2 steps$/);
  await expect(contents.button(/^Token usage/)).toContainText('3.01K tokens');
  expect(await page.evaluate(() => Object.values(localStorage))).toEqual(['compact']);
});

test('the changed-files card folds to three rows, previews a diff and opens it', async ({ contents, page }) => {
  const ids = [...'abcde'];
  await contents.showLog(
    turn(
      user('Edit.'),
      reply(
        ids.map((id) => edit(id, `${id}.js`)),
        100,
      ),
      ...ids.map((id) => result(id, 'So.', { isError: id === 'e' })),
    ),
  );
  const card = contents.rows('files');
  await expect(card).toContainText(/4 files changed\s+\+8 −4/);
  await expect(card).toContainText('from the file tools');
  await expect(card.getByRole('listitem')).toHaveCount(3);
  await contents.button('Show all 4 files').click();
  await contents.button('b.js +2 −1').hover();
  await expect(contents.preview.locator('code')).toHaveText(['old b', 'new b', 'more']);
  await page.mouse.move(0, 0);
  await expect(contents.preview).toHaveCount(0);
  await page.keyboard.press('Shift+Tab');
  await expect(contents.preview.locator('[data-change="removed"]')).toContainText('old d');
  await page.keyboard.press('Enter');
  await expect(contents.dialog.getByRole('heading')).toHaveText('d.js');
  await expect(contents.dialog.locator('[data-change="added"] code')).toHaveText(['new d', 'more']);
});

test('an embedded image previews and expands; no other is ever loaded', async ({ contents, page }) => {
  const image = (source) => ({ type: 'image', source });
  const content = [
    image({ media_type: 'image/png', data: PIXEL }),
    image({ media_type: 'image/svg+xml', data: btoa('<svg xmlns="http://www.w3.org/2000/svg"/>') }),
    image({ url: 'https://pictures.example/cat.png' }),
  ];
  await contents.showLog(turn(event('user/message', { content, source: { kind: 'user' } }), reply('Nice.', 100)));
  await expect(contents.list).toContainText('never loaded: https://pictures.example/cat.png');
  await expect(contents.list).toContainText('not shown (image/svg+xml)');
  await expect(contents.list.locator('img, a')).toHaveCount(0);
  const button = contents.button('Image image/png, 1 × 1');
  await button.hover();
  await expect(contents.preview.locator('img')).toHaveJSProperty('naturalWidth', 1);
  await page.mouse.move(0, 0);
  await contents.button('Replay turn 1').press('Tab');
  await expect(contents.preview.locator('img')).toBeVisible();
  await button.press('Enter');
  await expect(contents.preview).toHaveCount(0);
  await expect(contents.list.locator('img')).toHaveJSProperty('naturalWidth', 1);
});

test('markup in a log stays text', async ({ contents }) => {
  const markup = '<img src=x onerror=alert(1)><u>marked</u>';
  await contents.showLog(
    turn(
      user(markup),
      reply([thinking(markup), call('a', markup, { markup }), edit('b', markup)], 100),
      result('a', markup),
      result('b', markup),
      reply(markup, 200),
    ),
  );
  await contents.button('Fully expanded').click();
  await contents.toggle('thinking');
  await contents.toggle('call');
  await contents.search.fill('<u>');
  await contents.search.press('Enter');
  await expect(contents.list.locator('mark')).toHaveText('<u>');
  await expect(contents.list.locator('pre')).toHaveText([markup, `markup: ${markup}`, markup]);
  await contents.toggle('files');
  await expect(contents.dialog.getByRole('heading')).toHaveText(markup);
  await expect(contents.section.locator('img, u')).toHaveCount(0);
});

test('search opens its way to each match', async ({ contents }) => {
  await contents.showLog(WORK);
  await contents.search.fill('EXPORT const');
  await contents.button('Find').click();
  await expect(contents.matches).toHaveText('1 of 2 rows');
  await expect(contents.rows('call', 'cart.js').locator('mark')).toHaveText('export const');
  await contents.search.press('Enter');
  await expect(contents.rows('call', 'till.js').locator('mark')).toBeVisible();
  await contents.button('Previous match').click();
  await expect(contents.matches).toHaveText('1 of 2 rows');
  await contents.search.fill('absent');
  await contents.search.press('Enter');
  await expect(contents.matches).toHaveText('No row holds this text.');
  await expect(contents.list.locator('mark')).toHaveCount(0);
});

test('with 50,000 requests the list keeps its place, and open rows stay open', async ({ contents, page }) => {
  const tasks = Array.from({ length: 25_000 }, (_, n) =>
    turn(user(`task ${n};`), reply([call(`c${n}`)], 10), result(`c${n}`, `output ${n};`), reply('ok', 10)),
  );
  await contents.showLog([...tasks.flat(), ...exchange('last', 10)]);
  const find = async (words) => {
    await contents.search.fill(words);
    await contents.search.press('Enter');
    // The Worker ranks the causes first.
    await expect(contents.list.locator('mark')).toHaveText(words, { timeout: 30_000 });
    await expect(contents.list.locator('mark')).toBeInViewport();
  };
  await contents.list.scrollIntoViewIfNeeded();
  await find('output 12345;');
  await contents.toggle('call', 'output 12345;');
  await find('task 24000;');
  const opened = contents.list.locator('pre', { hasText: 'output 12345;' });
  await expect(opened).toHaveCount(0);
  await find('task 12345;');
  await expect(opened).toBeVisible();

  const prompt = contents.rows('message', 'task 12345;');
  for (const level of ['Fully expanded', 'Compact']) {
    await contents.button(level).click();
    await expect(contents.headings).toHaveCount(level === 'Compact' ? 1 : 0);
    await expect(prompt).toBeInViewport();
    await expect(opened).toBeInViewport();
  }
  expect(await contents.list.locator('[data-row]').count()).toBeLessThan(100);
  await page.keyboard.press('Escape');
  await contents.reveal();
  await expect(opened).toBeVisible();
});

for (const [locale, colorScheme, width] of [
  ['en', 'light', 1280],
  ['zh-hans', 'dark', 1280],
  ['zh-hant', 'light', 390],
  ['en', 'light', 360],
]) {
  test(`the tree passes axe and fits ${width} px in ${locale}, ${colorScheme}`, async ({ contents, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 1400 });
    await contents.showSample('subagent.dsh.zip', locale);
    await contents.toggle('work');
    await contents.rows('group').nth(1).getByRole('button').click();
    await contents.toggle('call');
    expect(await contents.violations()).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    const levels = contents.section.locator('.segmented');
    expect(await levels.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
    await contents.section.locator('[data-metric="context-share"]').click();
    expect(await contents.violations()).toEqual([]);
  });
}
