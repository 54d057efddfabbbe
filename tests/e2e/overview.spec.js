import { mkdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { block, log, user } from '../unit/formats/claude-code-rows.js';
import { violationsOn } from './axe.js';
import { expect, test } from './fixtures.js';

test.use({ timezoneId: 'UTC' });

/** Session n is on day n of March, with one request of n million tokens. At US$1 a million, it costs n dollars. */
function writeSessions(sessions, { unpriced, padding = 0 } = {}) {
  const folder = test.info().outputPath('logs');
  mkdirSync(folder);
  return Array.from({ length: sessions }, (_, index) => {
    const n = index + 1;
    const model = n === unpriced ? 'acme' : 'claude-haiku-4-5';
    const lines = [
      user('go'.padEnd(padding)),
      block(`m${n}`, 'done', { input_tokens: n * 1e6, output_tokens: 0 }, { model }),
    ];
    const rows = log(lines, {
      sessionId: `s${n}`,
      prefix: `u${n}-`,
      cwd: '/SECRET',
      startMs: Date.UTC(2026, 2, n, 12),
    });
    const path = `${folder}/${n}.jsonl`;
    writeFileSync(path, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
    // The viewer takes a copy of a file that has only just been written.
    utimesSync(path, 1e9, 1e9);
    return path;
  });
}

const expectCost = (viewer, dollars) =>
  expect.poll(async () => Number(await viewer.metric('folder-cost').getAttribute('data-value'))).toBeCloseTo(dollars);

test('totals follow the dates and a given price, and projects stay hidden until asked for', async ({
  page,
  viewer,
}) => {
  await viewer.open();
  await viewer.choose(writeSessions(4, { unpriced: 4 }));
  await expectCost(viewer, 1 + 2 + 3);
  await expect(page.getByRole('row', { name: /Session 4/ })).toContainText('No price');
  await page.getByLabel('From', { exact: true }).fill('2026-03-03');
  await expectCost(viewer, 3);
  await page.getByText('leaves out 1 request with no price').click();
  await page.getByRole('combobox', { name: /acme/ }).selectOption('claude-haiku-4-5');
  await expectCost(viewer, 3 + 4);

  await viewer.button('Project').click();
  expect(await page.content()).not.toContain('SECRET');
  await page.getByLabel('Show titles and projects').check();
  await expect(page.getByRole('rowheader', { name: '/SECRET' })).toBeVisible();
  expect(await violationsOn(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('rowheader', { name: 'Project 1' })).toBeVisible();
  expect(await page.content()).not.toContain('SECRET');
});

test('either Back finds the list as it was left, and leaves no entry behind', async ({ page, viewer }) => {
  await page.goto('/en/');
  await viewer.open();
  const address = page.url();
  await viewer.choose(writeSessions(30));
  await page.getByLabel('To', { exact: true }).fill('2026-03-28');
  const byCost = page.getByRole('columnheader', { name: 'Cost' });
  await byCost.getByRole('button').dblclick();
  const ticks = [2, 20].map((n) => page.getByLabel(`Compare Session ${n}`, { exact: true }));
  for (const tick of ticks) await tick.check();

  async function expectReturn(control, goBack) {
    await control.scrollIntoViewIfNeeded();
    const scroll = await page.evaluate(() => scrollY);
    await control.click();
    await expect(viewer.button('All sessions')).toBeInViewport();
    expect(page.url()).toBe(address);
    await goBack();
    await expect(control).toBeFocused();
    expect(await page.evaluate(() => scrollY)).toBeCloseTo(scroll, -1);
    await expect(byCost).toHaveAttribute('aria-sort', 'ascending');
    await expect(page.getByLabel('To', { exact: true })).toHaveValue('2026-03-28');
    for (const tick of ticks) await expect(tick).toBeChecked();
  }

  await expectReturn(viewer.button('Open the most expensive session'), async () => {
    await expect(page.getByRole('heading', { name: 'Session 28: Claude Code' })).toBeVisible();
    await page.goBack();
  });
  await expectReturn(viewer.button('Session 18'), () => page.goBack());
  await page.goForward();
  await expect(viewer.metric('total-sent')).toHaveAttribute('data-value', '18000000');
  await page.goBack();
  await expectReturn(viewer.button('Compare them'), async () => {
    await expect(page.locator('[data-metric=total-sent]')).toHaveText(['2,000,000', '20,000,000']);
    const widths = await page
      .locator('.plot svg:first-of-type')
      .evaluateAll((maps) => maps.map((map) => map.getBBox().width));
    expect(widths[1] / widths[0]).toBeCloseTo(10, 0);
    await viewer.button('All sessions').click();
  });
  await expect.poll(() => page.evaluate(() => history.state.viewer.entry)).toBe('list');
  await page.goBack();
  await expect(page).toHaveURL('/en/');
});

test('a session whose file is gone says so, and the others still open', async ({ page, viewer }) => {
  // Too large to be kept in memory, so each is read again when it is opened.
  const paths = writeSessions(3, { padding: 5e6 });
  await viewer.open();
  await viewer.choose(paths);
  await expect(page.getByRole('heading', { name: '3 sessions', exact: true })).toBeVisible();
  rmSync(paths[1]);
  await viewer.button('Session 2').click();
  await expect(page.getByText('Session 2 could not be opened. This file was moved or deleted')).toBeInViewport();
  await viewer.button('Session 3').click();
  await expect(viewer.metric('total-sent')).toHaveAttribute('data-value', '3000000');
  await page.goBack();
  await expectCost(viewer, 6);
});
