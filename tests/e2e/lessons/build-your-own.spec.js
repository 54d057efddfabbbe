import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { strFromU8, unzipSync } from 'fflate';
import { violationsOn } from '../axe.js';
import { expect, test } from '../fixtures.js';

const PATIENTLY = { timeout: 60_000 };

class Workshop {
  constructor(page) {
    this.page = page;
    this.root = page.locator('#workshop');
    this.editor = this.root.locator('.cm-content');
    this.verdict = page.getByTestId('verdict');
  }

  async open(query = '', locale = 'en') {
    await this.page.goto(`/${locale}/lessons/build-your-own/${query}#workshop`);
    await expect(this.editor).toBeAttached(PATIENTLY);
    return this;
  }

  /** From the keyboard, since two quick clicks in one place count as one. */
  press(name) {
    return this.root.getByRole('button', { name, exact: true }).filter({ visible: true }).press('Enter');
  }

  async write(code) {
    await this.editor.press('ControlOrMeta+a');
    await this.page.keyboard.insertText(code);
  }

  async takeSolution() {
    for (const name of ['Show a solution', 'Use this solution', 'Replace my code']) await this.press(name);
  }

  async expectRun(fault, name = 'Run') {
    await this.press(name);
    await expect(fault ? this.root.locator(`[data-fault=${fault}]`) : this.root.getByText('Passed.')).toBeVisible(
      PATIENTLY,
    );
  }
}

test.describe.configure({ timeout: 180_000 });

test('a student fails, passes, is counted on the course map, and takes their agent home', async ({ page }) => {
  const workshop = await new Workshop(page).open();
  await workshop.write('async function agent() {\n  let n = 0;\n  while (true) n++;\n}');
  await workshop.expectRun('endless');
  await workshop.press('Line 3');
  await workshop.takeSolution();
  await workshop.expectRun();
  await workshop.press(/JSON/);
  await expect(page.getByRole('dialog')).toContainText('"role": "system"');
  await page.keyboard.press('Escape');
  await workshop.press('Next stage');
  await workshop.expectRun('forgot-user');
  expect(await violationsOn(page, (axe) => axe.include('#workshop'))).toEqual([]);

  await page.goto('/en/');
  await expect(page.locator('[data-lesson=build-your-own] .status')).toContainText('2/13');
  await workshop.open();
  await expect(workshop.root.locator('[aria-current=step]')).toHaveText('2');

  await workshop.press(/^9\./);
  await workshop.takeSolution();
  await workshop.editor.press('ControlOrMeta+End');
  await page.keyboard.insertText('// mine');
  await workshop.expectRun();
  await workshop.press('Watch it step by step');
  await expect(page.getByTestId('test-summary')).toHaveText('1 passed · 2 failed', PATIENTLY);
  await workshop.press('End');
  await expect(page.getByTestId('test-summary')).toHaveText('3 passed · 0 failed');
  await workshop.press('Run it in a terminal');
  const [download] = await Promise.all([page.waitForEvent('download'), workshop.press('Download my agent')]);
  expect(strFromU8(unzipSync(readFileSync(await download.path()))['my-agent/agent.js'])).toMatch(/compact[^]*mine$/);
});

test('code outlasts a second tab, another edition, the other language and class mode', async ({ page, context }) => {
  const first = await new Workshop(page).open();
  const second = await new Workshop(await context.newPage()).open('', 'zh-hant');
  await first.write('// from the first');
  await expect(second.editor).toHaveText('// from the first');
  await second.write('// from the second');
  await expect(first.editor).toHaveText('// from the second');

  await first.press('Python');
  await first.write('# in Python');
  for (const name of ['Show a solution', 'Use this solution', 'Keep my code']) await first.press(name);
  await page.goto('/en/lessons/build-your-own/?class=3');
  await first.press('JavaScript');
  await page.keyboard.press('PageDown');
  await expect(first.root.locator('ins').first()).toBeVisible();
  await expect(first.root).not.toContainText('from the second');
  await first.open();
  await expect(first.editor).toHaveText('# in Python');
  await first.press('JavaScript');
  await expect(first.editor).toHaveText('// from the second');
});

test('Python loads only when asked, recovers from a failed load and a stopped run, and can send nothing', async ({
  page,
  context,
  faults,
  baseURL,
}) => {
  const fetched = [];
  context.on('request', (request) => fetched.push(request.url()));
  const workshop = await new Workshop(page).open('?stage=9');
  await workshop.press('Python');
  await workshop.takeSolution();
  expect(fetched.filter((url) => url.includes('/python/'))).toEqual([]);

  await context.route('**/python/*/wasm-9.js', (route) => route.abort(), { times: 1 });
  await workshop.press(/^Load Python \(\d+ MB\) and run$/);
  await expect(workshop.root.getByRole('alert')).toContainText('Python could not be loaded', PATIENTLY);
  // A piece that arrives, but is not what it should be.
  const wrong = { contentType: 'text/javascript', body: `export default '${gzipSync('x').toString('base64')}';` };
  await context.route('**/python/*/wasm-0.js', (route) => route.fulfill(wrong), { times: 1 });
  await workshop.press('Try again');
  await expect(workshop.root.getByRole('progressbar')).toBeVisible();
  await expect(workshop.root.getByRole('alert')).toContainText('Python could not be loaded', PATIENTLY);
  await workshop.expectRun(undefined, 'Try again');

  await workshop.write('all = []\nwhile True: all.append("x" * 10**7 + str(len(all)))');
  await workshop.expectRun('memory');
  await workshop.write('sum(range(10**15))');
  await workshop.press('Run');
  await workshop.press('Stop');
  await workshop.write(`import js\nx = js.XMLHttpRequest.new()\nx.open("GET", "${baseURL}/en/?sent", False)\nx.send()`);
  await workshop.expectRun('threw');
  await expect(workshop.verdict).toContainText('Line 4');
  expect(
    faults.splice(0).filter((fault) => !/connect-src|ERR_FAILED|wasm instantiation|WebAssembly/.test(fault)),
  ).toEqual([]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('the verdict is in view with Run, and leads to its line', async ({ page }) => {
    const workshop = await new Workshop(page).open();
    await workshop.press('Code');
    await workshop.write('function agent() {\n  nonsense();\n}');
    await workshop.expectRun('threw');
    await expect(workshop.root.locator('section').first()).toBeInViewport({ ratio: 0.99 });
    await workshop.press('Line 2');
    await expect(workshop.root.locator('.cm-lintRange-error')).toBeInViewport();
  });
});
