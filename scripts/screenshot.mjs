// Retakes the README's picture from the built site.
import { chromium } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { findChromium } from './chromium.mjs';

const server = createServer(sirv('dist')).listen(0, '127.0.0.1');
await once(server, 'listening');
const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
await page.goto(`http://127.0.0.1:${server.address().port}/en/lessons/the-loop/?step=15`, { waitUntil: 'networkidle' });
await page.locator('#stage').screenshot({ path: 'docs/lesson.png' });
await browser.close();
server.close();
