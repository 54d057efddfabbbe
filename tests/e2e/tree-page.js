import { log } from '../unit/formats/dsh-rows.js';
import { jsonLines } from '../unit/logs/kit.js';
import { violationsOn } from './axe.js';
import { test as base, expect } from './fixtures.js';

class ContentsPage {
  constructor(page, viewer) {
    this.page = page;
    this.viewer = viewer;
    this.section = page.locator('section:has(> .row > [aria-expanded])').last();
    this.list = page.getByTestId('tree');
    this.headings = this.list.locator('[data-heading]');
    this.search = this.section.getByRole('searchbox');
    this.matches = page.getByTestId('matches');
    this.preview = page.getByTestId('preview');
    this.dialog = page.getByRole('dialog');
    this.status = page.getByTestId('replay-status');
  }

  rows(type, hasText) {
    return this.list.locator(`[data-row="${type}"]`, { hasText });
  }

  button(name) {
    return this.section.getByRole('button', { name, exact: typeof name === 'string' });
  }

  async toggle(type, hasText) {
    await this.rows(type, hasText).first().getByRole('button').first().click();
  }

  async reveal() {
    await this.section.locator('> .row > [aria-expanded]').click();
    await expect(this.list).toBeVisible();
  }

  async showSample(name, locale) {
    await this.viewer.show(name, locale);
    await this.reveal();
  }

  /** Opens the viewer on these events of a dsh log, and leaves the contents folded. */
  async load(events) {
    await this.viewer.open();
    await this.viewer.choose({ name: 'log', mimeType: 'text/plain', buffer: Buffer.from(jsonLines(log(events))) });
    await this.section.waitFor();
  }

  async showLog(events) {
    await this.load(events);
    await this.reveal();
  }

  violations() {
    return violationsOn(this.page, (axe) => axe.include('section:has(> .tree)'));
  }
}

export const test = base.extend({ contents: ({ page, viewer }, use) => use(new ContentsPage(page, viewer)) });
export { expect };
