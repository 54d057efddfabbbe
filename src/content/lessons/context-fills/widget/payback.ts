/** The same further work done three ways, each sent through a cache of its own and billed. */
import { at } from '../../../../session/lookup.ts';
import { EXACT_CACHE, PrefixCache, type CacheBlock } from '../../../../session/prefix-cache.ts';
import { billOf } from '../../../../analysis/cost/cost.ts';
import type { Price } from '../../../../analysis/cost/prices.ts';
import { tokensIn } from '../../../../analysis/requests/blocks.ts';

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

export const WAYS = ['continue', 'compact', 'restart'] as const;
export type Way = (typeof WAYS)[number];

export interface Course {
  /** The size of the next request, after 0, 1, 2… further ones. */
  readonly nextTokens: readonly number[];
  /** The running total after 0, 1, 2… further requests. The summary's own request comes with the first. */
  readonly dollars: readonly number[];
}

const block = (text: string, tokens: number): CacheBlock => ({ kind: text, text, tokens });

/** Restarting is compacting by hand. As in the viewer's what-if, the new session finds the cache cold. */
export function courseOf(way: Way, sizes: Sizes, price: Price, requests: number): Course {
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
  const dollars = Array.from({ length: requests }, () => {
    const input = [...blocks, prompt];
    blocks = [...input, reply];
    nextTokens.push(tokensIn([...blocks, prompt]));
    return send(input, sizes.reply);
  });
  return { nextTokens, dollars: [0, ...dollars] };
}

/** After each request, how much more a course has cost than continuing. Negative once it has paid back. */
export const extraOver = (continuing: Course, { dollars }: Course): number[] =>
  dollars.map((total, index) => total - at(continuing.dollars, index));

/** The number of requests after which a course is first cheaper, if it is within those that were sent. */
export const paysBackAfter = (extra: readonly number[]): number | undefined =>
  [...extra.keys()].find((requests) => at(extra, requests) < 0);

export const withoutCache = (price: Price): Price => ({ ...price, cacheRead: price.input });
