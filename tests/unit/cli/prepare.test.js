// scripts/check-install.sh packs a site that is already built, so this is what shows that `npm pack` builds one.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const BUILDS = 'run -s build\nrun -s build:cli\n';

test.skipIf(process.platform === 'win32').each([
  ['pack', '.', BUILDS],
  ['install', tmpdir(), BUILDS],
  ['ci', '.', ''],
])('npm %s, started in %s, builds what it should', (command, startedIn, expected) => {
  const folder = mkdtempSync(join(tmpdir(), 'prepare-'));
  const calls = join(folder, 'calls');
  writeFileSync(calls, '');
  writeFileSync(join(folder, 'npm'), `#!/bin/sh\necho "$@" >> "${calls}"\n`, { mode: 0o755 });
  const env = { PATH: folder, npm_command: command, INIT_CWD: startedIn };
  execFileSync(process.execPath, ['scripts/prepare.mjs'], { env });
  expect(readFileSync(calls, 'utf8')).toBe(expected);
});
