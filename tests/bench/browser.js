// The built site in Chromium.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { findChromium } from '../../scripts/chromium.mjs';

export async function startSite() {
  const server = createServer(sirv('dist')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const launch = () => chromium.launch({ executablePath: findChromium() });
  const browser = await launch();
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    version: browser.version(),
    launch,
    /** Each run gets a new process, so that none finds code that an earlier one has warmed up. */
    async withPage(use) {
      const page = await browser.newPage({ serviceWorkers: 'block', viewport: { width: 1280, height: 720 } });
      page.setDefaultTimeout(300_000);
      try {
        return await use(page);
      } finally {
        await page.close();
      }
    },
    async stop() {
      await browser.close();
      server.close();
    },
  };
}
