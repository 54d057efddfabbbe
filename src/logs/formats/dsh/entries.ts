import type { Approval, CallOutcome, CallPart, Exchange, Part, TurnEnd } from '#session/types.ts';
import type { Auxiliary } from '../common/auxiliary.ts';

/** A message's row number, and the first and last rows of the run that it replaces, if it does. */
export interface Placement {
  readonly seq: number;
  readonly replaces?: readonly [number, number];
}

interface Placed {
  readonly parts: readonly Part[];
  readonly place: Placement;
}

/** What is kept of a row, the same for every version of the log. */
export type Entry = { readonly timeMs: number | undefined } & (
  | { readonly type: 'turn-start' | 'compaction' }
  | { readonly type: 'turn-end'; readonly end: TurnEnd }
  | { readonly type: 'head'; readonly system?: readonly Part[]; readonly tools: readonly Part[] }
  | ({ readonly type: 'system' | 'user' | 'injected' | 'summary' } & Placed)
  | ({ readonly type: 'reply'; readonly exchange: Exchange } & Placed)
  | { readonly type: 'attempt'; readonly exchange: Exchange }
  | ({ readonly type: 'auxiliary' } & Auxiliary)
  | { readonly type: 'child'; readonly id: string; readonly label: string | undefined }
  | { readonly type: 'call'; readonly id: string }
  | { readonly type: 'approval'; readonly id: string; readonly approval: Approval }
  | ({ readonly type: 'result'; readonly id: string; readonly outcome: CallOutcome } & Placed)
  | { readonly type: 'nested-call'; readonly parentId: string; readonly part: CallPart }
  | { readonly type: 'nested-result'; readonly id: string; readonly outcome: CallOutcome; readonly parts: Part[] }
);
