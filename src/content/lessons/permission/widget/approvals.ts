/** How a scenario stands after each series of answers to its questions. It runs at build time. */
import { changeOf } from '#components/views/part-summary.ts';
import type { DiskFile, ErrorCode, Playable, Run, TestResult } from '#scenario/run.ts';
import type { DiffLine } from '#session/line-diff.ts';
import { at } from '#session/lookup.ts';
import { partOfCall } from '#session/parts.ts';
import { answerOf, callOf, diskAfter, saidIn, taskOf, testsOn } from './read-run.ts';

/** What a call has to get past. */
export type Hurdle = 'permission' | 'arguments' | 'guard' | 'file';

const HURDLES: Partial<Record<ErrorCode, Hurdle>> = {
  UNKNOWN_TOOL: 'arguments',
  INVALID_ARGS: 'arguments',
  FS_NOT_OBSERVED: 'guard',
  FS_STALE_VERSION: 'guard',
};

export interface Attempt {
  readonly tool: string;
  readonly subject: string;
  readonly wasAsked: boolean;
  /** Empty unless it is an edit. */
  readonly change: readonly DiffLine[];
  readonly stoppedAt?: Hurdle;
  readonly error?: string;
}

interface Moment {
  /** Those given so far, joined with dots. */
  readonly answers: string;
  readonly settled: readonly Attempt[];
  readonly waiting: Attempt | undefined;
  /** The model's words with the waiting call, or else its answer. */
  readonly say: string;
  /** The scenario's first file. */
  readonly file: DiskFile;
  readonly tests: readonly TestResult[];
}

export interface Approvals {
  readonly task: string;
  readonly moments: readonly Moment[];
}

const attemptsOf = (run: Run): Attempt[] =>
  run.session.calls.map(({ result, outcome, approval }, call) => {
    const code = run.errorCodes[call];
    const stoppedAt = outcome === 'denied' ? 'permission' : code && (HURDLES[code] ?? 'file');
    const failure = stoppedAt && { stoppedAt, error: saidIn(run, result) };
    return { ...callOf(run, call), wasAsked: !!approval, change: changeOf(partOfCall(run, call)), ...failure };
  });

export function approvalsOf({ runs }: Playable): Approvals {
  const moments = new Map<string, Moment>();
  for (const run of runs.filter(({ choices }) => !Object.keys(choices.policy).length)) {
    const attempts = attemptsOf(run);
    const pauses = [...attempts.flatMap(({ wasAsked }, call) => (wasAsked ? call : [])), attempts.length];
    pauses.forEach((call, answered) => {
      const [waiting, disk] = [attempts[call], diskAfter(run, call - 1)];
      const answers = run.choices.answers.slice(0, answered).join('.');
      moments.set(answers, {
        answers,
        settled: attempts.slice(0, call),
        waiting,
        say: waiting ? saidIn(run, at(run.session.calls, call).message) : answerOf(run),
        file: at(disk.files, 0),
        tests: testsOn(disk),
      });
    });
  }
  return { task: taskOf(runs[0]), moments: [...moments.values()] };
}
