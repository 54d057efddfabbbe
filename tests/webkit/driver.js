// A small WebDriver client, and the fixtures that start the site and WebKit.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect, test as base } from '@playwright/test';
import { findMiniBrowser } from '../../scripts/webkit.mjs';
import { siteServer } from '../../src/cli/serve-site.ts';

/** A frozen page never answers, and blocks the driver with it. */
const ANSWER_MS = 30_000;

export const KEYS = { control: '\uE009', pageDown: '\uE00F' };

export async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

async function freePort() {
  const server = createServer();
  const port = await listening(server);
  await once(server.close(), 'close');
  return port;
}

async function ask(url, body, method = body ? 'POST' : 'GET') {
  const response = await fetch(url, {
    method,
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(ANSWER_MS),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

class WebKit {
  constructor(session) {
    this.session = session;
  }

  send(path, body) {
    return ask(`${this.session}/${path}`, body);
  }

  /** Runs a function in the page. */
  run(script, ...args) {
    return this.send('execute/sync', { script: `return (${script})(...arguments)`, args });
  }

  async open(url) {
    await this.send('url', { url });
    await this.run(() => {
      window.errors = [];
      addEventListener('error', ({ message }) => window.errors.push(message));
      addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
      addEventListener('securitypolicyviolation', ({ violatedDirective }) => window.errors.push(violatedDirective));
    });
  }

  /** Waits for an enabled element that matches a selector and, if it is given, has some text or label. */
  async find(selector, text = '') {
    const look = (css, wanted) =>
      [...document.querySelectorAll(css)].find(
        (each) => !each.disabled && `${each.textContent} ${each.getAttribute('aria-label')}`.includes(wanted),
      );
    let element;
    await expect.poll(async () => (element = await this.run(look, selector, text)), `${selector} ${text}`).toBeTruthy();
    return element;
  }

  async click(name, selector = 'button') {
    const button = await this.find(selector, name);
    await this.run((element) => element.scrollIntoView({ block: 'center' }), button);
    await this.send(`element/${Object.values(button)[0]}/click`, {});
  }

  /** For a file input, the text is a path. */
  async type(selector, text) {
    await this.send(`element/${Object.values(await this.find(selector))[0]}/value`, { text });
  }

  /** Presses a button, and gives the path of the file that it saves. The driver cannot take a download, so it is caught on its way. */
  async download(button, name) {
    await this.run(() => {
      const { createObjectURL } = URL;
      const blobs = new Map();
      URL.createObjectURL = (blob) => {
        const url = createObjectURL(blob);
        blobs.set(url, blob);
        return url;
      };
      HTMLAnchorElement.prototype.click = function () {
        const reader = Object.assign(new FileReader(), { onload: () => (window.saved = reader.result) });
        reader.readAsDataURL(blobs.get(this.href));
      };
    });
    await this.click(button);
    await expect.poll(() => this.run(() => window.saved?.length)).toBeTruthy();
    const path = test.info().outputPath(name);
    writeFileSync(path, (await this.run(() => window.saved)).split(',')[1], 'base64');
    expect(await this.run(() => window.errors)).toEqual([]);
    return path;
  }

  press(...keys) {
    const actions = ['keyDown', 'keyUp'].flatMap((type) => keys.map((value) => ({ type, value })));
    return this.send('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }
}

/** Starts a driver and its browser, for the site on `port`. */
async function startWebKit(port) {
  const driverPort = await freePort();
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  // In a process group of its own, so that the display and the browser end with it.
  const options = { env, detached: true, stdio: 'ignore' };
  const { pid } = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${driverPort}`], options);
  const stop = () => process.kill(-pid);
  try {
    const driver = `http://127.0.0.1:${driverPort}`;
    await expect(() => ask(`${driver}/status`)).toPass({ timeout: ANSWER_MS });
    const alwaysMatch = {
      'webkitgtk:browserOptions': { binary: findMiniBrowser(), args: ['--automation'] },
      // The site's server is also the proxy, so it answers for a made-up host, which is not a secure context.
      proxy: { proxyType: 'manual', httpProxy: `127.0.0.1:${port}`, noProxy: ['localhost', '127.0.0.1'] },
    };
    const { sessionId } = await ask(`${driver}/session`, { capabilities: { alwaysMatch } });
    const webkit = new WebKit(`${driver}/session/${sessionId}`);
    await webkit.send('window/rect', { width: 1280, height: 800 });
    return { webkit, stop };
  } catch (error) {
    stop();
    throw error;
  }
}

/** @type {ReturnType<typeof base.extend<{ webkit: WebKit }>>} */
export const test = base.extend({
  port: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = siteServer('dist');
      await use(await listening(server));
      server.close().closeAllConnections();
    },
    { scope: 'worker' },
  ],
  driver: [
    async ({ port }, use) => {
      let started;
      // On a busy machine the driver can wait for ever for its browser, and then only a new driver helps.
      await expect(async () => (started = await startWebKit(port))).toPass({ timeout: 5 * ANSWER_MS });
      await use(started.webkit);
      started.stop();
    },
    { scope: 'worker', timeout: 7 * ANSWER_MS },
  ],
  webkit: async ({ driver }, use) => {
    await use(driver);
    expect(await driver.run(() => window.errors)).toEqual([]);
  },
});

export { expect };
