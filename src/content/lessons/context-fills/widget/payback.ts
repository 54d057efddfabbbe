/** The same further work done three ways, each sent through a cache of its own and billed. */
import { billOf } from '#analysis/cost/cost.ts';
import { paysBackAfter } from '#analysis/cost/pays-back.ts';
import type { Price } from '#analysis/cost/prices.ts';
import { tokensIn } from '#analysis/requests/blocks.ts';
import { at } from '#session/lookup.ts';
import { EXACT_CACHE, PrefixCache, type CacheBlock } from '#session/prefix-cache.ts';

export const MOST_REQUESTS = 60;
export const CASES = ['trip', 'afternoon', 'day'] as const;
export type Case = (typeof CASES)[number];

/** All in tokens. */
export interface Sizes {
  /** The system prompt and tool definitions. */
  readonly head: number;
  readonly history: number;
  /** The sentence that asks for the summary, the reply to it, and that reply as a block of later requests. */
  readonly instruction: number;
  readonly written: number;
  readonly summary: number;
  /** What each further request adds, and its reply. */
  readonly prompt: number;
  readonly reply: number;
}

type Way = 'continue' | 'compact' | 'restart';

/** Each list has an entry for 0, 1, 2… further requests. */
export interface Bill {
  readonly way: Way;
  /** The size of the next request. */
  readonly nextTokens: readonly number[];
  /** The running total. The summary's own request comes with the first. */
  readonly dollars: readonly number[];
  /** How much more that is than continuing. */
  readonly extra: readonly number[];
  readonly payback: number | undefined;
}

const block = (text: string, tokens: number): CacheBlock => ({ kind: text, text, tokens });

/** Restarting is compacting by hand. As in the viewer's what-if, the new session finds the cache cold. */
function sendAll(way: Way, sizes: Sizes, price: Price): Pick<Bill, 'nextTokens' | 'dollars'> {
  const head = block('head', sizes.head);
  let blocks = [head, block('history', sizes.history)];
  let cache = new PrefixCache(EXACT_CACHE);
  cache.send(blocks, 0);
  let total = 0;
  const send = (input: CacheBlock[], output: number) =>
    (total += billOf({ usage: { ...cache.send(input, 0), output } }, price).dollars);

  if (way !== 'continue') {
    send([...blocks, block('instruction', sizes.instruction)], sizes.written);
    blocks = [head, block('summary', sizes.summary)];
  }
  if (way === 'restart') cache = new PrefixCache(EXACT_CACHE);

  const [prompt, reply] = [block('prompt', sizes.prompt), block('reply', sizes.reply)];
  const nextTokens = [tokensIn([...blocks, prompt])];
  const dollars = Array.from({ length: MOST_REQUESTS }, () => {
    const input = [...blocks, prompt];
    blocks = [...input, reply];
    nextTokens.push(tokensIn([...blocks, prompt]));
    return send(input, sizes.reply);
  });
  return { nextTokens, dollars: [0, ...dollars] };
}

export function billsOf(sizes: Sizes, price: Price): Record<Way, Bill> {
  const continuing = sendAll('continue', sizes, price);
  function bill(way: Way, sent = sendAll(way, sizes, price)): Bill {
    const extra = sent.dollars.map((total, index) => total - at(continuing.dollars, index));
    return { way, ...sent, extra, payback: paysBackAfter(extra) };
  }
  return { continue: bill('continue', continuing), compact: bill('compact'), restart: bill('restart') };
}

export const withoutCache = (price: Price): Price => ({ ...price, cacheRead: price.input });
