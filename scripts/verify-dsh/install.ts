import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const DSH_VERSION = '0.1.0-rc.8';

/** This release crashes at start with newer versions of these. */
const PINNED = {
  cordis: '4.0.1',
  cosmokit: '1.8.2',
  schemastery: '3.18.1',
  'cordis-plugin-group': '1.0.1',
  'cordis-plugin-hmr': '1.0.16',
  'cordis-plugin-include': '1.0.6',
  'cordis-plugin-loader': '1.0.2',
  'cordis-plugin-timer': '1.1.3',
};

/** Installs dsh in a folder of its own, once, and gives the path of its command. */
export function installDsh(): string {
  const folder = resolve('.cache', `dsh-${DSH_VERSION}`);
  const done = join(folder, 'installed');
  if (!existsSync(done)) {
    const overrides = Object.fromEntries(
      Object.entries(PINNED).map(([name, version]) => [`@deepseek-ai/${name}`, version]),
    );
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, 'package.json'),
      JSON.stringify({ private: true, dependencies: { '@deepseek-ai/dsh': DSH_VERSION }, pnpm: { overrides } }),
    );
    // npm's own resolver does not finish on this dependency tree.
    execSync(
      'npm exec --yes -- pnpm@10.34.11 install --config.node-linker=hoisted --ignore-scripts --no-frozen-lockfile --reporter=silent',
      { cwd: folder, stdio: 'inherit' },
    );
    writeFileSync(done, '');
  }
  const home = join(folder, 'node_modules/@deepseek-ai/dsh');
  return join(home, JSON.parse(readFileSync(join(home, 'package.json'), 'utf8')).bin.dsh);
}
