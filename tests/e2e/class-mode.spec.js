import { expect, test } from './fixtures.js';
import { lessons } from './pages.js';

test('notes and answers stay hidden until the teacher asks or goes on', async ({ page }) => {
  await page.goto('/en/lessons/the-loop/');
  const note = page.getByText('Take a show of hands');
  await expect(note).toBeHidden();
  await page.getByRole('button', { name: 'Class mode' }).click();
  await expect(page.getByRole('navigation', { name: 'Site' })).toBeHidden();
  await page.keyboard.press('PageDown');
  await expect(page.getByText('Predict first')).toBeVisible();
  await expect(note).toBeHidden();
  await page.getByRole('button', { name: 'Teacher’s note' }).click();
  await expect(page.getByRole('dialog')).toContainText('Take a show of hands');

  for (const [slide, answer] of [
    [4, 'Everything was sent again.'],
    [12, 'The model proposed the edit'],
  ]) {
    await page.goto(`/en/lessons/the-loop/?class=${slide}`);
    await expect(page.getByTestId('slide')).toBeVisible();
    await expect(page.getByText(answer)).toBeHidden();
    await page.keyboard.press('PageDown');
    await expect(page.getByText(answer)).toBeVisible();
    await expect(page.getByText(answer)).toHaveCSS('font-size', '28px');
  }
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('a cue brings the stage back at the question, and the clicker denies', async ({ page, simulator }) => {
  await page.goto('/en/lessons/the-loop/?class=9');
  await expect(page.getByTestId('slide')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Try saying no' })).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(simulator.button('Deny')).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(simulator.caption).toContainText('Nothing runs');
});

test('the link and QR code lead a student to the same step, outside class mode', async ({
  page,
  simulator,
  baseURL,
}) => {
  await simulator.open('?class=2&step=9');
  await page.getByRole('button', { name: 'Link for students' }).click();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(
    `${baseURL}/en/lessons/the-loop/?step=9#stage`,
  );
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Leave class mode' }).click();
  await expect(page.getByRole('heading', { name: 'What just happened' })).toBeVisible();
  await expect(page).toHaveURL(/\?step=9$/);
});

test('a class starts fresh after a preview or an earlier class', async ({ page, simulator }) => {
  await simulator.open('?step=15');
  await page.getByText('Was your prediction right?').click();
  for (const round of ['after a preview', 'after a class']) {
    await page.getByRole('button', { name: 'Class mode' }).click();
    await page.keyboard.press('PageDown');
    await expect(simulator.back, round).toBeDisabled();
    for (let presses = 18; presses > 0; presses--) await page.keyboard.press('PageDown');
    await expect(page.getByText('Everything was sent again.'), round).toBeHidden();
    await page.keyboard.press('PageDown');
    await page.getByRole('button', { name: 'Leave class mode' }).click();
  }
});

test('the arrows step past a class’s vote, which the outcome repeats', async ({ page }) => {
  await page.goto('/en/lessons/the-loop/?class=2');
  await expect(page.getByTestId('slide')).toBeVisible();
  await page.getByLabel('Only the file').check();
  for (let presses = 19; presses > 0; presses--) await page.keyboard.press('ArrowRight');
  await expect(page.locator('[data-guess]')).toContainText('Only the file');
  await expect(page.locator('[data-outcome] summary')).toContainText('What is sent to it next?');
});

test('the whole chat is on the projector at the end, allowed or denied', async ({ page, simulator }) => {
  for (const query of ['step=17', 'step=16&policy=edit.ask&answers=deny']) {
    await simulator.open(`?class=2&${query}`);
    await expect(page.getByTestId('slide')).toBeVisible();
    for (const line of await simulator.chat.getByRole('listitem').all())
      await expect(line).toBeInViewport({ ratio: 0.99 });
  }
});

test('every worksheet and answer key prints on one or two A4 pages, and only the key has answers', async ({ page }) => {
  test.slow();
  for (const lesson of lessons) {
    for (const sheet of ['worksheet', 'answers']) {
      await page.goto(`${lesson}${sheet}/`);
      expect((await page.locator('.answer').count()) > 0).toBe(sheet === 'answers');
      const pdf = await page.pdf({ preferCSSPageSize: true });
      expect(pdf.toString('latin1').match(/\/Type \/Page\b/g).length, `${lesson}${sheet}`).toBeLessThanOrEqual(2);
    }
  }
});
