import { firstText } from '../common/content.ts';
import { resultsOf } from '../common/gemini.ts';
import { isRow, list, row, string, time, type Row } from '../common/json.ts';
import { LineLog, type ToolResult } from '../common/lines/types.ts';
import { messageOf, updated, type Message } from './messages.ts';

/** A line of the file. A message stands where it first came, in the state in which it was last written. */
export type Change =
  | { readonly type: 'message'; message: Message }
  | { readonly type: 'restart' }
  | { readonly type: 'rewind'; readonly to: string }
  | { readonly type: 'snapshot'; readonly messages: readonly Message[] }
  | {
      readonly type: 'patch';
      /** New content for the messages that hold tool results. */
      readonly results: ReadonlyMap<unknown, readonly ToolResult[]>;
      readonly removed: ReadonlySet<unknown>;
      readonly order: readonly unknown[];
    };

const WORKSPACE = /Workspace Directories:\**\n\s*- (.+)|working in the directory: (.+)/;

/** One conversation in one file: a session's, or a subagent's. */
export class Chat extends LineLog {
  changes: Change[] = [];
  /** The earliest releases of Qwen Code kept this layout, with their own name for a reply. */
  isQwenCode = false;
  readonly #messages = new Map<string, Change & { type: 'message' }>();

  header(header: Row): void {
    this.startMs ??= time(header.startTime);
    this.isSubagent ||= header.kind === 'subagent';
    this.#describe(header);
    for (const message of list(header.messages)) this.#message(row(message));
  }

  record(record: Row): void {
    const to = string(record.$rewindTo);
    if (to !== undefined) this.changes.push({ type: 'rewind', to });
    else if (isRow(record.$set)) this.#set(record.$set);
    else if (isRow(record.$patch)) this.#patch(record.$patch);
    else if ('id' in record || 'type' in record) this.#message(record);
  }

  #describe({ summary, directories }: Row): void {
    this.title = string(summary) ?? this.title;
    this.project ??= string(list(directories)[0]);
  }

  #read(record: Row): Message | undefined {
    const id = string(record.id);
    if (id === undefined || !string(record.type)) return void this.losses.count('rows-malformed');
    this.isQwenCode ||= record.type === 'qwen';
    const message = messageOf(id, record, this.losses);
    const text = this.project === undefined && message.role === 'user' ? firstText(message.parts) : '';
    if (text.startsWith('<session_context>')) this.project = WORKSPACE.exec(text)?.slice(1).find(Boolean);
    return message;
  }

  #message(record: Row): void {
    const message = this.#read(record);
    if (message) this.#add(message);
  }

  #add(message: Message): void {
    const known = this.#messages.get(message.id);
    if (known) return void (known.message = updated(known.message, message));
    const change = { type: 'message' as const, message };
    this.startMs ??= message.timeMs;
    this.#messages.set(message.id, change);
    this.changes.push(change);
  }

  #set(fields: Row): void {
    this.#describe(fields);
    if ('sessionId' in fields) this.changes.push({ type: 'restart' });
    if (!Array.isArray(fields.messages)) return;
    const messages = fields.messages.flatMap((record) => this.#read(row(record)) ?? []);
    // A request whose own line is lost is still one, and so are the prompts that led up to it.
    const last = messages.findLastIndex(({ id, usage }) => usage && !this.#messages.has(id));
    for (const message of messages.slice(0, last + 1)) if (!this.#messages.has(message.id)) this.#add(message);
    this.changes.push({ type: 'snapshot', messages });
  }

  #patch(patch: Row): void {
    const updates = [patch, ...list(patch.updates).map(row)].map(
      ({ id, content }) => [id, resultsOf(content)] as const,
    );
    const results = new Map(updates.filter(([, found]) => found.length));
    this.changes.push({ type: 'patch', results, removed: new Set(list(patch.removeIds)), order: list(patch.orderIds) });
  }
}
