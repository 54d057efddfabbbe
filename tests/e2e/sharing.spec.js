import { randomBytes } from 'node:crypto';
import { violationsOn } from './axe.js';
import { button, downloaded, expect, fragmentOf, PATIENTLY, pinned, playToEnd, test } from './studio-page.js';

const POSTER = pinned('v1.yaml');
const chatOf = (page) => page.getByRole('group', { name: 'What you see' });
const withTest = (code) => `${POSTER}files:\n  a.test.mjs: |\n    import test from 'node:test';\n    ${code}\n`;

test('a scenario written in the studio plays from its link and from its HTML file', async ({
  page,
  studio,
  student,
}) => {
  await studio.open();
  await studio.write(POSTER.replace('pinned', 'new'));
  await studio.handOut();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  expect(await violationsOn(page)).toEqual([]);
  const addresses = [await studio.link(), (await downloaded(button(page, 'Download the HTML file'))).href];

  for (const address of addresses) {
    await student.goto(address);
    await expect(student.getByRole('heading', { level: 1 })).toHaveText('The new poster 海報', PATIENTLY);
    await playToEnd(student);
    await expect(chatOf(student)).toContainText('The poster is ready.');
    await button(student, 'Ask me').click();
    await button(student, 'Deny').click();
    await playToEnd(student);
    await student.reload();
    await expect(chatOf(student)).toContainText('There is no poster.', PATIENTLY);
    expect(await violationsOn(student)).toEqual([]);

    await button(student, 'Restart').click();
    await button(student, 'Class mode').click();
    await expect(student.getByTestId('slide')).toHaveText('1 / 3');
    for (let press = 0; press < 3; press++) await student.keyboard.press('PageDown');
    await expect(student).toHaveURL(/step=3/);
  }
});

test('markup stays text in the studio, the link and the HTML file', async ({ page, studio, student }) => {
  const markup = `</title></script><!--<script>"><img src=x onerror=alert(1)> $& &amp;`;
  const text = JSON.stringify(markup);
  await studio.open();
  await studio.write(`version: 1
title: ${text}
files: { a.md: ${text} }
turns:
  - user: ${text}
    replies: [{ calls: [read: a.md], caption: ${text} }, { say: ${text} }]`);
  await studio.handOut();
  await expect(page.locator('main img')).toHaveCount(0);
  const file = await downloaded(button(page, 'Download the HTML file'));
  for (const address of [await studio.link(), file.href]) {
    await student.goto(address);
    await playToEnd(student);
    await expect(student.getByRole('heading', { level: 1 })).toHaveText(markup);
    expect(await student.title()).toContain(markup);
    await expect(chatOf(student).getByText(markup)).toHaveCount(2);
    await expect(student.locator('[data-disk]')).toContainText(markup);
    await expect(student.locator('img[src=x]')).toHaveCount(0);
  }
});

