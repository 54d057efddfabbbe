import { expect, test } from './fixtures.js';
import { lessons } from './pages.js';

const slideOf = async (page) => (await page.getByTestId('slide').textContent()).split(' / ').map(Number);

for (const lesson of lessons.filter((path) => !path.startsWith('/zh-hans'))) {
  test(`${lesson} goes from its title to its summary on a clicker alone`, async ({ page }) => {
    test.slow();
    await page.goto(`${lesson}?class=1`);
    const seen = new Set();
    await expect
      .poll(
        async () => {
          const [slide, last] = await slideOf(page);
          seen.add(slide);
          await page.keyboard.press('PageDown');
          return last - seen.size;
        },
        { intervals: [10], timeout: 150_000 },
      )
      .toBe(0);
    await expect(page.locator('#summary')).toBeVisible();
  });
}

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
  // The stage is not on this slide, so it cannot be waited for.
  await page.goto('/en/lessons/the-loop/?class=9', { waitUntil: 'networkidle' });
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
  await expect(page.getByRole('dialog').getByRole('link')).toHaveText(`${baseURL}/en/lessons/the-loop/?step=9#stage`);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Leave class mode' }).click();
  await expect(page.getByRole('heading', { name: 'What just happened' })).toBeVisible();
  await expect(page).toHaveURL(/\?step=9$/);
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
