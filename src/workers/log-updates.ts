/** Gathers what a reading has to tell the page into a few messages, each small enough to take in without a pause. */
import type { Keyed } from '#logs/folder/folder.ts';
import type { Progress } from '#logs/read-files.ts';

export type Update<Row> =
  | { readonly progress: Progress }
  | { readonly rows: readonly (Row & { key: number })[]; readonly withdrawn: readonly number[] };

const EVERY_MS = 100;
const ROWS_PER_MESSAGE = 250;

export function gatherUpdates<Row>(send: (update: Update<Row>) => void) {
  const rows = new Map<number, Row>();
  const withdrawn: number[] = [];
  let progress: Progress | undefined;
  let sentMs = -Infinity;

  function flush(): void {
    sentMs = performance.now();
    if (progress) send({ progress });
    const all = [...rows].map(([key, row]) => ({ ...row, key }));
    rows.clear();
    while (all.length || withdrawn.length)
      send({ rows: all.splice(0, ROWS_PER_MESSAGE), withdrawn: withdrawn.splice(0) });
  }
  const flushIfDue = () => void (performance.now() - sentMs >= EVERY_MS && flush());

  return {
    flush,
    onProgress(latest: Progress): void {
      progress = latest;
      flushIfDue();
    },
    onFound(found: readonly Keyed<Row | undefined>[], keys: readonly number[]): void {
      for (const key of keys) if (!rows.delete(key)) withdrawn.push(key);
      for (const { key, row } of found) if (row) rows.set(key, row);
      flushIfDue();
    },
  };
}
