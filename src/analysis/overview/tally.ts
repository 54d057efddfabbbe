import type { CauseKind } from '../cost/causes/charges.ts';

/** What some exchanges used and cost. Subagents, auxiliary requests and failed attempts that report usage are in it. */
export interface Tally {
  /** Those that got a reply. */
  requests: number;
  /** Every token sent, cached or not. */
  input: number;
  cacheRead: number;
  output: number;
  /** Exchanges whose tokens are partly our estimate. */
  estimated: number;
  /** Exchanges whose model has a price. `dollars` covers only these. */
  priced: number;
  unpriced: number;
  dollars: number;
  causes: Partial<Record<CauseKind, number>>;
}

export const emptyTally = (): Tally => ({
  requests: 0,
  input: 0,
  cacheRead: 0,
  output: 0,
  estimated: 0,
  priced: 0,
  unpriced: 0,
  dollars: 0,
  causes: {},
});
