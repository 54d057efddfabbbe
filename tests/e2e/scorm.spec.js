import { randomBytes } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { violationsOn } from './axe.js';
import { packageFrom, packageOf, PlatformPage } from './platform-page.js';
import { button, expect, fragmentOf, PATIENTLY, pinned, test } from './studio-page.js';

const UPLOAD_LIMIT = 2_000_000;

const option = (check, isRight) =>
  check.locator(isRight ? '[data-correct] input' : '.option:not([data-correct]) input').first();

async function uploaded(page, slug) {
  const made = await packageOf(page, slug);
  expect(made.bytes).toBeLessThan(UPLOAD_LIMIT);
  expect(Object.keys(made.files)).toEqual(['imsmanifest.xml', 'index.html']);
  expect(made.files['imsmanifest.xml']).toContain(`<item identifier="item-${slug}"`);
  const platform = await new PlatformPage(page).upload(made);
  await platform.enter();
  return platform;
}

test('a package keeps its mark through leaving, resuming and review', async ({ page }) => {
  const platform = await uploaded(page, 'the-loop');
  const { frame, standing } = platform;
  const checks = await frame.locator('[data-question=check]').all();
  const firstMark = Math.round(100 / checks.length);
  for (let step = 0; step < 3; step++) await button(frame, 'Next').click();
  const caption = await frame.getByTestId('caption').textContent();
  await option(checks[0], true).check();
  await option(checks[1], false).check();
  await platform.leave();
  expect(await platform.report()).toMatchObject({ status: 'incomplete', mark: firstMark });

  await platform.enter();
  await expect(option(checks[1], false)).toBeChecked();
  await expect(checks[1]).toBeInViewport();
  await expect(frame.getByTestId('caption')).toHaveText(caption);
  await expect(standing).toContainText(`Your mark: ${firstMark} out of 100.`);
  for (const check of checks) await option(check, true).check();
  await expect(frame.getByTestId('standing-at-end')).toContainText('The lesson is complete.');
  await platform.leave();
  const finished = await platform.report();
  expect(finished).toMatchObject({ status: 'completed', mark: 100 });
  expect(finished.questions.map(([, , result]) => result)).toEqual(checks.map(() => 'correct'));

  for (const [mode, said] of [
    [undefined, 'This is a review'],
    ['browse', 'This is a preview'],
    ['missing', 'No learning platform answered'],
  ]) {
    await platform.enter(mode);
    await expect(standing.getByText(said)).toBeInViewport();
    await option(checks[0], false).check();
    await platform.leave();
    expect(await platform.report()).toEqual(finished);
  }
  await platform.expectClean();
});

test('a student is told when work is not being saved, and it arrives later', async ({ page, context }) => {
  const platform = await uploaded(page, 'the-cache');
  const [first, second] = await platform.frame.locator('[data-question=check]').all();
  const alert = platform.frame.getByRole('alert');
  const answered = async () => (await platform.report()).questions.length;

  await platform.set({ isReachable: false });
  await context.setOffline(true);
  await option(first, true).check();
  await expect(alert.getByText('You are offline')).toBeInViewport();
  await platform.set({ isReachable: true });
  await context.setOffline(false);
  await expect.poll(answered).toBe(1);

  await platform.set({ isLoggedIn: false });
  await option(second, true).check();
  await expect(alert.getByText('The platform refused')).toBeInViewport();
  // Both at once, or the package's own next try could come first.
  await button(alert, 'Try again').evaluate((retry) => {
    parent.moodle.isLoggedIn = true;
    retry.click();
  });
  await expect(alert).toHaveCount(0);
  expect(await answered()).toBe(2);
  await platform.expectClean();

  const later = await new PlatformPage(await context.newPage()).upload(
    await packageOf(await context.newPage(), 'the-cache'),
  );
  await later.enter();
  await expect(alert).toContainText('opened again in another tab');
});

test('the workshop runs JavaScript, and its code is there on the next visit', async ({ page }) => {
  const platform = await uploaded(page, 'build-your-own');
  const workshop = platform.frame.locator('#workshop');
  const press = (name) => button(workshop, name).filter({ visible: true }).press('Enter');
  await expect(platform.frame.locator('header')).not.toContainText('Python');
  await workshop.scrollIntoViewIfNeeded();
  for (const name of ['Show a solution', 'Use this solution', 'Replace my code', 'Run']) await press(name);
  await expect(workshop.getByText('Passed.')).toBeVisible(PATIENTLY);
  await expect(workshop).not.toContainText('Python');
  await press('Code');
  await workshop.locator('.cm-content').press('ControlOrMeta+Home');
  await page.keyboard.insertText('// 我的\n');
  await platform.leave();
  expect((await platform.report()).questions).toEqual([['stage-request', 'a', 'correct']]);

  await platform.enter();
  await expect(workshop.locator('.cm-content')).toContainText('// 我的');
  await platform.expectClean();
});

