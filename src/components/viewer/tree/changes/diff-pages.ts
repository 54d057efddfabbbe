import type { ChangedFile } from '#analysis/calls/changed-files.ts';

type Hunks = ChangedFile['hunks'];

const PREVIEW_LINES = 12;
const PREVIEW_WIDTH = 200;

/** The first `most` lines of a diff. */
export function firstLines(hunks: Hunks, most: number): Hunks {
  let left = most;
  return hunks.flatMap((hunk) => {
    const taken = hunk.slice(0, left);
    left -= taken.length;
    return taken.length ? [taken] : [];
  });
}

/** A few lines, from just before the first change. */
export function previewLines([first = [], ...others]: Hunks): Hunks {
  const start = Math.max(0, first.findIndex(({ change }) => change !== 'same') - 2);
  return firstLines([first.slice(start), ...others], PREVIEW_LINES).map((hunk) =>
    hunk.map(({ change, text }) => ({ change, text: text.slice(0, PREVIEW_WIDTH) })),
  );
}
