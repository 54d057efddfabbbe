// ccusage is the tool that heavy users compare us with. It is native, and gives totals only.
import { execSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const CCUSAGE_VERSION = '20.0.24';

/** Installs it in a folder of its own, once. The program is run without its Node launcher, which would slow it. */
function install() {
  const folder = resolve('.cache', `ccusage-${CCUSAGE_VERSION}`);
  const program = join(folder, `node_modules/@ccusage/ccusage-${process.platform}-${process.arch}/bin/ccusage`);
  if (!existsSync(program)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, 'package.json'),
      JSON.stringify({ private: true, dependencies: { ccusage: CCUSAGE_VERSION } }),
    );
    execSync('npm install --ignore-scripts --no-audit --no-fund --loglevel=error', { cwd: folder, stdio: 'ignore' });
  }
  chmodSync(program, 0o755);
  return program;
}

/** The command for a folder that holds `projects`. With an empty `home` and no other variable, it finds no one's own logs. */
export function ccusageCommand(folder, home) {
  mkdirSync(home, { recursive: true });
  const options = { cwd: home, env: { HOME: home, CLAUDE_CONFIG_DIR: folder } };
  return [install(), ['claude', 'daily', '--offline', '--json'], options];
}
