// A case's results are rows of { what, measured, target?, holds? }.
export const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;
export const milliseconds = (ms) => `${Math.round(ms)} ms`;
export const times = (ratio) => `${ratio.toFixed(ratio < 20 ? 2 : 0)}×`;

export const atMost = (what, value, most, show) => ({
  what,
  measured: show(value),
  target: `≤ ${show(most)}`,
  holds: value <= most,
});
