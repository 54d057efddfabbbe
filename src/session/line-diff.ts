import { diffArrays } from 'diff';

export interface DiffLine {
  readonly change: 'same' | 'added' | 'removed';
  readonly text: string;
}

/** The search is quadratic in the differences. Past this many, the old text is shown removed and the new added. */
const MOST_DIFFERENCES = 2000;

export const marked = (change: DiffLine['change'], lines: readonly string[]): DiffLine[] =>
  lines.map((text) => ({ change, text }));

export function compareLines(before: string[], after: string[]): DiffLine[] {
  const runs = diffArrays(before, after, { maxEditLength: MOST_DIFFERENCES });
  if (!runs) return [...marked('removed', before), ...marked('added', after)];
  return runs.flatMap((run) => marked(run.added ? 'added' : run.removed ? 'removed' : 'same', run.value));
}
