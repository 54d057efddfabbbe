/** The largest request and the dearest, and why. */
import { at, sum } from '#session/lookup.ts';
import { carriedBy, firstSent } from '#session/spans.ts';
import type { MessageId, MessageKind, Request, Session } from '#session/types.ts';
import { isEstimated } from '#session/usage.ts';
import { cacheMissAt, usesCache, type CacheMiss } from '../cost/cache-misses.ts';
import { requestBill, type Bill } from '../cost/cost.ts';
import type { Pricing } from '../cost/prices.ts';

/** One block that explains much of a request. */
export interface HeavyBlock {
  readonly message: MessageId;
  readonly kind: MessageKind;
  readonly tokens: number;
  /** The request that first carried it. */
  readonly since: number;
}

export interface Largest {
  readonly request: number;
  readonly tokens: number;
  /** `before-cut`: the history was rewritten right after it. `before-drop`: later ones are smaller for another reason. */
  readonly place: 'only' | 'last' | 'last-since-cut' | 'before-cut' | 'before-drop';
  /** The system prompt, the tool definitions and whatever else the log does not hold. */
  readonly fixedTokens: number;
  readonly heavy?: HeavyBlock;
  readonly isEstimate: boolean;
}

type DearReason =
  | { readonly code: 'output'; readonly tokens: number; readonly share: number }
  | { readonly code: 'miss'; readonly miss: CacheMiss }
  | { readonly code: 'block'; readonly block: HeavyBlock }
  | { readonly code: 'first' | 'no-cache' | 'fresh' | 'history'; readonly tokens: number };

export interface Dearest {
  readonly request: number;
  readonly tokens: number;
  readonly dollars: number;
  readonly largestDollars: number;
  readonly reason: DearReason;
  /** Some other request of the conversation is charged at lower prices. */
  readonly hasDearerModel: boolean;
  readonly isEstimate: boolean;
}

export interface Peaks {
  readonly largest: Largest;
  /** Undefined unless every request has a price: one without could be the dearest. */
  readonly dearest: Dearest | undefined;
}

const HEAVY_SHARE = { ofRequest: 0.2, ofUncached: 0.5 };
/** A block below this size is never called heavy, however small the request. */
const HEAVY_TOKENS = 500;

/** The last of equal values is taken. */
const indexOfMost = (values: readonly number[]): number =>
  values.reduce((best, value, index) => (value >= at(values, best) ? index : best), 0);

/** The history that a request carried, largest block first. */
function blocksOf({ messages, threads: [main] }: Session, request: number): HeavyBlock[] {
  const first = firstSent(main, messages.length);
  return carriedBy(main, request)
    .filter(({ slot }) => slot >= 0)
    .map(({ message }) => {
      const { kind, tokens } = at(messages, message);
      return { message, kind, tokens, since: at(first, message) };
    })
    .sort((a, b) => b.tokens - a.tokens);
}

const isHeavy = (block: HeavyBlock | undefined, least: number): block is HeavyBlock =>
  block !== undefined && block.tokens >= Math.max(HEAVY_TOKENS, least);

function largestOf(session: Session): Largest {
  const [main] = session.threads;
  const request = indexOfMost(main.requests.map(({ inputTokens }) => inputTokens));
  const { inputTokens: tokens, unloggedTokens } = at(main.requests, request);
  const [block] = blocksOf(session, request);
  const head = carriedBy(main, request).filter(({ slot }) => slot < 0);
  const isCut = main.marks.some(({ before }) => before === request + 1);
  const last = main.marks.some(({ before }) => before <= request) ? 'last-since-cut' : 'last';
  const isLast = request === main.requests.length - 1;
  return {
    request,
    tokens,
    place: isLast ? (request === 0 ? 'only' : last) : isCut ? 'before-cut' : 'before-drop',
    fixedTokens: Math.min(tokens, unloggedTokens + sum(head, ({ message }) => at(session.messages, message).tokens)),
    heavy: isHeavy(block, tokens * HEAVY_SHARE.ofRequest) ? block : undefined,
    isEstimate: isEstimated(session, request),
  };
}

/** Follows the largest part of the bill: the reply, the input at full price, or the cached input. */
function reasonFor(session: Session, index: number, bill: Bill): DearReason {
  const { requests } = session.threads[0];
  const [cached, ...rest] = bill.input;
  const fresh = { tokens: sum(rest, ({ tokens }) => tokens), dollars: sum(rest, ({ dollars }) => dollars) };
  if (bill.output.dollars > Math.max(fresh.dollars, cached.dollars)) {
    return { code: 'output', tokens: bill.output.tokens, share: bill.output.dollars / bill.dollars };
  }
  if (cached.dollars > fresh.dollars) return { code: 'history', tokens: cached.tokens };
  const hasCache = usesCache(requests) || requests.some(({ share }) => share?.cacheRead);
  if (!hasCache) return { code: 'no-cache', tokens: fresh.tokens };
  if (index === 0) return { code: 'first', tokens: fresh.tokens };
  const block = blocksOf(session, index).find(({ since }) => since === index);
  const miss = cacheMissAt(session, index);
  // A new summary is both a large block and a miss; the miss says more.
  if (isHeavy(block, fresh.tokens * HEAVY_SHARE.ofUncached) && !(miss && block.kind === 'summary')) {
    return { code: 'block', block };
  }
  return miss ? { code: 'miss', miss } : { code: 'fresh', tokens: fresh.tokens };
}

function dearestOf(session: Session, pricing: Pricing, largest: number): Dearest | undefined {
  const { requests } = session.threads[0];
  const billFor = (request: Request) => {
    const price = pricing(request.model);
    return price ? [{ price, bill: requestBill(session, request, price) }] : [];
  };
  const bills = requests.flatMap(billFor);
  if (bills.length < requests.length) return undefined;
  const request = indexOfMost(bills.map(({ bill }) => bill.dollars));
  const { bill, price } = at(bills, request);
  return {
    request,
    tokens: at(requests, request).inputTokens,
    dollars: bill.dollars,
    largestDollars: at(bills, largest).bill.dollars,
    reason: reasonFor(session, request, bill),
    hasDearerModel: bills.some((other) => other.price.input < price.input),
    isEstimate: isEstimated(session, request),
  };
}

/** Among the main conversation's requests. Undefined if it has none. */
export function peaksOf(session: Session, pricing: Pricing): Peaks | undefined {
  if (!session.threads[0].requests.length) return undefined;
  const largest = largestOf(session);
  return { largest, dearest: dearestOf(session, pricing, largest.request) };
}
