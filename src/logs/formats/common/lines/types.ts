/** The one form into which the logs of Copilot CLI, OpenCode, Qwen Code, Gemini CLI and pi are read, and from which they are fed. */
import type { Approval, CallOutcome, CallPart, Exchange, Mark, Part, TurnEnd } from '#session/types.ts';
import type { Auxiliary } from '../auxiliary.ts';
import type { Assembly, Log } from '../families.ts';
import { Losses } from '../losses.ts';

interface Named {
  /** What a later edit or rewrite calls it. */
  readonly name?: string;
  readonly parts: readonly Part[];
}

export interface Reply extends Named {
  readonly type: 'reply';
  readonly exchange?: Exchange;
  /** How the turn ends if nothing more comes. Without this, a reply that calls no tool completes it. */
  readonly ending?: TurnEnd;
  /** It broke off, and later requests leave it out. */
  readonly isDiscarded?: boolean;
}

export interface ToolResult extends Named {
  readonly type: 'result';
  readonly callId: string;
  readonly outcome: CallOutcome;
  readonly approval?: Approval;
  readonly endMs?: number;
  /** The subagents that the call started, if the log says. */
  readonly agents?: readonly string[];
}

export interface Text extends Named {
  /** `steering` was typed in mid-turn. A `wake-up` starts an automatic turn if the agent is idle and answers it. */
  readonly type: 'prompt' | 'steering' | 'wake-up' | 'injected' | 'summary';
  /** What the harness put in front of what was typed, where the log tells the two apart. */
  readonly before?: readonly Part[];
}

/** An entry of the history. */
export type Said = Reply | ToolResult | Text;

export type Body =
  | Said
  /** What is learnt of a call before its result. `agent` is a subagent that it started. */
  | {
      readonly type: 'call';
      readonly callId: string;
      readonly startMs?: number;
      readonly approval?: Approval;
      readonly agent?: string;
    }
  /** A call made by the code that another call is running. */
  | { readonly type: 'nested-call'; readonly parentId: string; readonly part: CallPart }
  | { readonly type: 'failure'; readonly exchange: Exchange; readonly ending?: TurnEnd }
  | { readonly type: 'end'; readonly ending: TurnEnd }
  | { readonly type: 'head'; readonly system: readonly Part[]; readonly tools: readonly Part[] }
  | ({ readonly type: 'auxiliary' } & Auxiliary)
  /** The history is now this summary, and what the lines from `keptFrom` on have added. */
  | { readonly type: 'compaction'; readonly summary: Text; readonly keptFrom: string | undefined }
  /** The history is now these entries, which may repeat earlier ones. None of them is a turn, request or call. */
  | { readonly type: 'rewrite'; readonly entries: readonly Said[]; readonly isCompaction: boolean }
  /** Some entries have new content, or none if they are left out. */
  | { readonly type: 'edit'; readonly changes: Changes; readonly mark?: Mark['kind'] };

export type Changes = ReadonlyMap<string, readonly Part[] | undefined>;

export interface Line {
  /** What other lines of its file call it. */
  readonly id?: string;
  /** Null at a root, and undefined if it follows the line before. */
  readonly parent?: string | null;
  /** What its copies have too, where that is not its id and time. */
  key?: string;
  readonly timeMs: number | undefined;
  /** Empty for a line that only links others. */
  bodies: readonly Body[];
}

export const NO_BODIES: readonly Body[] = [];

export class LineLog implements Log {
  readonly losses = new Losses();
  readonly paths: string[];
  readonly permission: { preset?: string } = {};
  lines: Line[] = [];
  id: string | undefined;
  parentId: string | undefined;
  isSubagent = false;
  links: string[] = [];
  startMs: number | undefined;
  title: string | undefined;
  project: string | undefined;
  provider: string | undefined;
  /** Set for a fork: the lines from before this time are copies. */
  forkedMs: number | undefined;
  /** It is known to repeat no other log, so a key that it shares with one is chance. */
  isOriginal = false;
  /** What a subagent's call may be known by: the call's id, or the agent's own. */
  callNames: (string | undefined)[] = [];
  amend: Assembly['amend'];

  constructor(path: string, id: string | undefined) {
    this.paths = [path];
    this.id = id;
  }

  /** The same in every file that repeats the line. Keys are slow to make, and a log that is read alone needs none. */
  keyOf({ key, id, timeMs }: Line): string | undefined {
    return key ?? (id && `${id} ${timeMs}`);
  }
}

export const hasReply = ({ bodies }: Line): boolean => bodies.some(({ type }) => type === 'reply');
