import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const onPath = (program) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);

/**
 * The browser for tests and benchmarks. The headless shell opens a page in about half the time.
 * Undefined leaves Playwright to use its own download.
 */
export const findChromium = () => process.env.CHROMIUM ?? onPath('chromium-headless-shell') ?? onPath('chromium');
