// What must hold of every lesson in class mode.
import { expect, test } from './fixtures.js';
import { lessons } from './pages.js';
import { fragmentOf, PATIENTLY, pinned } from './studio-page.js';

const slideOf = async (page) => (await page.getByTestId('slide').textContent()).split(' / ').map(Number);

/** All that the class can see, once it has loaded. */
async function screenOf(page) {
  return page.evaluate(async () => {
    // A tree draws its rows only once it has measured them.
    const isLoading = () =>
      document.querySelector('[aria-busy=true]') || document.querySelector('[data-testid=tree]')?.innerText === '';
    do await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    while (isLoading());
    const { scrollWidth, scrollHeight } = document.documentElement;
    const fields = [...document.querySelectorAll('main input')].map(({ value, checked }) => `${value} ${checked}`);
    return {
      text: document.querySelector('main').innerText,
      fields,
      position: document.querySelector('[data-testid=slide]').textContent,
      overflow: Math.max(scrollWidth - innerWidth, scrollHeight - innerHeight, 0),
    };
  });
}

/** Page Down to the end, giving the screen before each press and after the last. */
async function pressThrough(page, afterPress) {
  const screens = [await screenOf(page)];
  for (;;) {
    await page.keyboard.press('PageDown');
    const screen = await screenOf(page);
    const [slide, last] = screen.position.split(' / ');
    if (slide === last && screen.text === screens.at(-1).text) return screens;
    await afterPress?.(screens.at(-1));
    screens.push(screen);
  }
}

const expectScreen = (page, screen) => expect.poll(() => screenOf(page)).toEqual(screen);
const inEdition = (locale) => lessons.filter((path) => path.startsWith(`/${locale}/`));

/** An instructor's lesson, with every kind of part. */
const OWN = '/en/play/';

async function openSlide(page, lesson, slide) {
  await page.goto(`${lesson}?class=${slide}${lesson === OWN ? fragmentOf(pinned('lesson-v1.yaml')) : ''}`);
  await expect(page.getByTestId('slide')).toBeVisible(PATIENTLY);
}

test.describe.configure({ timeout: 180_000 });

for (const lesson of [...inEdition('en'), OWN]) {
  test(`${lesson}: Page Up undoes exactly one Page Down, and every slide fits 1280×720`, async ({ page }) => {
    await openSlide(page, lesson, 1);
    const screens = await pressThrough(page, async (before) => {
      await page.keyboard.press('PageUp');
      await expectScreen(page, before);
      await page.keyboard.press('PageDown');
      await screenOf(page);
    });
    await expect(page.locator('#summary')).toBeVisible();
    expect(screens.filter(({ overflow }) => overflow).map(({ text }) => text)).toEqual([]);

    // After a reload there is no record of the presses, and the way back must be the same.
    await expect(page).toHaveURL(new RegExp(`class=${(await slideOf(page))[1]}\\b`));
    await page.reload();
    await expect(page.getByTestId('slide')).toBeVisible(PATIENTLY);
    for (const screen of screens.toReversed()) {
      await expectScreen(page, screen);
      await page.keyboard.press('PageUp');
    }
  });

  test(`${lesson}: the link for students opens each slide’s part on a phone`, async ({ page, context }) => {
    const phone = await context.newPage();
    await phone.setViewportSize({ width: 360, height: 640 });
    await openSlide(page, lesson, 2);
    for (let [slide, last] = await slideOf(page); slide <= last; slide++) {
      // One press into the slide, where it has one, so that the link holds a state.
      await page.keyboard.press('PageDown');
      if ((await slideOf(page))[0] !== slide) await page.keyboard.press('PageUp');
      await screenOf(page);
      const part = page.locator('article > [id]');
      const id = await part.getAttribute('id');
      const said = await part.getByRole('status').allTextContents();
      await page.getByRole('button', { name: 'Link for students' }).click();
      const link = await page.getByRole('dialog').getByRole('textbox').inputValue();
      // Going to the address that a page already has would be a reload.
      if (phone.url() === link) await phone.goto('about:blank');
      await phone.goto(link);
      const distance = () =>
        phone
          .locator(`[id="${id}"]`)
          .evaluate((part) => (part.checkVisibility() ? Math.abs(part.getBoundingClientRect().y) : Infinity));
      await expect.poll(distance, PATIENTLY).toBeLessThan(320);
      await expect(phone.locator(`[id="${id}"]`).getByRole('status')).toHaveText(said, { timeout: 30_000 });
      await page.keyboard.press('Escape');
      while (slide < last && (await slideOf(page))[0] === slide) await page.keyboard.press('PageDown');
    }
  });
}

test.describe('on a 720p projector at 150%', () => {
  test.use({ viewport: { width: 853, height: 480 } });
  for (const lesson of [...inEdition('en'), ...inEdition('zh-hant'), OWN]) {
    test(`${lesson}: every slide fits`, async ({ page }) => {
      await openSlide(page, lesson, 1);
      expect((await pressThrough(page)).filter(({ overflow }) => overflow).map(({ text }) => text)).toEqual([]);
    });
  }
});