test('a version 1 link keeps its scenario through a jump, a change of language and class mode', async ({ page }) => {
  await page.goto(`/en/play/?step=3${pinned('v1-link.txt')}`);
  await expect(button(page, 'Back')).toBeEnabled(PATIENTLY);
  await page.getByRole('link', { name: 'Skip to the content' }).press('Enter');
  await expect(page).toHaveURL(/#v1=/);
  await page.getByRole('link', { name: '繁' }).click();
  await expect(page.getByText('以下顯示英文版本')).toBeVisible(PATIENTLY);
  await expect(page).toHaveURL(/step=3/);

  await page.goto(`/en/play/?class=2${pinned('v1-link.txt')}`);
  await expect(page.getByTestId('slide')).toHaveText('2 / 3', PATIENTLY);
  await button(page, 'Link for students').click();
  expect(await page.getByRole('dialog').getByRole('textbox').inputValue()).toContain(pinned('v1-link.txt').trim());
});

test('the embed code plays inside its frame', async ({ page, studio }) => {
  await studio.open();
  await studio.handOut();
  await page.getByLabel('Opens').selectOption({ label: 'Inside another page (iframe code)' });
  const code = await studio.link();
  await page.route('**/host.html', (route) => route.fulfill({ contentType: 'text/html', body: code }));
  await page.goto('/host.html');
  const frame = page.frameLocator('iframe');
  await expect(button(frame, 'Next')).toBeEnabled(PATIENTLY);
  const [outer, next] = [await page.locator('iframe').boundingBox(), await button(frame, 'Next').boundingBox()];
  expect(next.y + next.height).toBeLessThan(outer.y + outer.height);
  await playToEnd(frame);
  await expect(chatOf(frame)).toContainText('The notice now says Friday.');
});

test('hostile and oversized links are refused with the limit named, and the page goes on working', async ({ page }) => {
  const bomb = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);
  const turn = '  - { user: a, replies: [{ say: b }] }\n';
  const refusals = [
    [`#v1=${'A'.repeat(70_000)}`, 'longer than 64,000 characters'],
    [fragmentOf('a'.repeat(40e6)), 'longer than 200,000 characters'],
    [fragmentOf(POSTER).slice(0, -9), 'cut short'],
    ['#v2=abc', 'newer version'],
    [fragmentOf(`a0: &a0 lol\n${bomb.join('\n')}`), 'longer than 1,000,000 characters'],
    [fragmentOf(`a: ${'['.repeat(5_000)}${']'.repeat(5_000)}`), '40 levels'],
    [fragmentOf(`${POSTER}files: { a.md: "${'\\n'.repeat(90_000)}" }`), 'more than 5,000 lines'],
    [
      fragmentOf(
        `${POSTER.replace('write: [', 'read: [allow, ask, deny]\n  glob: [allow, ask, deny]\n  write: [')}${turn.repeat(90)}`,
      ),
      'more than 2,000 requests',
    ],
    [
      fragmentOf(withTest(`test('stuck', () => { Array.prototype.indexOf.call({ length: 2 ** 50 }, 1); });`)),
      '10 seconds',
    ],
  ];
  await page.goto('/en/play/');
  for (const [fragment, words] of refusals) {
    await page.evaluate((hash) => void (location.hash = hash), fragment);
    await expect(page.getByRole('alert')).toContainText(words, PATIENTLY);
  }
  await page.getByLabel('Or paste a link').fill(pinned('v1-link.txt'));
  await button(page, 'Open the link').click();
  await expect(button(page, 'Next')).toBeEnabled(PATIENTLY);
});

test('a scenario’s tests find no network or storage, and neither they nor a pattern can hang it', async ({ page }) => {
  const names = ['fetch', 'XMLHttpRequest', 'WebSocket', 'localStorage', 'indexedDB', 'caches', 'postMessage'];
  const yaml = `version: 1
title: Probe
files:
  a.txt: ${'a'.repeat(60)}!
  a.test.mjs: |
    import test from 'node:test';
    test('alone', () => { if (${JSON.stringify(names)}.some((name) => name in globalThis)) throw new Error(); });
  b.test.mjs: |
    import test from 'node:test';
    test('endless', () => { for (;;); });
turns:
  - user: Look.
    replies: [{ calls: [grep: '(a+)+$'] }, { say: Nothing. }]`;
  await page.goto(`/en/play/${fragmentOf(yaml)}`);
  await expect(page.getByTestId('test-summary')).toHaveText('1 passed · 1 failed', PATIENTLY);
  expect(page.workers().map((worker) => worker.url().slice(0, 5))).toEqual(['blob:']);
});

test('a scenario too large for a link is offered as a file, and plays from it', async ({ page, studio }) => {
  const buffer = Buffer.from(`${POSTER}# ${randomBytes(60_000).toString('base64')}\n`);
  const file = { name: 'large.yaml', mimeType: 'text/yaml', buffer };
  await studio.open();
  await button(page, 'New or open').click();
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(studio.editor).toContainText('The pinned poster');
  await studio.handOut();
  await expect(studio.dialog).toContainText('longer than 64,000 characters');
  await expect(button(page, 'Download the HTML file')).toBeVisible();

  await page.goto('/en/play/');
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(button(page, 'Next')).toBeEnabled(PATIENTLY);
});
