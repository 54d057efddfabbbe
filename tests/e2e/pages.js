import { existsSync, globSync, readFileSync } from 'node:fs';

/** The address of every page of the built site, in the order of their names. */
const pages = globSync('*/**/index.html', { cwd: 'dist' })
  .map((path) => `/${path.replaceAll('\\', '/').replace('index.html', '')}`)
  .sort();

export const lessons = pages.filter((path) => /\/lessons\/[^/]+\/$/.test(path));

/** Every lesson and reference page, and one page of each other template, in one edition. */
export function templatesIn(edition) {
  const templateOf = (path) => path.replace(/\/(lessons|scenarios)\/[^/]+\//, '/$1/*/');
  const own = pages.filter((path) => path.startsWith(`/${edition}/`));
  return own.filter(
    (path) => lessons.includes(path) || path === own.find((other) => templateOf(other) === templateOf(path)),
  );
}

export const isBuilt = (path) => existsSync(`dist${decodeURI(path)}${path.endsWith('/') ? 'index.html' : ''}`);

const htmlOf = (path) => readFileSync(`dist${path}index.html`, 'utf8');

/** The scripts that a page names up front. */
export const preloadsOf = (path) =>
  [...htmlOf(path).matchAll(/<link rel="modulepreload" href="([^"]+)"/g)].map(([, href]) => href);

/** Scrolls through the page, as a reader would, and waits for whatever loads when it is seen. */
export async function wakeWidgets(page) {
  await page.waitForLoadState('networkidle');
  await page.evaluate(async () => {
    for (let waiting; (waiting = document.querySelector('p[aria-busy=true]'));) {
      waiting.scrollIntoView({ block: 'center' });
      await new Promise(requestAnimationFrame);
    }
  });
}
