// A heavy user's whole folder: in the page, and on the command line beside ccusage.
import { equal, match } from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ccusageCommand, CCUSAGE_VERSION } from './ccusage.js';
import { writeFolder } from './logs.js';
import { peakBytesWhile } from './memory.js';
import { timeViewer, viewerMemoryBytes } from './product.js';
import { atMost, best, interleaved, longestTask, megabytes, milliseconds, seconds, times } from './rows.js';

/** Its sessions are of uneven size. Where it is not beside the checkout, ours writes even ones. */
const OUTSIDE_GENERATOR = '../shared/tools/make-folder.mjs';

function write(path, sessions, size) {
  if (!existsSync(OUTSIDE_GENERATOR)) return { ...writeFolder(join(path, 'projects'), sessions, size), path };
  const { requests } = JSON.parse(execFileSync(process.execPath, [OUTSIDE_GENERATOR, sessions, size, path]));
  return { path, sessions, totals: { requests } };
}

const run = ([program, args, options]) => promisify(execFile)(program, args, { ...options, maxBuffer: 2 ** 28 });

async function time(command) {
  const startMs = performance.now();
  const { stdout } = await run(command);
  return { ms: performance.now() - startMs, stdout };
}

function peakBytes(command) {
  const running = run(command);
  return peakBytesWhile([running.child.pid], running);
}

/** Both tools must have read every request. */
function check(log, { ccusage, json, table }) {
  const { sessions } = JSON.parse(json);
  const requests = sessions.flatMap((session) => session.requests);
  equal(sessions.length, log.sessions);
  equal(requests.length, log.totals.requests);
  match(table, new RegExp(`Total.* ${requests.length.toLocaleString('en')} `));
  equal(
    JSON.parse(ccusage).totals.outputTokens,
    requests.reduce((total, { output }) => total + output, 0),
  );
}

async function commandRows(log) {
  execFileSync(process.execPath, ['scripts/build-cli.mjs']);
  const inspect = (main, ...options) => [process.execPath, [main, 'inspect', ...options, log.path]];
  const commands = {
    [`ccusage ${CCUSAGE_VERSION}`]: ccusageCommand(log.path, `${log.path}-home`),
    inspect: inspect('bin/cli/main.js'),
    'inspect --json': inspect('bin/cli/main.js', '--json'),
    'inspect from source': inspect('src/cli/main.ts'),
  };
  const runs = await interleaved(3, ...Object.values(commands).map((command) => () => time(command)));
  const [ccusage, table, json] = runs.map(([{ stdout }]) => stdout);
  check(log, { ccusage, table, json });
  // Sampling takes processor time, so memory has runs of its own.
  const peaks = await interleaved(1, ...Object.values(commands).map((command) => () => peakBytes(command)));
  return [
    ...Object.keys(commands).flatMap((what, index) => [
      { what, measured: seconds(best(runs[index])) },
      { what: '  peak memory', measured: megabytes(best(peaks[index])) },
    ]),
    atMost('inspect ÷ ccusage, time', best(runs[1]) / best(runs[0]), 2, times),
    atMost('inspect ÷ ccusage, memory', best(peaks[1]) / best(peaks[0]), 0.5, times),
  ];
}

async function pageRows(site, log) {
  const [runs] = await interleaved(2, () => timeViewer(site, log));
  return [
    { what: 'viewer', measured: seconds(best(runs)) },
    atMost('first rows', best(runs, 'firstRowsMs'), 1000, milliseconds),
    longestTask(runs),
    { what: 'memory over an idle page', measured: megabytes(await viewerMemoryBytes(site, log)) },
  ];
}

export const wholeFolder = (sessions, size) => async (site, path) => {
  const log = write(path, sessions, size);
  return [...(await commandRows(log)), ...(await pageRows(site, log))];
};
