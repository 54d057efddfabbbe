import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import { test as base, expect } from './fixtures.js';

export const pinned = (name) => readFileSync(`tests/fixtures/studio/${name}`, 'utf8');
export const fragmentOf = (yaml) => `#v1=${deflateSync(yaml).toString('base64url')}`;
export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** The engine takes a while to start on a busy machine. */
export const PATIENTLY = { timeout: 30_000 };

export async function playToEnd(scope) {
  await expect(button(scope, 'Next')).toBeEnabled(PATIENTLY);
  while (await button(scope, 'Next').isEnabled()) await button(scope, 'Next').click();
}

/** Presses a control, and gives the `file:` address of what it downloads. */
export async function downloaded(control) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  const path = base.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return pathToFileURL(path);
}

class StudioPage {
  constructor(page) {
    this.page = page;
    this.editor = page.locator('.cm-content');
    this.status = page.getByTestId('check');
    this.dialog = page.getByRole('dialog');
  }

  async open(rest = '') {
    await this.page.goto(`/en/studio/${rest}`);
    await this.plays();
  }

  plays() {
    return expect(this.status).toHaveText('Every path plays.', PATIENTLY);
  }

  async write(yaml) {
    await this.editor.press('ControlOrMeta+a');
    await this.page.keyboard.insertText(yaml);
  }

  async handOut() {
    await this.plays();
    await button(this.page, 'Hand out').click();
  }

  link() {
    return this.dialog.getByRole('textbox', { name: 'A link' }).inputValue();
  }
}

/** @type {ReturnType<typeof base.extend<{ studio: StudioPage, student: import('@playwright/test').Page }>>} */
export const test = base.extend({
  studio: ({ page }, use) => use(new StudioPage(page)),
  /** A page in a browser that has seen nothing of the studio. From a file, it may ask for nothing else. */
  student: async ({ browser, faults }, use) => {
    const context = await browser.newContext();
    const page = await context.newPage();
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('weberror', (error) => faults.push(String(error.error())));
    context.on('request', (request) => {
      const isAllowed = request.isNavigationRequest() || request.url().startsWith('blob:');
      if (page.url().startsWith('file:') && !isAllowed) faults.push(request.url());
    });
    await use(page);
    await context.close();
  },
});

export { expect };
