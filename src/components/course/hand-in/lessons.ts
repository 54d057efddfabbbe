import type { Paper } from '#marking/paper.ts';
import type { ProgressKey } from '../progress.ts';

/** A paper, with where its work is kept and where it is done. */
export interface Sheet {
  readonly paper: Paper;
  readonly progress: ProgressKey;
  readonly href?: string;
}

/** What a student can pick to hand in. */
export interface OfferedLesson {
  readonly key: string;
  readonly number?: number;
  readonly title: string;
  /** The lesson itself, and then its worksheet. A lesson that does not play has none. */
  readonly sheets: readonly Sheet[];
}
