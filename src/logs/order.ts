/** The order of a drop's sessions. It rests on each session alone, so it is the same however the files were read. */
import type { Recording } from '#session/types.ts';
import { compareText } from './formats/common/families.ts';

export interface Place {
  readonly startMs: number;
  /** The end of its first own request. A fork can start when its parent does, but this comes later. */
  readonly firstMs: number;
  readonly path: string;
  readonly format: string;
}

/** Sessions with no time come last. */
const NEVER = Number.MAX_SAFE_INTEGER;

export const placeOf = ({ session, content }: Recording): Place => ({
  startMs: session.startMs ?? NEVER,
  firstMs: session.threads[0].requests[0]?.endMs ?? NEVER,
  path: content.paths?.[0] ?? '',
  format: session.format,
});

export const byPlace = (a: Place, b: Place): number =>
  a.startMs - b.startMs || a.firstMs - b.firstMs || compareText(a.path, b.path) || compareText(a.format, b.format);

export const inOrder = (recordings: readonly Recording[]): Recording[] =>
  recordings.toSorted((a, b) => byPlace(placeOf(a), placeOf(b)));
