import { at, sum } from '#session/lookup.ts';
import { firstSent } from '#session/spans.ts';
import type { Request, Session, Span, Thread } from '#session/types.ts';
import { costOfPrefix, requestBill, requestDollars } from '../cost/cost.ts';
import type { Pricing } from '../cost/prices.ts';
import type { MapBlock } from './map-blocks.ts';
import { placeBlocks } from './placing.ts';

/** Requests `from` to `until - 1`. */
export interface Range {
  readonly from: number;
  readonly until: number;
}

/** Stands for a range of requests, and draws the selected one, or else the largest so that a spike survives. */
export interface MapRow extends Range {
  readonly request: number;
  readonly blocks: readonly MapBlock[];
  readonly cachedEnd: number;
  readonly inputEnd: number;
  /** In dollars the reply is charged too, and follows the input. Undefined for a model with no price. */
  readonly end: number | undefined;
}

/** With no range, it is the whole conversation. */
export interface MapView extends Partial<Range> {
  readonly maxRows?: number;
  /** A request that its row must draw, even if it is not the largest there. */
  readonly selected?: number;
  /** Given for a map in dollars. */
  readonly pricing?: Pricing;
}

const USUAL_ROWS = 100;
/** A history that is never compacted can reach many thousands of blocks in each row, and then fewer rows are drawn. */
const MOST_BLOCKS = 120_000;
const FEWEST_ROWS = 24;

function bins(session: Session, view: MapView): (Range & { request: number })[] {
  const { requests, spans } = session.threads[0];
  const { from = 0, until = requests.length, maxRows = USUAL_ROWS, pricing, selected = -1 } = view;
  const sizeOf = (request: Request) =>
    pricing ? (requestDollars(session, request, pricing) ?? 0) : request.inputTokens;
  const blocksInRow = sum(spans, (span) => span.until - span.from) / requests.length;
  const rows = Math.min(maxRows, Math.max(FEWEST_ROWS, Math.floor(MOST_BLOCKS / (blocksInRow || 1))));
  const width = Math.max(1, Math.ceil((until - from) / rows));
  return Array.from({ length: Math.ceil((until - from) / width) }, (_, row) => {
    const bin = { from: from + row * width, until: Math.min(until, from + (row + 1) * width), request: 0 };
    if (bin.from <= selected && selected < bin.until) return { ...bin, request: selected };
    let largest = -1;
    for (let index = bin.from; index < bin.until; index++) {
      const size = sizeOf(at(requests, index));
      if (size > largest) [largest, bin.request] = [size, index];
    }
    return bin;
  });
}

/** The spans that each of some requests carried, in one pass over the thread. `chosen` is in rising order. */
function carriedByEach(thread: Thread, chosen: readonly number[]): Span[][] {
  const rowFrom = new Int32Array(thread.requests.length + 1).fill(chosen.length);
  chosen.forEach((request, row) => rowFrom.fill(row, (chosen[row - 1] ?? -1) + 1, request + 1));
  const rows = chosen.map((): Span[] => []);
  const drawn = thread.spans.filter((span) => rowFrom[span.from] !== rowFrom[span.until]);
  for (const span of drawn.sort((a, b) => a.slot - b.slot)) {
    for (let row = at(rowFrom, span.from); row < at(rowFrom, span.until); row++) at(rows, row).push(span);
  }
  return rows;
}

/** The main conversation's requests as rows of blocks, in their true order on one scale. */
export function mapRows(session: Session, view: MapView = {}): MapRow[] {
  const [main] = session.threads;
  const rows = bins(session, view);
  const carried = carriedByEach(
    main,
    rows.map((row) => row.request),
  );
  const first = firstSent(main, session.messages.length);

  return rows.map((row, index) => {
    const request = at(main.requests, row.request);
    const price = view.pricing?.(request.model);
    if (view.pricing && !price) return { ...row, blocks: [], cachedEnd: 0, inputEnd: 0, end: undefined };
    const bill = price && requestBill(session, request, price);
    const place = (tokens: number) => (bill ? costOfPrefix(bill, tokens) : tokens);

    const newFrom = row.request === view.selected ? row.request : row.from;
    const blocks = placeBlocks(session, row.request, at(carried, index), { first, newFrom, place });
    const inputEnd = place(request.inputTokens);
    return {
      ...row,
      blocks,
      cachedEnd: place(request.usage?.cacheRead ?? 0),
      inputEnd,
      end: bill?.dollars ?? inputEnd,
    };
  });
}

/** A range of `length` requests around `centre`, kept inside `0` to `count`. */
export function rangeAround(centre: number, length: number, count: number): Range {
  const size = Math.min(count, Math.ceil(length));
  const from = Math.max(0, Math.min(count - size, Math.round(centre - size / 2)));
  return { from, until: from + size };
}

/** The request that came nearest to its model's context limit, where the log gives one. */
export function fullestRequest({
  threads: [main],
}: Session): { request: number; tokens: number; limit: number } | undefined {
  let fullest: ReturnType<typeof fullestRequest>;
  main.requests.forEach(({ inputTokens: tokens, contextWindow: limit }, request) => {
    if (limit && (!fullest || tokens / limit > fullest.tokens / fullest.limit)) fullest = { request, tokens, limit };
  });
  return fullest;
}

/** By request, the estimated size of what it carried for the first time. */
export function newTokensOf({ messages, threads: [main] }: Session): Float64Array {
  const tokens = Float64Array.from(main.requests, ({ unloggedTokens }, request) =>
    Math.max(0, unloggedTokens - (main.requests[request - 1]?.unloggedTokens ?? 0)),
  );
  firstSent(main, messages.length).forEach((request, message) => {
    if (request >= 0) tokens[request] = at(tokens, request) + at(messages, message).tokens;
  });
  if (main.requests[0]) tokens[0] = main.requests[0].inputTokens;
  return tokens;
}
