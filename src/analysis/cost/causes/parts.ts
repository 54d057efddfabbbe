/** What a cause is made of: each miss, each tool and each file. No part holds text from the log. */
import { at, groupBy, sum } from '#session/lookup.ts';
import { roughTokens } from '#session/tokens.ts';
import type { CallId, MessageId, Recording, Session, Span } from '#session/types.ts';
import { fileOfCall } from '../../calls/call-file.ts';
import { cachedPartOfCall } from '../../calls/call-parts.ts';
import { publicToolName } from '../../calls/tool-name.ts';
import { missExplainer, type CacheMiss } from '../cache-misses.ts';
import { causeOfSpan } from './layout.ts';
import type { Ledger } from './ledger.ts';

/** Where a name is in the log, for `nameAt`. */
export type NameSource =
  | { readonly of: 'tool' | 'file'; readonly call: CallId }
  | { readonly of: 'definition'; readonly message: MessageId; readonly part: number };

export function nameAt(recording: Recording, source: NameSource): string | undefined {
  if (source.of === 'definition') {
    const part = recording.content.parts[source.message]?.[source.part];
    return part?.type === 'tool' ? part.definition.name : undefined;
  }
  const part = cachedPartOfCall(recording, source.call);
  return source.of === 'tool' ? part.name : fileOfCall(part);
}

/** The name, where it can be shown without being asked for. */
export const publicName = ({ calls }: Session, source: NameSource): string | undefined =>
  source.of === 'tool' ? publicToolName(at(calls, source.call)) : undefined;

export interface MissPart extends CacheMiss {
  readonly request: number;
  readonly tokens: number;
  readonly amount: number;
}

/** Messages with one name, or one tool's definition. */
export interface NamedPart {
  readonly source: NameSource;
  readonly messages: readonly MessageId[];
  /** Their size, and how many times a token of them was sent, on average. */
  readonly tokens: number;
  readonly times: number;
  readonly amount: number;
}

export const dearestFirst = <Part extends { readonly amount: number }>(parts: readonly Part[]): Part[] =>
  parts.filter(({ amount }) => amount > 0).sort((a, b) => b.amount - a.amount);

export function missesIn({ session, splits }: Ledger): MissPart[] {
  const explain = missExplainer(session);
  return [...splits].flatMap(([request, { dollars, missedTokens: tokens }]) =>
    dollars['cache-miss'] > 0 ? [{ ...explain(request), request, tokens, amount: dollars['cache-miss'] }] : [],
  );
}

/** `share` is the part of each span's message that counts. */
function namedPart(ledger: Ledger, source: NameSource, shares: readonly { span: Span; share: number }[]): NamedPart {
  const sizeOf = ({ span, share }: (typeof shares)[number]) => at(ledger.session.messages, span.message).tokens * share;
  const sent = sum(shares, (each) => sizeOf(each) * (each.span.until - each.span.from));
  const sizes = new Map(shares.map((each) => [each.span.message, sizeOf(each)]));
  // Each version of a definition takes the place of the one before, while results add up.
  const tokens = [...sizes.values()].reduce((a, b) => (source.of === 'definition' ? Math.max(a, b) : a + b));
  const amount = sum(shares, ({ span, share }) => ledger.costOfSpan(span) * share);
  return { source, messages: [...sizes.keys()], tokens, times: sent / (tokens || 1), amount };
}

/** The call that a span's message answers, if it is a tool result of this session's own. */
export function callAnswered(session: Session, span: Span): CallId | undefined {
  if (causeOfSpan(session, span) !== 'results') return undefined;
  const { answers, shortens } = at(session.messages, span.message);
  return answers ?? session.messages[shortens ?? -1]?.answers;
}

export function resultsBy(of: 'tool' | 'file', recording: Recording, ledger: Ledger): NamedPart[] {
  const { session } = recording;
  const nested = groupBy(session.calls.keys(), (call) => at(session.calls, call).parent);
  const results = session.threads[0].spans.flatMap((span) => {
    const answered = callAnswered(session, span);
    if (answered === undefined) return [];
    // A script that made one call gives that call's result.
    const [only = answered, another] = nested.get(answered) ?? [];
    const source = { of, call: another === undefined ? only : answered };
    return [{ span, share: 1, source, name: nameAt(recording, source) }];
  });
  const groups = [...groupBy(results, ({ name }) => name)].filter(([name]) => name !== undefined);
  return dearestFirst(groups.map(([, shares]) => namedPart(ledger, at(shares, 0).source, shares)));
}

/** The definitions that no call in the session used, each with its share of the message that holds it. */
export function unusedDefinitions({ session, content }: Recording) {
  const used = new Set(session.calls.map(({ name }) => name));
  const heads = session.threads[0].spans.filter(({ message }) => at(session.messages, message).kind === 'tools');
  return heads.flatMap((span) => {
    const parts = at(content.parts, span.message);
    const sizes = parts.map((part) => roughTokens([part]));
    const whole = sum(sizes, (size) => size);
    return parts.flatMap((part, index) => {
      if (part.type !== 'tool' || part.isDeferred || used.has(part.definition.name)) return [];
      const source: NameSource = { of: 'definition', message: span.message, part: index };
      return [{ span, share: at(sizes, index) / whole, source, name: part.definition.name }];
    });
  });
}

export const unusedTools = (ledger: Ledger, unused: ReturnType<typeof unusedDefinitions>): NamedPart[] =>
  dearestFirst(
    [...groupBy(unused, ({ name }) => name).values()].map((shares) => namedPart(ledger, at(shares, 0).source, shares)),
  );