test('the shell runs in the largest package, which says when work no longer fits', async ({ page }) => {
  const platform = await uploaded(page, 'no-hands-no-memory');
  const widget = platform.frame.locator('#be-the-model');
  await button(widget, 'bash').click();
  await widget.getByRole('textbox', { name: 'command' }).fill('echo ticket | tr a-z A-Z');
  await button(widget, 'Send reply').click();
  await expect(widget.locator('[data-block]').last()).toContainText('TICKET', PATIENTLY);

  await button(widget, 'bash').click();
  await widget.getByRole('textbox', { name: 'command' }).fill(`echo ${randomBytes(4000).toString('hex')}`);
  await button(widget, 'Send reply').click();
  await expect(platform.frame.getByText('The platform has no room')).toBeInViewport(PATIENTLY);
  await platform.leave();
  await platform.enter();
  await expect(widget.locator('[data-block]').last()).toContainText('TICKET', PATIENTLY);
  await platform.expectClean();
});

test('a log is read in a package, and nothing of it reaches the platform', async ({ page }) => {
  const platform = await uploaded(page, 'your-own-log');
  const { frame } = platform;
  const held = async () => (await platform.leave(), page.evaluate(() => window.moodle.tracks['cmi.suspend_data']));
  await frame.locator('#viewer').getByRole('button', { name: /Skip/ }).click();
  const withoutLog = await held();

  await platform.enter();
  await frame.getByRole('button', { name: 'A long session' }).click();
  await expect(frame.locator('[data-metric=total-sent]').first()).toBeVisible(PATIENTLY);
  await expect(frame.locator('article')).not.toContainText('Hand in');
  await expect(frame.locator('a[href]:not([data-cue], [href^="https:"][target=_blank])')).toHaveCount(0);
  // The last character only makes the platform send the text again.
  expect((await held()).replace(/;$/, '')).toBe(withoutLog.replace(/;$/, ''));
  await platform.expectClean();
});

test('an own lesson’s package is marked, on a phone', async ({ page, studio }) => {
  await studio.open(fragmentOf(pinned('lesson-v1.yaml')));
  await studio.handOut();
  const made = await packageFrom(button(page, 'SCORM package'));
  expect(made.bytes).toBeLessThan(UPLOAD_LIMIT);
  const platform = await new PlatformPage(page).upload(made, { width: 367, height: 640 });
  await platform.enter();
  const total = platform.frame.locator('#q-total');
  await total.getByRole('textbox').fill('2,600');
  await button(total, 'Check').click();
  await expect.poll(() => platform.report()).toMatchObject({ mark: 33, questions: [['q-total', '2600', 'correct']] });
  await platform.expectClean();

  await page.goto('/platform/content/index.html');
  await expect(page.getByTestId('standing')).toBeVisible();
  expect(await violationsOn(page)).toEqual([]);
});

test('an own lesson’s answers stay right when its package is replaced by another language’s', async ({ page }) => {
  const yaml = `version: 1
title: { en: Tickets, zh-hans: 门票 }
lesson:
  - { number: How many tokens?, id: total, answer: total-sent }
  - { check: Who counted?, options: [The model, { label: The harness, correct: true }] }
  - text: It sent {{total-sent}}.
turns:
  - user: { en: Count., zh-hans: 请把所有的门票都仔细地数一遍，然后告诉我一共有多少张。 }
    replies: [say: Done.]
`;
  const made = [];
  for (const [locale, handOut] of Object.entries({ en: 'Hand out', 'zh-hans': '分发' })) {
    await page.goto(`/${locale}/studio/${fragmentOf(yaml)}`);
    await button(page, handOut).click();
    made.push(await packageFrom(page.getByRole('button', { name: 'SCORM' })));
  }
  const platform = await new PlatformPage(page).upload(made[0]);
  const [fact, field] = ['[data-fact]', '#q-total input'].map((selector) => platform.frame.locator(selector));
  await platform.enter();
  const inEnglish = await fact.textContent();
  await field.fill(inEnglish);
  await field.press('Enter');
  await platform.leave();

  await platform.replace(made[1]);
  await platform.enter();
  await expect(fact).not.toHaveText(inEnglish);
  await option(platform.frame, true).check();
  await expect.poll(() => platform.report()).toMatchObject({ status: 'completed', mark: 100 });
});

test('a package has the styles of every figure', async ({ page }) => {
  const classesIn = (text) => [...new Set(text.match(/\bsvelte-[a-z0-9]+/g))];
  const read = (pattern) =>
    globSync(pattern)
      .map((path) => readFileSync(path, 'utf8'))
      .join();
  const [style] = /<style>.*?<\/style>/s.exec((await packageOf(page, 'the-loop')).files['index.html']);
  const onSite = classesIn(read('dist/_astro/*.css'));
  const drawn = classesIn(read('dist/*/packages/*.js')).filter((name) => onSite.includes(name));
  expect(drawn.length).toBeGreaterThan(20);
  expect(drawn.filter((name) => !style.includes(name))).toEqual([]);
});
