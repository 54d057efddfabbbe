// Playwright only runs these tests. The browser is Debian's WebKit, by way of WebDriver.
import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../../.cache/webkit-results',
  forbidOnly: true,
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
});
