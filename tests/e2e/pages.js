import { globSync } from 'node:fs';

/** The address of every page of the built site, in the order of their names. */
export const pages = globSync('*/**/index.html', { cwd: 'dist' })
  .map((path) => `/${path.replaceAll('\\', '/').replace('index.html', '')}`)
  .sort();

export const lessons = pages.filter((path) => /\/lessons\/[^/]+\/$/.test(path));

/** Scrolls each widget into view, as a reader would, and waits until it works. */
export async function wakeWidgets(page) {
  for (const island of await page.locator('astro-island').all()) {
    await island.evaluate(async (element) => {
      element.firstElementChild?.scrollIntoView();
      while (element.hasAttribute('ssr')) await new Promise(requestAnimationFrame);
    });
  }
}
