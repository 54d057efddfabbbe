/** Boils played scenarios down to what each job at the gate shows. It runs at build time. */
import { namedArguments } from '../../../../analysis/calls/call-arguments.ts';
import { partOfCall } from '../../../../session/parts.ts';
import { priceList } from '../../../../analysis/cost/price-list.ts';
import { pricingFrom } from '../../../../analysis/cost/prices.ts';
import { stopsIn, type Stop } from './stopping.ts';
import { verdictOn, type Verdict } from './claim.ts';
import { changedOn, failuresIn } from '../../../../scenario/evidence.ts';
import type { Answer, Disk, DiskFile, ErrorCode, Playable, Run, TestResult } from '../../../../scenario/run.ts';
import { testRunner } from '../../../../scenario/sandbox/run-tests.ts';
import { at } from '../../../../session/lookup.ts';
import type { CallId, MessageId } from '../../../../session/types.ts';
import { textOf } from '../../../../session/parts.ts';
import { subjectOf } from '../../../../components/views/part-summary.ts';

const said = ({ content }: Run, message: MessageId | undefined): string =>
  message === undefined ? '' : textOf(at(content.parts, message));
const taskOf = (run: Run): string => said(run, at(run.session.turns, 0).prompt);
const answerOf = (run: Run): string => said(run, run.session.threads[0].requests.at(-1)?.reply);
const diskAfter = ({ disks }: Run, call: CallId = Infinity): Disk =>
  disks.findLast(({ after }) => after !== undefined && after <= call) ?? disks[0];

function nameOf(run: Run, call: CallId): string {
  const part = partOfCall(run, call);
  return `${part.name} ${subjectOf(part)}`;
}

/** What a call has to get past, in the order in which the executor applies them. */
export type Hurdle = 'permission' | 'arguments' | 'guard' | 'file';

const HURDLES: Partial<Record<ErrorCode, Hurdle>> = {
  UNKNOWN_TOOL: 'arguments',
  INVALID_ARGS: 'arguments',
  FS_NOT_OBSERVED: 'guard',
  FS_STALE_VERSION: 'guard',
};

export interface Attempt {
  readonly name: string;
  readonly say: string;
  readonly wasAsked: boolean;
  /** The text that an edit looks for, and what it would put there. */
  readonly change?: readonly [string, string];
  readonly stoppedAt?: Hurdle;
  readonly error?: string;
}

interface Path {
  readonly answers: readonly Answer[];
  readonly attempts: readonly Attempt[];
  readonly answer: string;
  /** The state before the first call, then after each, as positions in `states`. */
  readonly states: readonly number[];
}

export interface Approvals {
  readonly task: string;
  readonly paths: readonly Path[];
  readonly states: readonly { readonly file: DiskFile; readonly tests: readonly TestResult[] }[];
}

function attemptOf(run: Run, call: CallId): Attempt {
  const { message, result, outcome, approval } = at(run.session.calls, call);
  const { old_string: before, new_string: after } = namedArguments(partOfCall(run, call));
  const code = run.errorCodes[call];
  const stoppedAt = outcome === 'denied' ? 'permission' : code && (HURDLES[code] ?? 'file');
  return {
    name: nameOf(run, call),
    say: said(run, message),
    wasAsked: approval !== undefined,
    ...(typeof before === 'string' && { change: [before, String(after)] as const }),
    ...(stoppedAt && { stoppedAt, error: said(run, result) }),
  };
}

const resultsOn = ({ tests = [] }: Disk): TestResult[] => tests.map(({ name, passed }) => ({ name, passed }));

/** The file that is shown is the scenario's first. */
export function approvalsOf({ runs }: Playable): Approvals {
  const states: string[] = [];
  function stateOf(disk: Disk): number {
    const state = JSON.stringify({ file: at(disk.files, 0), tests: resultsOn(disk) });
    return states.includes(state) ? states.indexOf(state) : states.push(state) - 1;
  }
  const paths = runs
    .filter(({ choices }) => !Object.keys(choices.policy).length)
    .map((run): Path => {
      const calls = [...run.session.calls.keys()];
      return {
        answers: run.choices.answers,
        attempts: calls.map((call) => attemptOf(run, call)),
        answer: answerOf(run),
        states: [-1, ...calls].map((call) => stateOf(diskAfter(run, call))),
      };
    });
  return { task: taskOf(runs[0]), paths, states: states.map((state) => JSON.parse(state)) };
}

export interface Step extends Stop {
  readonly say: string;
  /** Empty for the answer. */
  readonly name: string;
  readonly effect?: 'changed' | 'tested';
  /** Tests that fail once this step is over. */
  readonly failing: number;
  readonly tokens: number;
}

export interface Watch {
  readonly task: string;
  readonly steps: readonly Step[];
  readonly model: string;
  readonly priceDate: string;
}

export function watchOf({ runs: [run] }: Playable): Watch {
  const { messages, calls, threads } = run.session;
  const steps = stopsIn(run, pricingFrom(priceList.models)).map((stop, index): Step => {
    const { reply, inputTokens } = at(threads[0].requests, index);
    const call = at(messages, reply).calls?.at(-1);
    const disk = diskAfter(run, call);
    const common = { ...stop, say: said(run, reply), failing: failuresIn(disk.tests), tokens: inputTokens };
    if (call === undefined) return { ...common, name: '' };
    const isTestRun = at(calls, call).kind === 'command' && subjectOf(partOfCall(run, call)).includes('test');
    const effect = disk.after === call ? 'changed' : isTestRun ? 'tested' : undefined;
    return { ...common, name: nameOf(run, call), ...(effect && { effect }) };
  });
  return { task: taskOf(run), steps, model: threads[0].requests[0]?.model ?? '', priceDate: priceList.date };
}

export interface Claim {
  readonly task: string;
  readonly answer: string;
  readonly files: readonly DiskFile[];
  readonly tests: readonly TestResult[];
  readonly verdict: Verdict;
}

export async function claimOf({ runs: [run] }: Playable): Promise<Claim> {
  const disk = diskAfter(run);
  const verdict = await verdictOn(disk, testRunner());
  return { task: taskOf(run), answer: answerOf(run), files: changedOn(disk), tests: resultsOn(disk), verdict };
}
