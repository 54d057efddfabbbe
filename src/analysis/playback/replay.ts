import { at } from '#session/lookup.ts';
import type { Session } from '#session/types.ts';
import type { GroupKind } from '../tree/tree-nodes.ts';
import type { Progress } from '../tree/tree.ts';
import type { Beat } from './beats.ts';

/** What the tree says about a replay at one beat. */
export interface ReplayStatus {
  readonly turn: number;
  /** Undefined once the turn has ended. */
  readonly progress: Progress | undefined;
  readonly activity: GroupKind | 'starting' | 'replying' | 'ended';
  /** The log's own time since the turn began. Undefined for a log without times. */
  readonly elapsedMs: number | undefined;
}

function timeOf({ turns, calls, threads }: Session, { phase, turn, request, call }: Beat): number | undefined {
  if (phase === 'prompt') return at(turns, turn).startMs;
  if (phase === 'end') return at(turns, turn).endMs;
  const { startMs, endMs } = call === undefined ? at(threads[0].requests, request) : at(calls, call);
  return phase === 'assemble' || phase === 'send' || phase === 'check' ? startMs : endMs;
}

/** The time at each of one turn's beats. Calls that ran side by side play in turn, and the clock must not go back. */
export function clockOf(session: Session, beats: readonly Beat[]): (number | undefined)[] {
  const times = beats.map((beat) => timeOf(session, beat));
  const startMs = times.find((time) => time !== undefined);
  if (startMs === undefined) return times;
  let latest = startMs;
  return times.map((time) => (latest = Math.max(latest, time ?? latest)) - startMs);
}

export function replayStatus(session: Session, beat: Beat, elapsedMs: number | undefined): ReplayStatus {
  const { phase, turn, request, latest, call } = beat;
  if (phase === 'end') return { turn, progress: undefined, activity: 'ended', elapsedMs };
  const hasReplied = phase === 'reply' || call !== undefined;
  const calls = (hasReplied && at(session.messages, at(session.threads[0].requests, request).reply).calls) || [];
  const settled = call === undefined ? 0 : calls.indexOf(call) + (phase === 'check' ? 0 : 1);
  const progress = { turn, latest, waiting: new Set(calls.slice(settled)) };
  const current = call ?? calls[0];
  if (current === undefined) {
    const activity = phase === 'prompt' ? 'starting' : hasReplied ? 'replying' : 'thinking';
    return { turn, progress, activity, elapsedMs };
  }
  const isSubagent = session.threads.some(({ startedBy }) => startedBy === current);
  return { turn, progress, activity: isSubagent ? 'subagent' : at(session.calls, current).kind, elapsedMs };
}
