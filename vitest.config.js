import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/{unit,content}/**/*.test.js'],
    setupFiles: 'tests/unit/setup.js',
    testTimeout: 60_000,
    maxWorkers: '100%',
    // For the tests that start the command line.
    env: { NODE_COMPILE_CACHE: resolve('.cache/node') },
  },
});
