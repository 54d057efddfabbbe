import { randomBytes } from 'node:crypto';
import { violationsOn } from './axe.js';
import { button, expect, fragmentOf, PATIENTLY, pinned, playToEnd, test } from './studio-page.js';

const ABOUT_THE_ORIGINAL = '[data-fact][data-scenario=fix-total], [data-cue], [data-question], [data-outcome]';

test('a file is swapped into a lesson, marked, through a change of language, and back', async ({ page, simulator }) => {
  await simulator.open('?step=5');
  await page.getByLabel('The provider', { exact: true }).check();
  const progress = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await progress();

  await button(page, 'Swap in another scenario').click();
  await page.locator('input[type=file]').setInputFiles('tests/fixtures/studio/v1.yaml');
  await expect(page.getByTestId('swapped')).toContainText('Swapped in: The pinned poster', PATIENTLY);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^Lesson 1\s+The pinned poster 海報$/);
  await expect(simulator.back).toBeDisabled();
  await playToEnd(page);
  await expect(simulator.metric('requests')).toHaveAttribute('data-value', '2');
  await expect(page.locator(ABOUT_THE_ORIGINAL)).toHaveCount(0);
  await expect(page.getByText('says about its own scenario is left out')).toBeVisible();
  expect(await progress()).toBe(before);
  expect(await violationsOn(page)).toEqual([]);

  await page.getByRole('link', { name: '简', exact: true }).click();
  await expect(page.getByTestId('swapped')).toContainText('已换成：The pinned poster', PATIENTLY);
  await expect(page.getByText('The poster is ready.').first()).toBeVisible();
  await expect(page.locator(ABOUT_THE_ORIGINAL)).toHaveCount(0);

  await button(page, '换回本课的场景').click();
  await expect(page).toHaveURL('/zh-hans/lessons/the-loop/');
  await expect(page.locator('[data-fact=requests]').first()).toHaveText('3');
});

test('a link to a lesson keeps a step beyond the original’s last, and is marked in class mode', async ({
  page,
  simulator,
}) => {
  const longer = pinned('v1.yaml') + '  - { user: Thanks., replies: [{ say: Not at all. }] }\n'.repeat(5);
  await page.goto(`/en/lessons/the-loop/?step=30&class=2${fragmentOf(longer)}`);
  await expect(page.getByTestId('slide')).toContainText('2 /', PATIENTLY);
  await expect(page.getByTestId('swapped')).toBeInViewport();
  await page.keyboard.press('PageDown');
  await expect(page).toHaveURL(/step=31/);
  await expect(simulator.chat).toContainText('Not at all.');
});

test('the studio makes the link, and a damaged one leaves a way back', async ({ page, studio }) => {
  await studio.open();
  await studio.handOut();
  await page.getByLabel('Opens').selectOption('/en/lessons/the-loop/');
  await page.goto((await studio.link()).slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await button(page, 'Back to the lesson’s own scenario').click();
  await expect(button(page, 'Next')).toBeEnabled();
});

test('a file too large for a link is not handed to students as the original lesson', async ({ page, simulator }) => {
  const noise = randomBytes(70_000).toString('base64').replace(/.{70}/g, '# $&\n');
  await simulator.open();
  await button(page, 'Swap in another scenario').click();
  const buffer = Buffer.from(`${pinned('v1.yaml')}${noise.slice(0, noise.lastIndexOf('\n'))}\n`);
  await page.locator('input[type=file]').setInputFiles({ name: 'large.yaml', mimeType: 'text/yaml', buffer });
  await expect(page.getByTestId('swapped')).toContainText('Swapped in', PATIENTLY);
  await button(page, 'Class mode').click();
  await button(page, 'Link for students').click();
  await expect(page.getByRole('dialog')).toContainText('too large for a link');
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveCount(0);
});

const ORIGINALS = {
  'the-loop': [/budget\.mjs|purchase|quantities/, 'stage'],
  'no-hands-no-memory': [/museum|ticket|notice\.txt|budget/, 'be-the-model'],
  'long-traffic': [/afternoon|lending|club/, 'draw-curve'],
  'the-cache': [/sports day|midnight|that date/, 'break-prefix'],
};

for (const [lesson, [original, widget]] of Object.entries(ORIGINALS)) {
  test(`${lesson} follows a swapped scenario, and says nothing of its own`, async ({ page }) => {
    await page.goto(`/en/lessons/${lesson}/`);
    await expect(page.locator('article')).toContainText(original);
    await page.goto(`/en/lessons/${lesson}/${fragmentOf(pinned('lesson-v1.yaml'))}`);
    await expect(page.getByTestId('swapped')).toContainText('The bake sale', PATIENTLY);
    await expect(page.locator(`#${widget}`)).toBeVisible(PATIENTLY);
    await expect(page.locator('article')).not.toContainText(original);
  });
}

test('a widget that a swapped scenario cannot have says why', async ({ page }) => {
  const yaml = 'version: 1\ntitle: Short\nturns: [{ user: Hi, replies: [say: Hello] }]';
  await page.goto(`/en/lessons/the-cache/${fragmentOf(yaml)}`);
  await expect(page.locator('#break-prefix')).toContainText('needs at least two model requests', PATIENTLY);
});
