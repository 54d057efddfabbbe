import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { Moodle } from '../fixtures/moodle.js';
import { downloaded, expect } from './studio-page.js';

/** Presses a control, and gives the size and the files of the package that it downloads. */
export async function packageFrom(control) {
  const zip = readFileSync(await downloaded(control));
  const files = Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, strFromU8(bytes)]);
  return { bytes: zip.length, files: Object.fromEntries(files) };
}

export async function packageOf(page, slug, locale = 'en') {
  await page.goto(`/${locale}/lessons/${slug}/plan/`);
  return packageFrom(page.getByRole('button', { name: locale === 'en' ? 'SCORM package' : 'SCORM' }));
}

const send = (body) => (route) => route.fulfill({ contentType: 'text/html', body });

/** A platform's page, which shows a package in a frame of Moodle's size. */
export class PlatformPage {
  /** All that the package has asked for, besides itself. */
  requests = [];

  constructor(page) {
    this.page = page;
    this.frame = page.frameLocator('iframe');
    this.standing = this.frame.getByTestId('standing');
  }

  async upload(made, viewport = { width: 714, height: 666 }) {
    const { page } = this;
    await page.route('**/platform/', send('<!doctype html><link rel="icon" href="data:,"><body style="margin:0">'));
    await this.replace(made);
    await page.setViewportSize(viewport);
    await page.goto('/platform/');
    await page.addScriptTag({ path: 'node_modules/scorm-again/dist/scorm12.min.js' });
    await page.evaluate(`window.moodle = new (${Moodle})(Scorm12API)`);
    await page.evaluate(() => (localStorage.clear(), sessionStorage.clear()));
    page.on(
      'request',
      (request) => /^blob:|content\/index\.html$/.test(request.url()) || this.requests.push(request.url()),
    );
    return this;
  }

  /** The student's attempt stays. */
  replace({ files }) {
    return this.page.route('**/platform/content/index.html', send(files['index.html']));
  }

  /** With the mode `missing`, the page has no API. */
  async enter(mode) {
    await this.page.evaluate((mode) => {
      window.API = mode === 'missing' ? undefined : window.moodle.open(mode);
      const frame = Object.assign(document.createElement('iframe'), { src: 'content/index.html' });
      frame.style = 'display:block;width:100%;height:100vh;border:0';
      document.body.append(frame);
    }, mode);
    await expect(this.standing).toBeAttached({ timeout: 30_000 });
  }

  leave() {
    return this.page.locator('iframe').evaluate((frame) => frame.remove());
  }

  set(settings) {
    return this.page.evaluate((settings) => void Object.assign(window.moodle, settings), settings);
  }

  report() {
    return this.page.evaluate(() => window.moodle.report());
  }

  /** It broke no rule of SCORM, asked for no other file, and left nothing in the browser. */
  async expectClean() {
    const left = await this.page.evaluate(async () => [
      ...window.moodle.refused,
      ...Object.keys({ ...localStorage, ...sessionStorage }),
      ...(await indexedDB.databases()),
    ]);
    expect([...left, ...this.requests]).toEqual([]);
  }
}
