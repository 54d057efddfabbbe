import { call, event, exchange, reply, result, user } from '../unit/formats/dsh-rows.js';
import { expect, test } from './tree-page.js';

const atSecond = (second, row) => ({ ...row, time: 100_000 + second * 1000 });
const TWO_TURNS = [
  ...exchange('Hello.', 100),
  atSecond(0, event('turn/start')),
  atSecond(0, user('Mend the till.')),
  atSecond(0, event('step/start')),
  atSecond(2.9, reply([call('a', 'read', { file_path: 'till.js' })], 200)),
  atSecond(23.5, result('a', 'const total = 1;')),
  atSecond(24, event('step/start')),
  atSecond(30, reply([call('b', 'edit', { file_path: 'till.js', old_string: '1', new_string: '2' })], 300)),
  atSecond(31, result('b', 'Updated.')),
  atSecond(31, event('step/start')),
  atSecond(3903, reply('Mended.', 400)),
  atSecond(3903, event('turn/end', { reason: { kind: 'completed' } })),
];

test('a turn plays request by request, and the tree follows with a status line', async ({ contents, simulator }) => {
  await contents.showLog(TWO_TURNS);
  await contents.button('Replay turn 2').click();
  const clock = contents.status.getByRole('timer');
  await expect(simulator.next).toBeInViewport({ ratio: 1 });
  await expect(simulator.chat).toContainText('Mend the till.');
  await expect(simulator.disk).toContainText('A log does not record the state of the disk');
  await expect(clock).toHaveText('0m 00s');
  await expect(contents.list).not.toContainText('Mended.');

  await simulator.step(3);
  await expect(contents.status).toContainText('Reading files');
  await expect(contents.headings).toHaveText(['Reading files']);
  await expect(clock).toHaveText('0m 02s');
  await expect(simulator.stage.locator('[data-metric="total-sent"]')).toHaveAttribute('data-value', '300');
  await expect(simulator.disk).not.toContainText('till.js');

  await simulator.step(2);
  await expect(clock).toHaveText('0m 23s');
  await expect(simulator.disk.getByRole('listitem')).toHaveText(/till\.js\s+read/);
  await simulator.step(6);
  await expect(contents.headings).toHaveText(['Read files', 'Editing files']);
  await expect(simulator.disk.getByRole('listitem')).toHaveText(/till\.js\s+changed/);
  await simulator.back.click();
  await expect(simulator.disk.getByRole('listitem')).toHaveText(/till\.js\s+read/);

  await simulator.stepUntilStopped();
  await expect(contents.status).toContainText('The turn has ended');
  await expect(clock).toHaveText('1h 05m 03s');
  await expect(contents.headings).toHaveCount(0);
  await expect(contents.rows('files')).toContainText('till.js');

  await contents.button('Close the replay').click();
  await expect(contents.status).toHaveCount(0);
  await expect(contents.button('Replay turn 2')).toBeFocused();
});

test('a replay makes no request and leaves the address alone, and Escape hides it', async ({
  contents,
  simulator,
  page,
}) => {
  await contents.load(TWO_TURNS);
  const [address, requests] = [page.url(), []];
  page.on('request', (request) => requests.push(request.url()));
  await contents.reveal();
  await contents.button('Replay turn 2').click();
  await simulator.button('Play').click();
  await simulator.button('Pause').click();
  await simulator.blocks.filter({ hasText: 'Mend the till.' }).click();
  await expect(contents.dialog).toContainText('Mend the till.');
  await page.keyboard.press('Escape');
  await expect(simulator.stage).toHaveCount(0);
  expect(await page.content()).not.toContain('the till');
  expect([page.url(), requests]).toEqual([address, []]);
  await contents.reveal();
  await expect(simulator.stage).toHaveCount(0);
});

test('leaving full screen by the browser’s own key hides a projected replay', async ({ contents, simulator, page }) => {
  const project = async () => {
    await simulator.button('Projector').click();
    await page.waitForFunction(() => document.fullscreenElement);
  };
  await contents.showLog(TWO_TURNS);
  await contents.button('Replay turn 2').click();
  await project();
  await simulator.button('Leave projector view').click();
  await page.waitForFunction(() => !document.fullscreenElement);
  await project();
  // This is all that a page learns of Escape in full screen.
  await page.evaluate(() => document.exitFullscreen());
  await expect(contents.button('Show the contents')).toBeVisible();
  expect(await page.content()).not.toContain('the till');
});

test('a log without times says so', async ({ contents }) => {
  await contents.showSample('repair.messages.json');
  await contents.button('Replay turn 1').click();
  await expect(contents.status).toContainText('The log has no times for this turn');
  await expect(contents.status.getByRole('timer')).toHaveCount(0);
});

for (const sample of ['repair.claude-code.jsonl', 'loop.codex.jsonl', 'subagent.dsh.zip']) {
  test(`the first turn of ${sample} plays to its end by keyboard`, async ({ contents, simulator, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await contents.showSample(sample);
    await contents.button('Replay turn 1').press('Enter');
    await expect(simulator.next).toBeEnabled();
    while (await simulator.next.isEnabled()) await page.keyboard.press('ArrowRight');
    await expect(contents.status).toContainText('The turn has ended');
    await expect(simulator.disk.locator('code').first()).toBeVisible();
    expect(await contents.violations()).toEqual([]);
  });
}

test('a reply with thousands of calls draws only the steps near the current one', async ({ contents, simulator }) => {
  const ids = Array.from({ length: 2000 }, (_, index) => `call-${index}`);
  const calls = ids.map((id) => call(id, 'read', { file_path: `${id}.txt` }));
  const results = ids.map((id) => result(id, 'Text.'));
  await contents.showLog([event('turn/start'), user('Read.'), reply(calls, 100), ...results, reply('Done.', 90_000)]);
  await contents.button('Replay turn 1').click();
  await simulator.step(8);
  await expect(simulator.disk).toContainText('call-1.txt');
  expect(await simulator.stage.locator('.rail button').count()).toBeLessThan(100);
});

test('a log that reports far fewer tokens than its text holds plays to its end', async ({ contents, simulator }) => {
  const long = 'Many words. '.repeat(2000);
  const steps = ['a', 'b'].flatMap((id) => [reply([call(id, 'read', { file_path: id })], 1), result(id, long)]);
  await contents.showLog([event('turn/start'), user(long), ...steps, reply('Done.', 1)]);
  await contents.button('Replay turn 1').click();
  await simulator.step(16);
  await expect(simulator.chat).toContainText('Done.');
  await expect(simulator.next).toBeDisabled();
});
