import { basename } from 'node:path';
import { baselines, timeBaseline } from './baselines.js';
import { classCases } from './class.js';
import { wholeFolder } from './folder.js';
import { interactionCases } from './interactions.js';
import { writeFolder, writeLog, writeZip } from './logs.js';
import { timeInspect, timeViewer, viewerMemoryBytes } from './product.js';
import { atMost, best, interleaved, longestTask, megabytes, milliseconds, seconds, times } from './rows.js';
import { timeEdit, timeSave } from './studio.js';

/** The viewer, `inspect` and a baseline on one log. */
async function compare(site, log, { baseline, rounds = 5, baselineRounds = rounds }) {
  let left = baseline ? baselineRounds : 0;
  const [bare, viewer, inspect] = await interleaved(
    rounds,
    () => (left-- > 0 ? timeBaseline(site, baseline, log) : Infinity),
    () => timeViewer(site, log),
    () => timeInspect(log),
  );
  const rows = [
    { what: 'viewer', measured: seconds(best(viewer)) },
    { what: 'inspect', measured: seconds(best(inspect)) },
    ...(baseline ? [{ what: baseline.name, measured: seconds(best(bare)) }] : []),
    atMost('progress shown', best(viewer, 'progressMs'), 200, milliseconds),
    longestTask(viewer),
  ];
  return { rows, ratio: best(viewer) / best(bare) };
}

const timed = (write, options) => async (site, path) => (await compare(site, write(path), options)).rows;
const besideBareLoop = (write) => timed(write, { baseline: baselines.bareLoop, rounds: 3 });

const scaling = (format, extension) => async (site, path) => {
  const [small, large] = [50, 500].map((size) => writeLog(`${path}-${size}${extension}`, format, size, size));
  const runs = await interleaved(
    3,
    () => timeViewer(site, small),
    () => timeViewer(site, large),
  );
  const [smallMs, largeMs] = runs.map((each) => best(each));
  const memory = await viewerMemoryBytes(site, large);
  return [
    { what: 'viewer, 50 MB', measured: seconds(smallMs) },
    { what: 'viewer, 500 MB', measured: seconds(largeMs) },
    atMost('500 MB ÷ 50 MB', largeMs / smallMs, 12, times),
    { what: 'memory over an idle page, 500 MB', measured: megabytes(memory) },
    { what: 'memory ÷ text', measured: times(memory / large.textBytes) },
  ];
};

export const cases = {
  'claude-code-1': besideBareLoop((path) => writeLog(path, 'claude-code', 1)),
  async 'claude-code-100'(site, path) {
    const { rows, ratio } = await compare(site, writeLog(path, 'claude-code', 100), { baseline: baselines.bareLoop });
    return [...rows, atMost('viewer ÷ bare loop', ratio, 2, times)];
  },
  async 'dsh-10'(site, path) {
    const options = { baseline: baselines.fzstd, baselineRounds: 2 };
    const { rows, ratio } = await compare(site, writeLog(`${path}.zstd`, 'dsh', 10), options);
    return [...rows, { what: 'fzstd ÷ viewer', measured: times(1 / ratio), target: '≥ 30×', holds: 1 / ratio >= 30 }];
  },
  'dsh-100': timed((path) => writeLog(`${path}.zstd`, 'dsh', 100), { rounds: 3 }),
  'claude-code-scaling': scaling('claude-code', '.jsonl'),
  'dsh-scaling': scaling('dsh', '.zstd'),
  async 'claude-code-600'(site, path) {
    return [{ what: 'viewer', measured: seconds((await timeViewer(site, writeLog(path, 'claude-code', 600))).ms) }];
  },
  'codex-100': besideBareLoop((path) => writeLog(path, 'codex', 100)),
  'zip-100': timed((path) => writeZip(path, 100), { rounds: 3 }),
  'messages-20': besideBareLoop((path) => writeLog(path, 'messages', 20)),
  'folder-1000': besideBareLoop((path) => writeFolder(path, 1000, 100)),
  'folder-5000': wholeFolder(5000, 2500),
  ...interactionCases,
  ...classCases,
  async studio(site) {
    const rows = [];
    const builtIn = ['history-dates.en', 'fix-total', 'sample-long'].map(
      (name) => `src/content/scenarios/${name}.yaml`,
    );
    for (const file of [...builtIn, 'tests/fixtures/studio/shell.yaml']) {
      rows.push(atMost(`edit to preview, ${basename(file, '.yaml')}`, await timeEdit(site, file), 300, milliseconds));
    }
    for (const name of ['fix-total', 'sample-long']) {
      rows.push(atMost(`a save in the form, ${name}`, await timeSave(site, name), 100, milliseconds));
    }
    return rows;
  },
};

/** Any file of one session. The viewer must show the totals that `inspect` finds. */
export const fileCase = (path) => async (site) => {
  const { totals } = await timeInspect({ path });
  const baseline = path.endsWith('.zstd') ? baselines.fzstd : path.endsWith('.jsonl') ? baselines.bareLoop : undefined;
  const baselineRounds = baseline === baselines.fzstd ? 1 : undefined;
  const { rows } = await compare(site, { path, totals }, { baseline, baselineRounds });
  return [...rows, ...Object.entries(totals).map(([what, value]) => ({ what, measured: String(value) }))];
};
