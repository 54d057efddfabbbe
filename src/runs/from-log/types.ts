import type { WordRule } from '#analysis/stand-ins/replacer.ts';
import type { Secret } from '#analysis/stand-ins/secrets.ts';

/** What the person has chosen. The same log and choices always give the same scenario. */
export interface Choices {
  /** As `choosableTurns` numbers them. */
  readonly turns: readonly number[];
  readonly words: readonly WordRule[];
  /** The stand-ins of findings that are to stay as they are. */
  readonly kept: readonly string[];
  /** The ids of blocks whose text is left out. */
  readonly leftOut: readonly string[];
}

/** What the scenario says in its own voice, in the person's language. In `cut` and `more`, `#` stands for a number. */
export type Phrases = Readonly<
  Record<
    | 'origin'
    | 'untitled'
    | 'cut'
    | 'more'
    | 'leftOut'
    | 'image'
    | 'empty'
    | 'noSystem'
    | 'noDescription'
    | 'noPrompt'
    | 'noSummary'
    | 'noResult'
    | 'unfinished'
    | 'goesOn',
    string
  >
>;

export type BlockKind =
  'title' | 'system' | 'tool' | 'summary' | 'user' | 'injected' | 'thinking' | 'assistant' | 'call' | 'result';

export interface Stretch {
  readonly text: string;
  /** Set where the text is not simply the log's. */
  readonly mark?: 'replaced' | 'kept' | 'cut';
}

/** One text of the scenario, as it will be saved. */
export interface ReviewBlock {
  /** The same whichever turns are chosen. */
  readonly id: string;
  readonly kind: BlockKind;
  readonly turn?: number;
  /** The name of the tool that it defines, calls or answers for. */
  readonly tool?: string;
  readonly stretches: readonly Stretch[];
}

/** The ways in which a scenario differs from its log, other than by replacing. */
export type Difference =
  | 'trimmed'
  | 'earlier'
  | 'subagents'
  | 'nestedCalls'
  | 'images'
  | 'noResult'
  | 'extraCalls'
  | 'droppedContext'
  | 'failedAttempts'
  | 'rewritten'
  | 'laterRequests';

export interface Made {
  readonly ok: true;
  readonly yaml: string;
  readonly blocks: readonly ReviewBlock[];
  readonly requests: number;
  /** The findings that the kept text holds, in order of appearance. */
  readonly findings: readonly (Secret & { readonly times: number })[];
  /** How often each of the person's words was replaced. */
  readonly wordTimes: readonly number[];
  readonly differences: Readonly<Partial<Record<Difference, number>>>;
}

export type Unmade =
  | { readonly ok: false; readonly code: 'no-replies' }
  /** The chosen turns up to `lastFitting` would fit. */
  | { readonly ok: false; readonly code: 'too-large'; readonly lastFitting: number };
