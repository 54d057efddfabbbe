/** Plays scenarios in our harness and in the real dsh, and writes what matched for the site's verification page. */
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parseDocument } from 'yaml';
import { play } from '../../src/cli/scenario/load.ts';
import { checkedScenario } from '../../src/cli/scenario/serve.ts';
import { comparisons } from './compare.ts';
import { DSH_VERSION, installDsh } from './install.ts';
import { runRealDsh } from './real-run.ts';

const CASES = {
  repair: 'src/content/scenarios/fix-total.yaml',
  parallel: 'scripts/verify-dsh/cases/parallel.yaml',
  'edit-before-read': 'scripts/verify-dsh/cases/edit-before-read.yaml',
  'failed-match': 'scripts/verify-dsh/cases/failed-match.yaml',
};
const REPORT = 'src/content/verification.json';

async function verify(dsh: string, name: string, file: string, scratch: string) {
  // Results name the workspace's path, so both harnesses get the same one.
  const document = parseDocument(readFileSync(file, 'utf8'));
  document.set('folder', join(scratch, 'workspace'));
  const source = document.toString({ lineWidth: 0 });
  const [ours] = (await play(file, source, 'en')).runs;
  const real = await runRealDsh(dsh, await checkedScenario(file, source, 'en'), scratch);

  const all = comparisons(ours, real);
  const differences = all.filter(([, a, b]) => !isDeepStrictEqual(a, b));
  for (const [check, a, b] of differences)
    console.error(`${name}: ${check} differ\n  ours: ${JSON.stringify(a)}\n  real: ${JSON.stringify(b)}`);
  if (differences.length) return undefined;
  const { calls, threads } = real.recording.session;
  return {
    name,
    matched: all.map(([check]) => check),
    steps: threads[0].requests.length,
    httpRequests: real.served.length,
    toolCalls: calls.length,
    toolErrors: calls.filter(({ outcome }) => outcome !== 'ok').length,
    testsBefore: real.before,
    testsAfter: real.after,
  };
}

const dsh = installDsh();
const cases = [];
for (const [name, file] of Object.entries(CASES)) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'verify-dsh-')));
  try {
    cases.push(await verify(dsh, name, file, scratch));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
const failed = cases.filter((result) => !result).length;
const report = `${JSON.stringify({ dsh: DSH_VERSION, cases }, null, 2)}\n`;
// An unchanged report is left alone, since a build may be reading it.
if (!failed && report !== readFileSync(REPORT, 'utf8')) writeFileSync(REPORT, report);
console.log(`dsh: ${cases.length - failed} passed, ${failed} failed`);
process.exitCode = failed ? 1 : 0;
