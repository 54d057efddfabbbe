import { execFile, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import { diskFiles } from '../../src/cli/disk-files.ts';
import { listen, LOOPBACK } from '../../src/cli/listen.ts';
import { modelServer, type Served } from '../../src/cli/scenario/model-server.ts';
import { writeWorkspace } from '../../src/cli/scenario/workspace-folder.ts';
import { readFiles } from '../../src/logs/read-files.ts';
import type { Scenario } from '../../src/scenario/format/schema.ts';
import { at } from '../../src/session/lookup.ts';

function nodeTest(cwd: string) {
  const { stdout } = spawnSync(process.execPath, ['--test', '--test-reporter=tap'], { cwd, encoding: 'utf8' });
  const total = (word: string) => Number(new RegExp(`^# ${word} (\\d+)`, 'm').exec(stdout)?.[1]);
  return { passed: total('pass'), failed: total('fail') };
}

const filesIn = (folder: string): Record<string, string> =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => [
        relative(folder, join(parentPath, name)),
        readFileSync(join(parentPath, name), 'utf8'),
      ]),
  );

/** Runs the real dsh on a scenario's first prompt, in a scratch home, with our server as its model. */
export async function runRealDsh(dsh: string, scenario: Scenario, scratch: string) {
  const home = join(scratch, 'home');
  mkdirSync(home);
  writeWorkspace(scenario, scenario.folder);
  const before = nodeTest(scenario.folder);

  const served: Served[] = [];
  const server = modelServer(scenario, (request) => served.push(request));
  const env = {
    PATH: process.env['PATH'],
    HOME: home,
    DSH_HOME: join(home, '.dsh'),
    DSH_TELEMETRY_DISABLED: '1',
    DSH_TELEMETRY_MODE: 'DISABLED',
    DEEPSEEK_API_KEY: 'none',
    DEEPSEEK_BASE_URL: `http://${LOOPBACK}:${await listen(server, 0)}`,
  };
  try {
    await promisify(execFile)(process.execPath, [dsh, '--profile', 'headless', at(scenario.turns, 0).user], {
      cwd: scenario.folder,
      env,
      timeout: 180_000,
    });
  } finally {
    server.close();
  }

  const { recordings } = await readFiles(diskFiles(['sessions'], env.DSH_HOME));
  if (recordings.length !== 1) throw new Error(`dsh left ${recordings.length} readable sessions, not one.`);
  return {
    recording: at(recordings, 0),
    served,
    files: filesIn(scenario.folder),
    before,
    after: nodeTest(scenario.folder),
  };
}

export type RealRun = Awaited<ReturnType<typeof runRealDsh>>;
