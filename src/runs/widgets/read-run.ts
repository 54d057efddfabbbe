/** What the widgets read from a run. */
import { subjectOf } from '#analysis/calls/part-summary.ts';
import type { Disk, Run, TestResult } from '#scenario/run.ts';
import { at } from '#session/lookup.ts';
import { partOfCall, textOf } from '#session/parts.ts';
import type { CallId, MessageId, ResultBasis } from '#session/types.ts';

export const saidIn = ({ content }: Run, message: MessageId | undefined): string =>
  message === undefined ? '' : textOf(at(content.parts, message));
export const taskOf = (run: Run): string => saidIn(run, at(run.session.turns, 0).prompt);
/** The model's last words in a turn, or else in the whole run. */
export const answerOf = (run: Run, turn = -1): string =>
  saidIn(run, run.session.threads[0].requests.slice(0, run.session.turns.at(turn)?.until).at(-1)?.reply);

export function callOf(run: Run, call: CallId): { tool: string; subject: string; basis?: ResultBasis } {
  const part = partOfCall(run, call);
  return { tool: part.name, subject: subjectOf(part), basis: at(run.session.calls, call).basis };
}

export const diskAfter = ({ disks }: Run, call: CallId = Infinity): Disk =>
  disks.findLast(({ after }) => after !== undefined && after <= call) ?? disks[0];

export const testsOn = ({ tests = [] }: Disk): TestResult[] => tests.map(({ name, passed }) => ({ name, passed }));
