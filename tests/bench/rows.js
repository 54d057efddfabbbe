// A case's results are rows of { what, measured, target?, holds? }.
export const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;
export const milliseconds = (ms) => `${Math.round(ms)} ms`;
export const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`;
export const times = (ratio) => `${ratio.toFixed(ratio < 20 ? 2 : 0)}×`;

export const atMost = (what, value, most, show) => ({
  what,
  measured: show(value),
  target: `≤ ${show(most)}`,
  holds: value <= most,
});

/** Runs the measurements in turn, several times over, so that a busy moment cannot favour one. Gives each one's runs. */
export async function interleaved(rounds, ...measurements) {
  const runs = measurements.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measurements.entries()) runs[index].push(await measure());
  }
  return runs;
}

export const best = (runs, key = 'ms') => Math.min(...runs.map((run) => run[key] ?? run));

/** Chromium reports no task shorter than 50 ms. */
export const longestTask = (runs) =>
  atMost('longest main-thread task', best(runs, 'longestTaskMs'), 100, (ms) =>
    ms >= 50 ? milliseconds(ms) : '< 50 ms',
  );
