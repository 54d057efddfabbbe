/** The file that a student gives a teacher. It holds answers and figures, and never a mark or a log's text. */
import type { Work } from '#outline/work.ts';
import type { SharedSession } from './shared-session.ts';

export const HAND_IN_KIND = 'agent-loop-lab-hand-in';
/** A file of this version must open for ever: add optional keys, and never change what an existing one means. */
export const HAND_IN_VERSION = 1;

/** A student's work on one paper. */
export interface HandedWork extends Work {
  readonly key: string;
  /** For a reader who does not have the paper. */
  readonly title: string;
  readonly revision: string;
}

export interface HandIn {
  readonly kind: typeof HAND_IN_KIND;
  readonly version: typeof HAND_IN_VERSION;
  readonly name: string;
  /** Made at random for each name in a browser, and carried along by a restore. It tells namesakes apart. */
  readonly student: string;
  /** By the student's clock, in ISO 8601. */
  readonly madeAt: string;
  /** The unit's title. */
  readonly unit?: string;
  readonly work: readonly HandedWork[];
  /** The workshop's code, by its language. */
  readonly code?: Readonly<Record<string, string>>;
  readonly sessions: readonly SharedSession[];
}
