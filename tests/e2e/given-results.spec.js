import { violationsOn } from './axe.js';
import { button, expect, fragmentOf, PATIENTLY, pinned, playToEnd, test } from './studio-page.js';

test('written results are marked, a CSV file is a table, and mail leaves for the outbox', async ({
  page,
  simulator,
}) => {
  const { caption, chat, disk } = simulator;
  const outbox = page.getByRole('group', { name: 'Outbox' });
  await page.goto(`/en/play/${fragmentOf(pinned('office.yaml'))}`);
  await expect(outbox).toContainText('No message has gone out.', PATIENTLY);
  await expect(page.getByText('the results marked “written” are not computed')).toBeVisible();
  await simulator.step(4);
  await expect(page.locator('[data-basis]')).toHaveCount(0);

  await simulator.step(1);
  await expect(caption).toContainText('written by the author');
  await expect(chat.locator('[data-basis]')).toHaveText('written');
  await expect(disk.locator('[data-basis]')).toHaveText('written');
  await expect(disk.getByRole('columnheader')).toHaveText(['date', 'station', 'mm', 'note']);
  await expect(disk.locator('[data-disk] [data-change="removed"] [data-edited]')).toHaveText('-999');
  await simulator.step(1);
  await simulator.blocks.filter({ hasText: 'written' }).click();
  await expect(page.getByRole('dialog')).toContainText('No tool was run.');
  await page.keyboard.press('Escape');

  await page.setViewportSize({ width: 390, height: 664 });
  await playToEnd(page);
  await expect(chat).toContainText('subject: Rainfall in March');
  await button(page, 'Allow').last().click();
  await expect(outbox.getByText('Dear Mei')).toBeInViewport();
  await expect(disk).toBeHidden();
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.reload();
  await expect(outbox).toContainText('Dear Mei', PATIENTLY);
  expect(await violationsOn(page)).toEqual([]);

  await simulator.back.click();
  await expect(outbox).toContainText('No message has gone out.');
  await button(page, 'Deny').click();
  await playToEnd(page);
  await expect(chat).toContainText('I have not told Mei.');
  await expect(outbox).toContainText('No message has gone out.');
});
