import type { CallOutcome, CallPart, Draft, Exchange, Part, TurnEnd } from '#session/types.ts';
import type { Result } from '../common/content.ts';
import type { Item } from '../common/responses.ts';

export interface Stamp {
  readonly timeMs: number | undefined;
  readonly ordinal: number | undefined;
}

/** A run of model items, with the usage that belongs to it. */
export interface Reply extends Stamp {
  readonly type: 'reply';
  readonly parts: Part[];
  /** The `response_item` lines that it was written as. */
  items: number;
  results?: Result[];
  readonly exchange: Draft<Exchange>;
  /** What a copy of its usage line would have in common with it. Undefined until that line comes. */
  key?: string;
  /** The same for the `token_count` that repeats a `token_usage_record`, which a copy may hold alone. */
  totalKey?: string;
  /** It wrote the summary for a compaction, outside the conversation. */
  isSummary?: boolean;
}

/** Only a separate event tells a prompt from what the harness sends under the user's role. */
export interface UserMessage extends Stamp {
  readonly type: 'user';
  parts: readonly Part[];
  isPrompt: boolean;
}

/** What is kept of a rollout's lines. */
export type Entry =
  | Reply
  | UserMessage
  | (Stamp &
      (
        | { readonly type: 'task-start' }
        | { readonly type: 'task-end'; readonly end: TurnEnd }
        | { readonly type: 'input'; readonly item: Item }
        | { readonly type: 'compaction'; readonly summary: string; readonly history: readonly Item[] | undefined }
        | { readonly type: 'rollback'; readonly turns: number }
        /** What really ran, in logs whose model calls its tools from code. */
        | {
            readonly type: 'ran';
            readonly call: CallPart;
            readonly parts: Part[];
            readonly outcome: CallOutcome;
            readonly startMs?: number;
          }
        | { readonly type: 'spawned'; readonly callId: string; readonly threadId: string }
      ));
