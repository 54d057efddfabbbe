/** Divides the input that the first request carried and the log does not hold. */
import type { Session } from '#session/types.ts';
import { UNLOGGED_CUT } from '../figures.ts';

/** A system prompt and tools are seldom larger than this. */
export const LARGEST_HEAD_TOKENS = 50_000;

export interface Opening {
  /** The system prompt and tools. It is 0 where they cannot be told from inherited history, which then holds them. */
  readonly headTokens: number;
  /** History from before the log begins. */
  readonly inheritedTokens: number;
  /** The first request that no longer carried that history. */
  readonly inheritedUntil: number;
  /** Whether that history also holds a system prompt or tools. */
  readonly hidesHead: boolean;
}

/**
 * It is history if the log says that it begins late, or if it is too large for a head and a compaction drops it.
 * Whatever survives that compaction is the head.
 */
export function openingOf({ notices, threads: [{ requests, marks, spans }] }: Session): Opening {
  const unlogged = requests[0]?.unloggedTokens ?? 0;
  const inheritedUntil = marks.find(({ kind, before }) => kind === 'compaction' && before > 0)?.before ?? Infinity;
  const survives = requests[inheritedUntil]?.unloggedTokens;
  const beginsLate = notices.some(({ code }) => code === 'history-elsewhere' || code === 'header-missing');
  const isDropped = unlogged > LARGEST_HEAD_TOKENS && (survives ?? unlogged) < unlogged * UNLOGGED_CUT;
  const headTokens = beginsLate || isDropped ? Math.min(unlogged, survives ?? 0) : unlogged;
  const isHeadLogged = spans.filter(({ slot, from }) => slot < 0 && from === 0).length === 2;
  const hidesHead = unlogged > 0 && headTokens === 0 && !isHeadLogged;
  return { headTokens, inheritedTokens: unlogged - headTokens, inheritedUntil, hidesHead };
}
