import { sum } from '#session/lookup.ts';
import type { Files } from '../engine/workspace.ts';
import type { FileReport, FilePosition, TestReport } from './report.ts';

/** Runs these test files of a workspace, each in a fresh sandbox, as Node runs each in a process of its own. */
export type TestRunner = (files: Files, paths: readonly string[]) => Promise<TestReport>;

/** The files that `node --test` finds by itself. */
export const isTestFile = (path: string): boolean =>
  /\.[cm]?js$/.test(path) &&
  !/(^|\/)(node_modules\/|\.)/.test(path) &&
  /(^|\/)test\/|(^|\/)test(-[^/]*)?\.[cm]?js$|[._-]test\.[cm]?js$/.test(path);

export interface RunningTest {
  readonly files: Files;
  readonly path: string;
  /** The test that is beginning, or else its file. */
  readonly position: FilePosition;
}

/**
 * A runner that repeats no run whose inputs are unchanged. `beforeRun` may throw to call a halt. `onTesting` is told of
 * each test as it begins, and of nothing when a file has ended.
 */
export function testRunner(beforeRun?: () => void, onTesting?: (testing?: RunningTest) => void): TestRunner {
  const earlier = new Map<string, FileReport[]>();
  return async (files, paths) => {
    const reports: FileReport[] = [];
    for (const path of paths) {
      const known = earlier.get(path) ?? [];
      let report = known.find(({ inputs }) => [...inputs].every(([input, text]) => files.get(input) === text));
      if (!report) {
        beforeRun?.();
        // QuickJS is most of the engine's weight, and a scenario without tests never needs it.
        const { runTestFile } = await import('./quickjs.ts');
        report = await runTestFile(files, path, { onTest: (position) => onTesting?.({ files, path, position }) });
        onTesting?.();
        earlier.set(path, [...known, report]);
      }
      reports.push(report);
    }
    return {
      files: reports,
      results: reports.flatMap(({ results }) => results),
      skipped: sum(reports, ({ skipped }) => skipped),
    };
  };
}
