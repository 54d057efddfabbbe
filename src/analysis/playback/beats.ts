import { at } from '#session/lookup.ts';
import type { CallId, MessageId, Session } from '#session/types.ts';

export type Phase = 'prompt' | 'assemble' | 'send' | 'reply' | 'check' | 'execute' | 'append' | 'end';

/** One press of Next. */
export interface Beat {
  readonly phase: Phase;
  readonly turn: number;
  /** The request in hand. At a prompt, the one before it: -1 at the very start. */
  readonly request: number;
  /** The latest message that exists by now. */
  readonly latest: MessageId;
  /** The call being checked, executed or appended. */
  readonly call?: CallId;
  /** The person is asked about that call. */
  readonly asks?: boolean;
  /** The id of a lesson's question. The run stands still at the beat before, while it is asked or answered. */
  readonly question?: string;
  readonly showsAnswer?: boolean;
}

/** The beats of some turns, by default all. A scenario and a student's log are played from this one function. */
export function beatsOf(session: Session, turns: readonly number[] = [...session.turns.keys()]): Beat[] {
  const { requests } = session.threads[0];
  const beats: Beat[] = [];
  for (const turn of turns) {
    const { prompt, from, until } = at(session.turns, turn);
    let latest = prompt ?? (requests[from]?.reply ?? session.messages.length) - 1;
    const add = (phase: Phase, request: number, more?: Partial<Beat>) =>
      beats.push({ phase, turn, request, latest, ...more });

    add('prompt', from - 1);
    for (let request = from; request < until; request++) {
      const { reply } = at(requests, request);
      latest = reply - 1;
      add('assemble', request);
      add('send', request);
      latest = reply;
      add('reply', request);
      for (const call of at(session.messages, reply).calls ?? []) {
        const { approval, outcome, result } = at(session.calls, call);
        add('check', request, { call, asks: approval === 'allowed' || approval === 'rejected' });
        if (result === undefined) continue;
        if (outcome !== 'denied') add('execute', request, { call });
        latest = Math.max(latest, result);
        add('append', request, { call });
      }
    }
    add('end', until - 1);
  }
  return beats;
}
