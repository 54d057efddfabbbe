import type { TestResult } from '../run.ts';

/** Stands for the offset where no one character of a text is at fault. */
export const WHOLE_TEXT = -1;

/** A character in a workspace file. */
export interface FilePosition {
  readonly file: string;
  readonly offset: number;
}

export type Obstacle =
  | 'syntax'
  | 'typography'
  | 'missing-file'
  | 'missing-export'
  | 'undefined-name'
  | 'unavailable'
  | 'throws'
  | 'no-tests'
  | 'too-many-tests'
  | 'endless'
  | 'stuck'
  | 'never-settles'
  | 'memory';

/** Why a test file gave no verdict on the code. The position may be in a file that it imports. */
export interface Breakdown extends FilePosition {
  readonly why: Obstacle;
  /** The name, character or error at fault, where there is one. */
  readonly found?: string;
}

interface Verdicts {
  readonly results: readonly TestResult[];
  /** Skipped and to-do tests, which neither pass nor fail. */
  readonly skipped: number;
}

export interface FileReport extends Verdicts {
  readonly path: string;
  /** Every path that the run asked for, with what it found there. */
  readonly inputs: ReadonlyMap<string, string | undefined>;
  readonly breakdown?: Breakdown;
}

export interface TestReport extends Verdicts {
  readonly files: readonly FileReport[];
}
