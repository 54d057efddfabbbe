import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { violationsOn } from './axe.js';
import { button, downloaded, expect, playToEnd, test } from './studio-page.js';

async function expectOwnPolicy(page) {
  const policy = await page.locator('meta[http-equiv=content-security-policy]').getAttribute('content');
  expect(policy).toMatch(/^default-src 'none'; connect-src 'none';.* script-src 'sha256-[^' ]+' 'wasm-unsafe-eval';/);
  expect(policy).not.toMatch(/'self'|http/);
}

test('the viewer works from a disk, on its samples and on a file', async ({ page, viewer, student }) => {
  await viewer.show('long.dsh.jsonl.zstd');
  const total = await viewer.metric('total-sent').getAttribute('data-value');
  const file = await downloaded(page.getByRole('link', { name: 'Download this viewer' }));

  await student.context().setOffline(true);
  await student.goto(file.href);
  await expectOwnPolicy(student);
  expect(await violationsOn(student)).toEqual([]);
  await student.getByRole('button', { name: /Codex$/ }).click();
  const figure = student.locator('[data-metric=total-sent]').first();
  await expect(figure).toBeVisible();
  await student.locator('input[type=file]').first().setInputFiles('public/samples/long.dsh.jsonl.zstd');
  await expect(figure).toHaveAttribute('data-value', total);

  for (const name of ['Make a scenario', 'Review 1 turn', 'Confirm…']) await button(student, name).click();
  const scenario = await downloaded(button(student, 'Download the YAML'));
  expect(readFileSync(scenario, 'utf8')).toContain('recorded: ');
});

test('a sample is in the page’s language, on the site and in the one-file viewer', async ({ page, student }) => {
  const expectChineseSample = async (viewer) => {
    await viewer.getByRole('button', { name: /^原地打轉/ }).click();
    await button(viewer, '顯示內容').click();
    await expect(viewer.getByText('缺考被當作零分').first()).toBeVisible();
  };
  await page.goto('zh-hant/viewer/');
  await expectChineseSample(page);
  const file = await downloaded(page.getByRole('link', { name: '把檢視器下載成' }));
  await student.goto(file.href);
  await expectChineseSample(student);
});

test('the player works offline and in a sandboxed frame, and opens in the studio again', async ({
  page,
  studio,
  student,
}) => {
  await studio.open('?from=fix-total');
  await studio.handOut();
  const file = await downloaded(button(page, 'Download the HTML file'));

  await student.context().setOffline(true);
  await student.goto(file.href);
  await expectOwnPolicy(student);
  await student.locator('[data-block]').first().click();
  await expect(student.getByRole('dialog')).toContainText('budget.mjs');

  // A learning platform may show an upload like this, where the address cannot change.
  await student.goto('about:blank');
  await student.setContent('<iframe sandbox="allow-scripts" width="1200" height="700"></iframe>');
  await student.locator('iframe').evaluate((frame, html) => (frame.srcdoc = html), readFileSync(file, 'utf8'));
  const frame = student.frameLocator('iframe');
  await playToEnd(frame);
  await expect(frame.getByTestId('test-summary')).toHaveText('3 passed · 0 failed');

  await studio.open('?from=template');
  await button(page, 'New or open').click();
  await page.locator('input[type=file]').setInputFiles(fileURLToPath(file));
  await expect(studio.editor).toContainText('Fix the purchase total');
});
