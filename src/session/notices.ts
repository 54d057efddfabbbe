import type { DamageNotice } from './damage.ts';

/** Something that a reader could not use or had to assume. It holds numbers only, never text or a path from a log. */
export type ReaderNotice =
  | { readonly code: 'newer-version'; readonly found: number; readonly known: number }
  | { readonly code: 'header-missing' }
  /** The log's own numbering or links show that rows are absent. */
  | { readonly code: 'rows-missing'; readonly count: number }
  /** Valid JSON of a known type, but without the fields that the type needs. */
  | { readonly code: 'rows-malformed'; readonly count: number }
  /** Usage records with a count that is negative, not a whole number, or larger than its total. */
  | { readonly code: 'usage-invalid'; readonly count: number }
  /** Answered requests with no input count. */
  | { readonly code: 'usage-missing'; readonly count: number }
  /** Answered requests that have only a share of their run's total. */
  | { readonly code: 'usage-shared'; readonly count: number }
  /** The client's own running total of input is higher than the requests in the files. */
  | { readonly code: 'total-higher'; readonly tokens: number }
  /** Subagent logs came without the log of the session that started them. */
  | { readonly code: 'parent-missing' }
  | { readonly code: 'subagents-missing'; readonly count: number }
  /** A fork came without its parent, so the requests that it copied are counted in the fork. */
  | { readonly code: 'fork-alone' }
  /** The conversation continues one that is in another file, or that only the provider holds. */
  | { readonly code: 'history-elsewhere' };

export type Notice = ReaderNotice | DamageNotice;
