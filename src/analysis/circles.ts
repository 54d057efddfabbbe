/** Turns that went in circles, and turns that ended with nothing. */
import { at } from '../session/lookup.ts';
import type { CallId, MessageId, Recording, Session, Turn, TurnEnd } from '../session/types.ts';
import { partOfCall } from '../session/parts.ts';
import { callKey, haveSameResult, isWaiting } from './call-identity.ts';
import type { Pricing } from './prices.ts';
import { spendOf, type Spend } from './session-cost.ts';

/** One call, made again with the same result while nothing changed. */
export interface Repeat {
  readonly call: CallId;
  /** For each time that it was made, the request whose reply asked for it. */
  readonly requests: readonly number[];
  /** Those replies and the results. */
  readonly messages: readonly MessageId[];
}

export interface Circle {
  readonly turn: number;
  readonly repeats: readonly Repeat[];
  /** The request whose reply first repeated a call. */
  readonly stopAfter: number;
  /** From there to the end of the turn. */
  readonly rest: Spend;
  /** Whether the turn changed a file after its last repeat, so that not all of the rest was wasted. */
  readonly recovered: boolean;
}

interface EmptyTurn {
  readonly turn: number;
  /** `completed` is a turn that ended normally, on a reply with no text. */
  readonly end: Exclude<TurnEnd, 'open'>;
  readonly lastRequest: number | undefined;
  readonly spend: Spend;
  readonly changedFiles: boolean;
}

export interface Circles {
  readonly circles: readonly Circle[];
  /** Turns in which no call came a third time: more often a second look than a loop. */
  readonly secondLooks: readonly Circle[];
  readonly emptyTurns: readonly EmptyTurn[];
}

interface Run {
  readonly calls: CallId[];
  readonly requests: number[];
}

/** What every turn's search needs. */
interface Survey {
  readonly recording: Recording;
  /** Requests whose reply, or the code that it ran, changed a file. */
  readonly editing: ReadonlySet<number>;
  /** Calls whose code changed a file. */
  readonly editingCode: ReadonlySet<CallId | undefined>;
  /** Requests that came after the person spoke or the history was rewritten. */
  readonly freshStarts: ReadonlySet<number>;
}

const callsOf = ({ messages, threads: [main] }: Session, request: number): readonly CallId[] =>
  at(messages, at(main.requests, request).reply).calls ?? [];

const isEdit = ({ calls }: Session, call: CallId): boolean =>
  at(calls, call).kind === 'edit' && ['ok', 'returned'].includes(at(calls, call).outcome);

function survey(recording: Recording): Survey {
  const { session } = recording;
  const [main] = session.threads;
  const editingCode = new Set(session.calls.flatMap(({ parent }, call) => (isEdit(session, call) ? [parent] : [])));
  const edits = (request: number) =>
    callsOf(session, request).some((call) => isEdit(session, call) || editingCode.has(call));
  const spoken = main.spans.filter(({ message }) => at(session.messages, message).kind === 'user');
  return {
    recording,
    editingCode,
    editing: new Set([...main.requests.keys()].filter(edits)),
    freshStarts: new Set([...spoken.map(({ from }) => from), ...main.marks.map(({ before }) => before)]),
  };
}

/**
 * Keeps the calls made since anything may have changed. An edit is a change, and so is a result that differs.
 * A command, code or an unknown tool may be one the first time; once it has been tried, trying it again is not.
 */
function repeatsIn({ recording, editingCode, freshStarts }: Survey, { from, until }: Turn): Run[] {
  const { session } = recording;
  const repeated: Run[] = [];
  const tried = new Set<string>();
  const unchanged = new Map<string, Run>();

  function consider(call: CallId, request: number): void {
    const { kind, outcome } = at(session.calls, call);
    if (outcome === 'unanswered') return;
    const part = partOfCall(recording, call);
    const key = callKey(part);
    const run = unchanged.get(key);
    if (run && !isWaiting(part, key) && haveSameResult(recording, at(run.calls, 0), call)) {
      // Two calls of one reply were made before either result was seen.
      if (run.requests.at(-1) === request) return;
      run.calls.push(call);
      if (run.requests.push(request) === 2) repeated.push(run);
      return;
    }
    const mayChange = ['command', 'code', 'other'].includes(kind) && outcome !== 'denied' && !tried.has(key);
    if (run || mayChange || isEdit(session, call) || editingCode.has(call) || isWaiting(part, key)) unchanged.clear();
    tried.add(key);
    unchanged.set(key, { calls: [call], requests: [request] });
  }

  for (let request = from; request < until; request++) {
    if (freshStarts.has(request)) unchanged.clear();
    for (const call of callsOf(session, request)) consider(call, request);
  }
  return repeated;
}

function editsBetween({ editing }: Survey, from: number, until: number): boolean {
  for (let request = from; request < until; request++) if (editing.has(request)) return true;
  return false;
}

const isCircling = (runs: readonly { requests: readonly number[] }[]): boolean =>
  runs.some(({ requests }) => requests.length > 2);

function circleIn(facts: Survey, turn: number, pricing: Pricing): Circle[] {
  const { session } = facts.recording;
  const { until } = at(session.turns, turn);
  const found = repeatsIn(facts, at(session.turns, turn));
  // A second look long before a loop is not the place to stop.
  const runs = isCircling(found) ? found.filter((run) => isCircling([run])) : found;
  if (!runs.length) return [];
  const stopAfter = at(at(runs, 0).requests, 1);
  const lastRepeat = runs.reduce((last, { requests }) => Math.max(last, requests.at(-1) ?? 0), 0);
  const repeats = runs.map(({ calls, requests }) => ({
    call: at(calls, 0),
    requests,
    messages: calls.flatMap((call) => [at(session.calls, call).message, at(session.calls, call).result ?? []].flat()),
  }));
  const rest = spendOf(session, session.threads[0].requests.slice(stopAfter + 1, until), pricing);
  return [{ turn, repeats, stopAfter, rest, recovered: editsBetween(facts, lastRepeat + 1, until) }];
}

function emptyTurnIn(facts: Survey, turn: number, pricing: Pricing, hasFailure: boolean): EmptyTurn[] {
  const { session } = facts.recording;
  const { from, until, end } = at(session.turns, turn);
  const requests = session.threads[0].requests.slice(from, until);
  const last = requests.at(-1);
  // A turn that never reached the model, such as a slash command, owes no answer.
  if (end === 'open' || (!last && !hasFailure && end !== 'error')) return [];
  const reply = last && at(session.messages, last.reply);
  if (reply?.hasText && (end === 'completed' || (end === 'interrupted' && !reply.calls))) return [];
  const spend = spendOf(session, requests, pricing);
  return [{ turn, end, lastRequest: last && until - 1, spend, changedFiles: editsBetween(facts, from, until) }];
}

/** In the main conversation, with what wasted most first. */
export function circlesOf(recording: Recording, pricing: Pricing): Circles {
  const facts = survey(recording);
  const turns = [...recording.session.turns.keys()];
  const failing = new Set(recording.session.threads[0].failedAttempts.map(({ turn }) => turn));
  const repeating = turns.flatMap((turn) => circleIn(facts, turn, pricing));
  return {
    circles: repeating.filter(({ repeats }) => isCircling(repeats)).sort((a, b) => b.rest.tokens - a.rest.tokens),
    secondLooks: repeating.filter(({ repeats }) => !isCircling(repeats)),
    emptyTurns: turns
      .flatMap((turn) => emptyTurnIn(facts, turn, pricing, failing.has(turn)))
      .sort((a, b) => b.spend.tokens - a.spend.tokens),
  };
}
