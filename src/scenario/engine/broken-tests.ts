/** Finds test files that cannot run because of the author's mistake, and not because the scenario breaks them. */
import { at } from '#session/lookup.ts';
import { excerpt, type Fault } from '../format/problems.ts';
import type { Breakdown, Obstacle } from '../sandbox/report.ts';
import type { TestRunner } from '../sandbox/run-tests.ts';
import { listed, unmet } from './disks.ts';
import { originOf, type PathHistory } from './trace-back.ts';
import type { Files } from './workspace.ts';

/** A test file at one moment. */
interface TestFileState {
  readonly files: Files;
  readonly breakdown: Breakdown | undefined;
}

/** These are reported in the test file, though a change to the code under test can cause them. */
const SET_OFF_ELSEWHERE: readonly Obstacle[] = ['missing-export', 'never-settles', 'throws', 'memory'];

/** Whether the test file ran until the agent broke the code under test, or took its tests out. */
function isAgentsDoing(path: string, states: readonly TestFileState[], { why, file }: Breakdown): boolean {
  const working = states.findLast(({ breakdown }) => !breakdown);
  if (!working) return false;
  if (file !== path || why === 'no-tests') return true;
  return SET_OFF_ELSEWHERE.includes(why) && working.files.get(path) === states.at(-1)?.files.get(path);
}

/** The same for one fault in two states, however the lines around it have changed. */
function identityOf({ files, breakdown }: TestFileState): string | undefined {
  if (!breakdown) return undefined;
  const { why, found, file, offset } = breakdown;
  const text = files.get(file) ?? '';
  const [line] = text.slice(text.lastIndexOf('\n', offset) + 1).split('\n', 1);
  return JSON.stringify([why, found, file, line]);
}

export const cannotRun = (history: PathHistory, files: Files, test: string, breakdown: Breakdown): Fault => ({
  cause: { code: 'test-cannot-run', test: excerpt(test), why: breakdown.why, found: breakdown.found ?? '' },
  ...originOf(history, files, breakdown),
});

/** Watches every test run of a scenario, and judges the files that broke down once every path has been played. */
export class BrokenTests {
  readonly #runTests: TestRunner;
  readonly #suspects = new Set<string>();
  /** Files that a test file reads. Node runs all of `test/`, so a helper there rightly holds no tests. */
  readonly #helpers = new Set<string>();
  readonly #loops = new Map<Breakdown, Breakdown>();

  constructor(runTests: TestRunner) {
    this.#runTests = runTests;
  }

  readonly runTests: TestRunner = async (files, paths) => {
    const report = await this.#runTests(files, paths);
    for (const { path, inputs, breakdown } of report.files) {
      if (breakdown) this.#suspects.add(path);
      for (const input of inputs.keys()) if (input !== path) this.#helpers.add(input);
    }
    return report;
  };

  /** `meant` lists the test files that the author expects not to run. */
  async faultsOn(histories: readonly PathHistory[], meant: readonly string[]): Promise<Fault[]> {
    // Several test files can fail on the same line of code that they share.
    const faults = new Map<string, Fault>();
    for (const path of this.#suspects) {
      const fault = meant.includes(path) ? undefined : await this.#faultOf(path, histories);
      const key = JSON.stringify([fault?.place, fault?.within]);
      if (fault && !faults.has(key)) faults.set(key, fault);
    }
    const found = meant.filter((path) => this.#suspects.has(path));
    return [...faults.values(), ...unmet('cannotRun', listed(meant), listed(found), ['expect'])];
  }

  /** The first path that ends with this file broken, by a fault that no path repairs and the agent did not cause. */
  async #faultOf(path: string, histories: readonly PathHistory[]): Promise<Fault | undefined> {
    const statesByPath: TestFileState[][] = [];
    for (const history of histories) statesByPath.push(await this.#statesOf(path, history));
    const untilItRuns = (states: TestFileState[]) =>
      states.slice(0, states.findLastIndex(({ breakdown }) => !breakdown) + 1);
    const repaired = new Set(statesByPath.flatMap(untilItRuns).map(identityOf));

    for (const [index, states] of statesByPath.entries()) {
      const last = states.at(-1);
      if (!last?.breakdown || repaired.has(identityOf(last))) continue;
      const breakdown = await this.#blameLoop(path, last.files, last.breakdown);
      if (!isAgentsDoing(path, states, breakdown)) return cannotRun(at(histories, index), last.files, path, breakdown);
    }
    return undefined;
  }

  /** Points a timeout at the endless loop and not at the test. Finding the loop takes another run. */
  async #blameLoop(path: string, files: Files, breakdown: Breakdown): Promise<Breakdown> {
    if (breakdown.why !== 'endless') return breakdown;
    const { endlessLoopIn } = await import('../sandbox/endless-loop.ts');
    const located = this.#loops.get(breakdown) ?? { ...breakdown, ...(await endlessLoopIn(files, path)) };
    this.#loops.set(breakdown, located);
    return located;
  }

  async #statesOf(path: string, { snapshots }: PathHistory): Promise<TestFileState[]> {
    const states: TestFileState[] = [];
    for (const { files } of snapshots.filter((snapshot) => snapshot.files.has(path))) {
      const { breakdown } = at((await this.#runTests(files, [path])).files, 0);
      const isHelper = breakdown?.why === 'no-tests' && this.#helpers.has(path);
      states.push({ files, breakdown: isHelper ? undefined : breakdown });
    }
    return states;
  }
}
