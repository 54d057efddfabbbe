import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.mjs';

const port = process.env.TEST_PORT ?? '4329';

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  forbidOnly: true,
  // Twice two cores, since a test spends much of its time waiting.
  workers: 4,
  timeout: 60_000,
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1280, height: 720 },
    serviceWorkers: 'block',
    // A machine with no graphics card would otherwise spend a tenth of its time imitating one.
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu', '--in-process-gpu'] },
  },
  webServer: { command: 'node src/cli/main.ts', env: { PORT: port }, url: `http://127.0.0.1:${port}/en/` },
});
