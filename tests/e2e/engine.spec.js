import { readdirSync, readFileSync } from 'node:fs';
import { expect, PATIENTLY, test } from './studio-page.js';

test('the built site holds the engine once', () => {
  const holdsEngine = (name) => readFileSync(`dist/_astro/${name}`, 'utf8').includes('this simulated shell cannot run');
  expect(readdirSync('dist/_astro').filter(holdsEngine)).toHaveLength(1);
});

test('an engine that could not be fetched is fetched for the next edit', async ({ page, studio, faults }) => {
  await page.route('**/engine-worker*', (route) => route.abort());
  await page.goto('/en/studio/');
  await expect(studio.status).toContainText(/problem/i, PATIENTLY);
  await page.unrouteAll();
  await studio.editor.press('End');
  await page.keyboard.type(' ');
  await studio.plays();
  expect(faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([]);
});
