import { sum } from './lookup.ts';
import { estimateTokens } from './tokens.ts';
import type { Usage } from './types.ts';

/** One message of a request. */
export interface CacheBlock {
  readonly kind: string;
  readonly text: string;
  readonly tokens: number;
}

export interface CacheRules {
  /** Only whole blocks of this many tokens are stored. */
  readonly blockTokens: number;
  /** A shorter beginning is not stored at all. */
  readonly minimumTokens: number;
  /** How long an entry lasts after its last use. */
  readonly expiryMs: number;
  /** Whether the provider reports what it stores as cache writes. */
  readonly reportsWrites: boolean;
}

/** The tokens up to the first character at which two requests differ. `estimates` remembers those of a block's start. */
function sharedTokens(stored: readonly CacheBlock[], request: readonly CacheBlock[], estimates: Map<string, number>) {
  let [tokens, index] = [0, 0];
  for (const block of request) {
    const other = stored[index++];
    if (other?.kind !== block.kind) break;
    if (other.text !== block.text) {
      let same = 0;
      while (other.text[same] === block.text[same]) same++;
      const text = block.text.slice(0, same);
      const start = estimates.get(text) ?? (same && estimateTokens([{ type: 'text', text }]));
      estimates.set(text, start);
      return tokens + Math.min(start, block.tokens - 1, other.tokens - 1);
    }
    tokens += block.tokens;
  }
  return tokens;
}

/** A provider's cache, simplified: every input is stored, and a request hits the longest beginning that it shares. */
export class PrefixCache {
  readonly #rules: CacheRules;
  #entries: { readonly blocks: readonly CacheBlock[]; readonly input: number; readonly usedMs: number }[] = [];

  constructor(rules: CacheRules) {
    this.#rules = rules;
  }

  /** Splits a request's input as its bill would, and stores it. */
  send(blocks: readonly CacheBlock[], nowMs: number): Usage {
    const input = sum(blocks, (block) => block.tokens);
    const estimates = new Map<string, number>();
    const live = this.#entries
      .filter(({ usedMs }) => nowMs - usedMs <= this.#rules.expiryMs)
      .map((entry) => ({ entry, shared: sharedTokens(entry.blocks, blocks, estimates) }));
    // An entry that this request extends lives on as part of the new one.
    this.#entries = live.filter(({ entry, shared }) => shared < entry.input).map(({ entry }) => entry);
    this.#entries.push({ blocks, input, usedMs: nowMs });

    const cacheRead = this.#storable(Math.max(0, ...live.map(({ shared }) => shared)));
    if (!this.#rules.reportsWrites) return { uncachedInput: input - cacheRead, cacheRead };
    const stored = this.#storable(input);
    return { uncachedInput: input - stored, cacheRead, cacheWrite: stored - cacheRead };
  }

  #storable(tokens: number): number {
    const whole = tokens - (tokens % this.#rules.blockTokens);
    return whole < this.#rules.minimumTokens ? 0 : whole;
  }
}

/** For the lessons. Real caches round a hit down to whole blocks, which would hide the point at which a match ends. */
export const EXACT_CACHE = { blockTokens: 1, minimumTokens: 0, expiryMs: 86_400_000, reportsWrites: false };
