import { at } from './lookup.ts';
import type { Session, TurnEnd } from './types.ts';

/** A queued prompt is sent as soon as the tools return, so a longer gap means that the agent had stopped. */
const LONGEST_HANDOVER_MS = 60_000;

/** How a turn ended that was still under way when the next prompt came, in a log that does not say. */
export function endOfUnfinishedTurn(
  { messages, calls, turns, threads: [main] }: Pick<Session, 'messages' | 'calls' | 'turns' | 'threads'>,
  index: number,
): TurnEnd {
  const { from, until, startMs } = at(turns, index);
  const last = until > from ? at(main.requests, until - 1) : undefined;
  const asked = (last && at(messages, last.reply).calls?.map((call) => at(calls, call))) ?? [];
  // An unknown time gives NaN, which fails the comparison below.
  const activeMs = asked.reduce((ms, { endMs = NaN }) => Math.max(ms, endMs), (last ? last.endMs : startMs) ?? NaN);
  const silenceMs = (turns[index + 1]?.startMs ?? NaN) - activeMs;
  const wasStopped =
    silenceMs > LONGEST_HANDOVER_MS ||
    asked.some(
      ({ outcome, approval }) => outcome === 'unanswered' || approval === 'rejected' || approval === 'cancelled',
    ) ||
    main.failedAttempts.some(({ turn, before }) => turn === index && before === until) ||
    main.marks.some(({ kind, before }) => kind === 'rewind' && before === until);
  return wasStopped ? 'interrupted' : 'continued';
}
