/** A turn's calls in order, reduced to what the search for circles compares. */
import { at, groupBy } from '#session/lookup.ts';
import { comparableText } from '#session/tokens.ts';
import type { CallId, Recording, Turn } from '#session/types.ts';
import { cachedPartOfCall } from '../../calls/call-parts.ts';
import { actionOf, verdictOf, type Action } from './call-effects.ts';
import { callKey, resultKey } from './call-identity.ts';

export interface Attempt extends Action {
  readonly call: CallId;
  /** The request whose reply asked for it. */
  readonly request: number;
  /** Equal for the same call. */
  readonly key: string;
  /** Equal for the same result of the same call. */
  readonly result: string;
  readonly hasFailed: boolean;
  /** Whether no earlier attempt was this call, and whether none was this call with this result. */
  readonly isNewCall: boolean;
  readonly isNewResult: boolean;
  /** A script whose own calls are logged after it. Those are compared, and the script is not. */
  readonly isWrapper: boolean;
}

function resultText({ session, content }: Recording, call: CallId): string {
  const parts = content.parts[at(session.calls, call).result ?? -1] ?? [];
  const text = comparableText(parts);
  // A result is often JSON inside text, where a line ends with a backslash and an `n`.
  return text.startsWith('{') ? text.replaceAll('\\n', '\n') : text;
}

/** Gives the function that lists the answered calls of some requests of the main conversation. */
export function attemptsIn(recording: Recording): (requests: Pick<Turn, 'from' | 'until'>) => Attempt[] {
  const { calls, messages, threads } = recording.session;
  const nestedIn = groupBy(calls.keys(), (call) => at(calls, call).parent);

  function describe(call: CallId, request: number) {
    const part = cachedPartOfCall(recording, call);
    const nested = (nestedIn.get(call) ?? []).map((inner) => at(calls, inner).name);
    const action = actionOf(part, at(calls, call).outcome, nested);
    // Each job has an id of its own, so a tool that asks after one is told apart by its results alone.
    const asksAfterJob = action.effect === 'wait';
    return { ...action, call, request, key: asksAfterJob ? part.name : callKey(part), isWrapper: nested.length > 0 };
  }

  return ({ from, until }) => {
    const made = threads[0].requests.slice(from, until).flatMap(({ reply }, offset) =>
      (at(messages, reply).calls ?? [])
        .flatMap((call) => [call, ...(nestedIn.get(call) ?? [])])
        .filter((call) => at(calls, call).outcome !== 'unanswered')
        .map((call) => describe(call, from + offset)),
    );
    const sameCalls = groupBy(made, ({ key }) => key);
    const results = new Set<string>();
    return made.map((attempt) => {
      const [first = attempt, second] = sameCalls.get(attempt.key) ?? [];
      // Most calls are made once, and their results need not be read. Nor does it matter how an edit was confirmed.
      const text = second && attempt.effect !== 'edit' ? resultText(recording, attempt.call) : '';
      const verdict = verdictOf(attempt.effect, at(calls, attempt.call).outcome, text);
      const hasFailed = verdict === 'failed';
      const result = `${first.call} ${resultKey(text, hasFailed)}`;
      const isNewResult = !results.has(result);
      results.add(result);
      const isWaiting = attempt.isWaiting || attempt.effect === 'wait' || verdict === 'pending';
      return { ...attempt, isWaiting, result, hasFailed, isNewCall: first === attempt, isNewResult };
    });
  };
}
