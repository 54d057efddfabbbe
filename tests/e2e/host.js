import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test as base } from '@playwright/test';
import compression from 'compression';
import sirv from 'sirv';

/** A plain static host that gzips. A test can take it off the network, and put newer files on it. */
class Host {
  requests = [];
  missing = [];
  newer = new Map();
  /** Says whether a request for a path gets through. */
  reaches = () => true;
  #sockets = [];

  constructor(folder) {
    const onNoMatch = (request, response) => this.missing.push(request.url) && response.writeHead(404).end();
    const [compress, files] = [compression(), sirv(folder, { dev: true, etag: true, onNoMatch })];
    this.server = createServer((request, response) => {
      if (!this.reaches(request.url)) return request.socket.destroy();
      this.requests.push(request.url);
      request.headers['accept-encoding'] = 'gzip';
      const newer = this.newer.get(request.url);
      if (newer) response.writeHead(200, { 'content-type': newer.type }).end(newer.text);
      else compress(request, response, () => files(request, response));
    }).on('connection', (socket) => this.#sockets.push(socket));
  }

  get url() {
    return `http://127.0.0.1:${this.server.address().port}/`;
  }

  /** All that has gone over the wire, with the headers. */
  get bytesSent() {
    return this.#sockets.reduce((all, { bytesWritten }) => all + bytesWritten, 0);
  }

  goDown() {
    this.reaches = () => false;
  }

  comeBack() {
    this.reaches = () => true;
  }
}

/** Runs `act`, which opens a page, and waits until the service worker says that the page's edition is stored. */
export async function untilStored(page, act) {
  await act();
  await page.evaluate(() => navigator.serviceWorker.addEventListener('message', () => (window.isStored = true)));
  await expect(async () => {
    // Past the page's own pauses.
    await page.clock.fastForward(15_000);
    await page.waitForFunction(() => window.isStored, null, { timeout: 3000 });
  }).toPass({ timeout: 120_000 });
}

export const test = base.extend({
  serviceWorkers: 'allow',
  hostedFolder: ['dist', { option: true }],
  host: async ({ context, hostedFolder }, use) => {
    const host = new Host(hostedFolder);
    await once(host.server.listen(0, '127.0.0.1'), 'listening');
    const errors = [];
    context.on('weberror', (error) => errors.push(String(error.error())));
    await context.clock.install();
    await use(host);
    host.server.close().closeAllConnections();
    expect([...host.missing, ...errors]).toEqual([]);
  },
});

export { expect };
