import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/{unit,content}/**/*.test.js'], setupFiles: 'tests/unit/setup.js', testTimeout: 60_000 },
});
