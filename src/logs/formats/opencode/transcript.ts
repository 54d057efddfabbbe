/** What the two versions of an export have in common. */
import type { CallOutcome, Exchange, Part, TurnEnd } from '#session/types.ts';
import { partsOf } from '../common/content.ts';
import type { Entry } from '../common/entries.ts';
import { imagePart } from '../common/images.ts';
import { row, string, time, type Row } from '../common/json.ts';
import type { Losses } from '../common/losses.ts';
import { callPart } from '../common/tool-kinds.ts';

/** A tool's part holds both its call and its result. */
export interface Tool {
  readonly id: string;
  readonly state: Row;
  readonly result: readonly Part[];
  readonly error: string;
  readonly startMs: number | undefined;
  readonly endMs: number | undefined;
}

type Unstamped<T> = T extends Entry ? Omit<T, 'timeMs'> & { readonly timeMs?: number } : never;

const REFUSED = /user rejected permission|permission\.rejected/i;
const FORBIDDEN = /rule which prevents you|^permission[. ]denied: /i;

function outcomeOf({ state: { status, metadata }, error }: Tool): CallOutcome {
  if (status === 'error') return REFUSED.test(error) || FORBIDDEN.test(error) ? 'denied' : 'error';
  const { exit } = row(metadata);
  return typeof exit === 'number' && exit !== 0 ? 'error' : 'ok';
}

/** The provider is kept in the name, since a model that runs on the student's own computer has no price. */
export const modelName = (provider: unknown, model: unknown): string | undefined =>
  string(model) && [string(provider), model].filter(Boolean).join('/');

export const attachmentPart = ({ mime, url, uri, data }: Row): Part =>
  imagePart({ mimeType: mime, url: url ?? uri, data });

/** The text, reasoning and calls of a reply. */
export const replyParts = (content: readonly Row[]): Part[] =>
  content.flatMap((part) => {
    if (part.type === 'tool') return [callPart(part.callID ?? part.id, part.tool ?? part.name, row(part.state).input)];
    return part.type === 'text' || part.type === 'reasoning' ? partsOf(part) : [];
  });

export class Transcript {
  readonly entries: Entry[] = [];
  readonly losses: Losses;
  provider: string | undefined;
  /** When the message that is being read was created. */
  timeMs: number | undefined;
  #key: string | undefined;
  /** By message id, the number of its first entry. */
  readonly #starts = new Map<unknown, number>();

  constructor(losses: Losses) {
    this.losses = losses;
  }

  /** False for a message that has been read already, or is none. */
  begin({ id, role, type, time: times }: Row): boolean {
    const kind = string(role ?? type);
    if (!kind) this.losses.count('rows-malformed');
    if (!kind || this.#starts.has(id)) return false;
    if (id !== undefined) this.#starts.set(id, this.entries.length);
    this.timeMs = time(row(times).created);
    // A fork gives its copies new ids, and keeps their times.
    this.#key = this.timeMs === undefined ? undefined : `${kind} ${this.timeMs}`;
    return true;
  }

  add(entry: Unstamped<Entry>): Entry {
    const stamped = { key: this.#key, ...entry, timeMs: entry.timeMs ?? this.timeMs } as Entry;
    this.entries.push(stamped);
    return stamped;
  }

  /** One request. It failed if nothing came back, and then `end` is why. */
  request(parts: Part[], exchange: Exchange, end: TurnEnd | undefined): void {
    if (parts.length || (exchange.usage && !end)) this.add({ type: 'reply', parts, exchange });
    else if (end) this.add({ type: 'attempt', exchange });
  }

  /** Notes the subagent that a tool started, if it did. */
  spawn({ id, state }: Tool): void {
    const { sessionId, sessionID } = row(state.metadata);
    const agentId = string(sessionId ?? sessionID);
    if (agentId?.startsWith('ses_')) this.add({ type: 'spawn', id, agentId });
  }

  /** Gives the entry of its result, if it has one yet. */
  tool(tool: Tool): Entry | undefined {
    const { id, state, result: parts, error, startMs, endMs } = tool;
    if (startMs) this.add({ type: 'call', id, timeMs: startMs });
    this.spawn(tool);
    if (state.status !== 'completed' && state.status !== 'error') return undefined;
    if (REFUSED.test(error)) this.add({ type: 'approval', id, approval: 'rejected' });
    return this.add({ type: 'result', id, parts, outcome: outcomeOf(tool), timeMs: endMs });
  }

  /** The summary takes the place of all that came before the message `keptId`. */
  compaction(parts: readonly Part[], keptId: unknown): void {
    this.add({ type: 'compaction', parts, keepFrom: this.#starts.get(keptId) ?? this.entries.length });
  }
}
