// The build turns light-dark() into something that older browsers have. It must still mean the same.
import { expect, test } from './fixtures.js';

const [LIGHT, DARK] = ['rgb(250, 248, 244)', 'rgb(20, 23, 28)'];

test.use({ colorScheme: 'dark' });

test('a page follows the device, and is light on a projector and on paper', async ({ page, simulator }) => {
  const body = page.locator('body');
  await simulator.open();
  await expect(body).toHaveCSS('background-color', DARK);
  await page.emulateMedia({ media: 'print' });
  await expect(body).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(body).toHaveCSS('color', 'rgb(29, 33, 41)');
  await page.emulateMedia({ media: 'screen', colorScheme: 'light' });
  await expect(body).toHaveCSS('background-color', LIGHT);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.getByRole('button', { name: 'Class mode' }).click();
  await expect(body).toHaveCSS('background-color', LIGHT);
});

for (const path of ['/en/viewer/', '/en/agent-loop-lab-viewer.html']) {
  test(`${path} draws the same figure card on a dark device as on a light one`, async ({ page, viewer }) => {
    const cards = [];
    for (const [colorScheme, paper] of Object.entries({ dark: DARK, light: LIGHT })) {
      await page.emulateMedia({ colorScheme });
      await page.goto(path);
      await page.getByRole('button', { name: /Codex$/ }).click();
      await viewer.button('Make an image card').click();
      await expect(page.locator('body')).toHaveCSS('background-color', paper);
      cards.push(
        await page.locator('canvas').evaluate((canvas) => ({
          corner: [...canvas.getContext('2d').getImageData(0, 0, 1, 1).data],
          image: canvas.toDataURL(),
        })),
      );
    }
    expect(cards[0].corner).toEqual([250, 248, 244, 255]);
    expect(cards[0].image === cards[1].image).toBe(true);
  });
}
