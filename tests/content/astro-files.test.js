// `npm run imports` cannot read .astro files. They sit at the top, where only the lessons' own code is out of bounds.
import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test.each(globSync('src/**/*.astro'))('%s is a page or a layout, and imports no lesson and no command', (path) => {
  expect(path).toMatch(/^src.(pages|layouts)\b/);
  expect(readFileSync(path, 'utf8')).not.toMatch(/['"][./]+(content\/.*\/widget|cli)\//);
});
