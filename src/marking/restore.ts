/** What becomes of the work on a device when a hand-in is restored there. */
import { afterMove, combined } from '#outline/combine-work.ts';
import { NO_WORK, type Work } from '#outline/work.ts';
import type { HandedWork } from './hand-in.ts';
import { usedIn } from './handed-work.ts';
import { markOf, type Paper } from './paper.ts';

/** `device` and `file` keep what only one side has, and name the side that wins. `replace` keeps only the file's. */
export const MODES = ['device', 'file', 'replace'] as const;
export type Mode = (typeof MODES)[number];

export function restored(device: Work, file: Work, mode: Mode, paper?: Paper): Work {
  const work = { device: combined(device, file), file: combined(file, device), replace: combined(file, NO_WORK) }[mode];
  // Each side may have had only some of the right answers.
  const { right, outOf } = markOf(paper ?? { questions: [] }, work.answers);
  return { ...work, isDone: work.isDone || (outOf > 0 && right === outOf) };
}

/** The ids of the parts on which `work` has something that `other` lacks, or has otherwise. */
export const onlyIn = (work: Work, other: Work): string[] =>
  usedIn(work).filter(
    (id) =>
      (['answers', 'first', 'widgets'] as const).some((of) => work[of][id] && work[of][id] !== other[of][id]) ||
      (work.finished.includes(id) && !other.finished.includes(id)),
  );

interface Move {
  readonly from: { readonly lesson: string };
  readonly to: string;
  readonly parts: readonly string[];
}

/** A file's work by the key that it is kept under today. The file may be older than a move between lessons. */
export function withMoves(work: readonly HandedWork[], moves: readonly Move[]): Map<string, Work> {
  const byKey = new Map<string, Work>(work.map((each) => [each.key, each]));
  for (const { from, to, parts } of moves) {
    const old = byKey.get(from.lesson);
    if (!old || !usedIn(old).some((id) => parts.includes(id))) continue;
    const [left, arrived] = afterMove(old, byKey.get(to) ?? NO_WORK, parts);
    byKey.set(from.lesson, left).set(to, arrived);
  }
  return byKey;
}
