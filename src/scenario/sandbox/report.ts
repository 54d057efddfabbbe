import type { TestResult } from '../run.ts';

export interface TestReport {
  readonly results: readonly TestResult[];
  /** Skipped and to-do tests, which neither pass nor fail. */
  readonly skipped: number;
}

export interface FileReport extends TestReport {
  /** Every path that the run asked for, with what it found there. */
  readonly inputs: ReadonlyMap<string, string | undefined>;
}
