/** Turns that went in circles, and turns that ended with nothing. */
import { at } from '#session/lookup.ts';
import type { CallId, MessageId, Recording, Session, Turn, TurnEnd } from '#session/types.ts';
import type { Pricing } from '../../cost/prices.ts';
import { spendOf, type Spend } from '../../cost/session-cost.ts';
import { attemptsIn, type Attempt } from './attempts.ts';
import { streaksIn, type Streak } from './repeats.ts';

/** One call, made again with the same result while nothing changed, or edits that kept undoing each other. */
export interface Repeat {
  readonly isUndoing: boolean;
  /** The first of them. */
  readonly call: CallId;
  /** For each time, the request whose reply asked for it. */
  readonly requests: readonly number[];
  /** Those replies and the results. */
  readonly messages: readonly MessageId[];
}

export interface Circle {
  readonly turn: number;
  readonly repeats: readonly Repeat[];
  /** The request whose reply first did it again. */
  readonly stopAfter: number;
  /** From there to the end of the turn. */
  readonly rest: Spend;
  /** Whether the turn changed a file after its last repeat, so that not all of the rest was wasted. */
  readonly recovered: boolean;
}

interface EmptyTurn {
  readonly turn: number;
  /** `completed` is a turn that ended normally, on a reply with no text. */
  readonly end: Exclude<TurnEnd, 'open' | 'continued'>;
  readonly lastRequest: number | undefined;
  readonly spend: Spend;
  readonly changedFiles: boolean;
}

export interface Circles {
  readonly circles: readonly Circle[];
  /** Turns that repeated themselves too little to be called a circle. */
  readonly secondLooks: readonly Circle[];
  readonly emptyTurns: readonly EmptyTurn[];
}

/** What every turn's search needs. */
interface SessionFacts {
  readonly recording: Recording;
  /** Requests whose reply, or the code that it ran, changed a file. */
  readonly editing: ReadonlySet<number>;
  readonly attemptsOf: ReturnType<typeof attemptsIn>;
  /** Requests that came after the person spoke or the history was rewritten. */
  readonly freshStarts: ReadonlySet<number>;
}

const callsOf = ({ messages, threads: [main] }: Session, request: number): readonly CallId[] =>
  at(messages, at(main.requests, request).reply).calls ?? [];

const isEdit = ({ calls }: Session, call: CallId): boolean =>
  at(calls, call).kind === 'edit' && ['ok', 'returned'].includes(at(calls, call).outcome);

function factsOf(recording: Recording): SessionFacts {
  const { session } = recording;
  const [main] = session.threads;
  const editingCode = new Set(session.calls.flatMap(({ parent }, call) => (isEdit(session, call) ? [parent] : [])));
  const edits = (request: number) =>
    callsOf(session, request).some((call) => isEdit(session, call) || editingCode.has(call));
  const spoken = main.spans.filter(({ message }) => at(session.messages, message).kind === 'user');
  return {
    recording,
    attemptsOf: attemptsIn(recording),
    editing: new Set([...main.requests.keys()].filter(edits)),
    freshStarts: new Set([...spoken.map(({ from }) => from), ...main.marks.map(({ before }) => before)]),
  };
}

const secondOf = ({ attempts }: Streak): number => at(attempts, 1).request;

function streaksInTurn({ attemptsOf, freshStarts }: SessionFacts, turn: Turn): Streak[] {
  const stretches: Attempt[][] = [[]];
  let request = turn.from;
  for (const attempt of attemptsOf(turn)) {
    while (request < attempt.request) if (freshStarts.has(++request)) stretches.push([]);
    stretches.at(-1)?.push(attempt);
  }
  return stretches.flatMap(streaksIn).sort((a, b) => secondOf(a) - secondOf(b));
}

function repeatOf({ calls }: Session, { isUndoing, attempts }: Streak): Repeat {
  // The model is sent a script and its result, not the calls that the script made.
  const sent = attempts.map(({ call }) => at(calls, at(calls, call).parent ?? call));
  return {
    isUndoing,
    call: at(attempts, 0).call,
    requests: attempts.map(({ request }) => request),
    messages: sent.flatMap(({ message, result }) => [message, result ?? []].flat()),
  };
}

function editsBetween({ editing }: SessionFacts, from: number, until: number): boolean {
  for (let request = from; request < until; request++) if (editing.has(request)) return true;
  return false;
}

function circleOf(facts: SessionFacts, turn: number, streaks: readonly Streak[], pricing: Pricing): Circle {
  const { session } = facts.recording;
  const { until } = at(session.turns, turn);
  const stopAfter = secondOf(at(streaks, 0));
  const repeats = streaks.map((streak) => repeatOf(session, streak));
  const lastRepeat = repeats.reduce((last, { requests }) => Math.max(last, requests.at(-1) ?? 0), 0);
  const rest = spendOf(session, session.threads[0].requests.slice(stopAfter + 1, until), pricing);
  return { turn, repeats, stopAfter, rest, recovered: editsBetween(facts, lastRepeat + 1, until) };
}

function emptyTurnIn(facts: SessionFacts, turn: number, pricing: Pricing, hasFailure: boolean): EmptyTurn[] {
  const { session } = facts.recording;
  const { from, until, end } = at(session.turns, turn);
  const requests = session.threads[0].requests.slice(from, until);
  const last = requests.at(-1);
  // A turn that never reached the model, such as a slash command, owes no answer.
  if (end === 'open' || end === 'continued' || (!last && !hasFailure && end !== 'error')) return [];
  const reply = last && at(session.messages, last.reply);
  if (reply?.hasText && (end === 'completed' || (end === 'interrupted' && !reply.calls))) return [];
  const spend = spendOf(session, requests, pricing);
  return [{ turn, end, lastRequest: last && until - 1, spend, changedFiles: editsBetween(facts, from, until) }];
}

/** In the main conversation, with what wasted most first. */
export function circlesOf(recording: Recording, pricing: Pricing): Circles {
  const facts = factsOf(recording);
  const turns = [...recording.session.turns.keys()];
  const failing = new Set(recording.session.threads[0].failedAttempts.map(({ turn }) => turn));
  const [circles, secondLooks]: [Circle[], Circle[]] = [[], []];
  for (const turn of turns) {
    const streaks = streaksInTurn(facts, at(recording.session.turns, turn));
    // If the turn has a real circle, lesser repeats are left out, so that the advice to stop points at the circle.
    const circling = streaks.filter(({ isCircle }) => isCircle);
    if (circling.length) circles.push(circleOf(facts, turn, circling, pricing));
    else if (streaks.length) secondLooks.push(circleOf(facts, turn, streaks, pricing));
  }
  return {
    circles: circles.sort((a, b) => b.rest.tokens - a.rest.tokens),
    secondLooks,
    emptyTurns: turns
      .flatMap((turn) => emptyTurnIn(facts, turn, pricing, failing.has(turn)))
      .sort((a, b) => b.spend.tokens - a.spend.tokens),
  };
}
