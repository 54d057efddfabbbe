/** The changed files and failing tests of a workspace. */
import type { Disk, DiskFile, TestResult } from './run.ts';

export const changedOn = ({ files }: Disk): DiskFile[] =>
  files.filter(({ lines }) => lines.some(({ change }) => change !== 'same'));

export const failuresIn = (tests: readonly TestResult[] = []): number => tests.filter(({ passed }) => !passed).length;
