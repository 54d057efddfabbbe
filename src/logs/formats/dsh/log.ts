import type { Draft, PermissionState, TurnEnd } from '#session/types.ts';
import { isContent, partsOf, toolParts } from '../common/content.ts';
import type { Log } from '../common/families.ts';
import { isRow, list, row, string, time, whole, type Row } from '../common/json.ts';
import { Losses } from '../common/losses.ts';
import { Sequence } from '../common/sequence.ts';
import { Calls } from './calls.ts';
import type { Entry, Placement } from './entries.ts';
import { Senders } from './senders.ts';
import { dshUsage, Steps } from './steps.ts';

const NEWEST_VERSION = 4;
export const PACKED_TYPES: readonly unknown[] = ['text-chunks', 'reasoning-chunks', 'tool-call-chunks'];

const TURN_ENDS = new Map<unknown, TurnEnd>([
  ['completed', 'completed'],
  ['aborted', 'aborted'],
  ['blocked', 'aborted'],
  ['error', 'error'],
  ['max-tokens', 'max-tokens'],
]);

function placementOf(event: Row, seq: number): Placement {
  const { op, start, end, startSeq = start, endSeq = end } = row(event.surfaceOp);
  return op === 'replace' ? { seq, replaces: [whole(startSeq) ?? -1, whole(endSeq) ?? -1] } : { seq };
}

/** One dsh log, reduced row by row to the entries that a session needs. */
export class DshLog implements Log {
  readonly id: string | undefined;
  readonly parentId: string | undefined;
  readonly project: string | undefined;
  readonly version: number;
  readonly losses = new Losses();
  readonly paths: string[];
  readonly entries: Entry[] = [];
  readonly steps = new Steps(this.entries, this.losses);
  readonly permission: Draft<PermissionState> = {};
  isSubagent: boolean;
  startMs: number | undefined;
  /** How many of the entries are a copy of the parent's. */
  seedEntries = 0;
  label: string | undefined;
  provider: string | undefined;

  readonly #header: Row | undefined;
  readonly #sequence = new Sequence(this.losses);
  readonly #calls = new Calls();
  readonly #senders = new Senders();
  #title: string | undefined;
  #lastSeedEnd = 0;
  /** Before version 2, the number of rows that the seed has, until they have passed. */
  #seedLength: number;

  constructor(path: string, header: Row | undefined) {
    this.paths = [path];
    this.#header = header;
    this.id = string(header?.id);
    this.parentId = string(header?.parentSession);
    this.project = string(header?.cwd);
    this.isSubagent = header?.origin === 'subagent';
    this.startMs = time(header?.createdAt);
    this.#seedLength = whole(header?.seedLength) ?? 0;
    this.version = whole(header?.version) ?? 0;
    if (this.id === undefined) this.losses.add([{ code: 'header-missing' }]);
    if (this.version > NEWEST_VERSION) {
      this.losses.add([{ code: 'newer-version', found: this.version, known: NEWEST_VERSION }]);
    }
  }

  row(event: Row): void {
    const { type } = event;
    const data = row(event.data);
    const isPacked = PACKED_TYPES.includes(type);
    const seq = whole(isPacked ? event.seq0 : event.seq) ?? this.#sequence.next;
    // Packed rows are skipped while a reply streams, so a gap in the numbers is a loss only if it hides the reply's end.
    const maySkip = this.steps.isFlowing && !this.steps.isElsewhere(data) && !string(type)?.startsWith('tool/');
    const timeMs = time(isPacked ? event.time0 : event.time);
    if (!this.#sequence.accept(seq, timeMs, isPacked ? list(data.texts ?? data.args).length : 1, maySkip)) return;

    this.startMs ??= timeMs;
    if (this.#seedLength > 0 && seq >= this.#seedLength) this.#endSeed();
    if (isPacked || type === 'assistant/chunk' || type === 'assistant/message') {
      if (this.steps.isElsewhere(data)) this.steps.start(data, undefined);
    }
    if (isPacked) this.steps.packed(data, timeMs);
    else if (typeof type !== 'string') this.losses.count('rows-malformed');
    else {
      const entry = this.#read(type, event, data, seq, timeMs);
      if (entry) this.entries.push(entry);
    }
    if (seq < this.#seedLength) this.seedEntries = this.entries.length;
  }

  get title(): string | undefined {
    return this.#title ?? this.label;
  }

  /** Any part of the log may be a copy: its header is lost, or the row that ends its seed. */
  get isSeedUnknown(): boolean {
    return this.id === undefined || (this.#header?.isSeeded === true && this.seedEntries === 0);
  }

  #endSeed(): void {
    this.steps.end();
    this.seedEntries = this.entries.length;
    this.#seedLength = 0;
  }

  #malformed(): undefined {
    this.losses.count('rows-malformed');
    return undefined;
  }

  #read(type: string, event: Row, data: Row, seq: number, timeMs: number | undefined): Entry | undefined {
    const { steps } = this;
    const calls = this.#calls;
    switch (type) {
      case 'turn/start':
        steps.end();
        return { type: 'turn-start', timeMs };
      case 'turn/end':
        steps.end();
        return { type: 'turn-end', timeMs, end: TURN_ENDS.get(row(data.reason).kind) ?? 'interrupted' };
      case 'user/message':
      case 'system/message':
      case 'developer/message': {
        const message = row(data.message ?? data);
        if (!isContent(message.content)) return this.#malformed();
        if (type === 'user/message' && !string(row(message.source).kind)) this.#malformed();
        const parts = partsOf(message.content);
        const kind = type === 'user/message' ? this.#senders.kindOf(row(message.source), parts) : 'injected';
        const place = placementOf(event, seq);
        // A block that only announces a tool has no text, but its message is still sent.
        if (!parts.length && list(message.content).length && type === 'developer/message') {
          parts.push({ type: 'text', text: '' });
        }
        return { type: type === 'system/message' ? 'system' : kind, timeMs, parts, place };
      }
      case 'assistant/message':
        return this.#reply(data, placementOf(event, seq), timeMs);
      case 'request/header':
        return isRow(data.header) ? this.#head(data.header, timeMs) : this.#malformed();
      case 'tool/call':
        steps.closeAttempt();
        return calls.start(data, seq, timeMs);
      case 'tool/result':
        return calls.result(event, placementOf(event, seq), timeMs) ?? this.#malformed();
      case 'tool/code-dispatch-start':
      case 'tool/ptc-dispatch-start':
        return calls.nestedCall(data, timeMs);
      case 'tool/code-dispatch':
      case 'tool/ptc-dispatch':
        return calls.nestedResult(data, timeMs);
      case 'subagent/catalog':
      case 'tool-workflow/agent-start': {
        const id = string(data.childId);
        return id === undefined ? this.#malformed() : { type: 'child', timeMs, id, label: string(data.label) };
      }
      case 'approval/asked':
        return calls.asked(data, timeMs);
      case 'approval/decided':
        return calls.decided(data, timeMs);
      case 'compaction/summary':
        this.#summary(data, timeMs);
        return { type: 'compaction', timeMs };
      case 'session/title-llm-request':
      case 'web/deepseek-search-llm-request': {
        const body = row(data.body ?? data);
        const sent = [body.system, ...list(body.messages).map((message) => row(message).content)].flatMap(partsOf);
        const exchange = { model: string(row(data.route).model ?? body.model), startMs: timeMs };
        return { type: 'auxiliary', timeMs, purpose: type.startsWith('web') ? 'other' : 'title', exchange, sent };
      }
      default:
        this.#follow(type, data, timeMs);
        this.#note(type, data);
        return undefined;
    }
  }

  #reply(data: Row, place: Placement, timeMs: number | undefined): Entry {
    const message = row(data.message ?? data);
    const source = row(message.source ?? data.provenance);
    if (!isContent(message.content)) this.#malformed();
    this.provider = string(source.provider) ?? this.provider;
    this.steps.stream(data.stream);
    const exchange = this.steps.answer(data.usage, string(source.model), timeMs);
    return { type: 'reply', timeMs, parts: this.#calls.reply(partsOf(message.content)), place, exchange };
  }

  #head({ config, system, tools }: Row, timeMs: number | undefined): Entry {
    this.#route(row(config));
    // From version 3 the system prompt is a message, and the header's silence does not clear it.
    const holdsSystem = system !== undefined || (this.#header !== undefined && this.version < 3);
    return { type: 'head', timeMs, system: holdsSystem ? partsOf(system) : undefined, tools: toolParts(tools) };
  }

  #route({ provider, model }: Row): void {
    this.provider = string(provider) ?? this.provider;
    this.steps.model = string(model) ?? this.steps.model;
  }

  #summary(data: Row, timeMs: number | undefined): void {
    if (data.llmStreamCall === false) return;
    const exchange = { usage: dshUsage(data.usage, this.losses), model: string(data.model), endMs: timeMs };
    this.entries.push({ type: 'auxiliary', timeMs, purpose: 'summary', exchange, reply: partsOf(data.summary) });
  }

  /** The rows that mark out a step and its attempts. */
  #follow(type: string, data: Row, timeMs: number | undefined): void {
    const { steps } = this;
    if (type === 'assistant/chunk') steps.chunk(row(data.chunk), timeMs);
    else if (type === 'step/start') steps.start(data, timeMs);
    else if (type === 'step/end') steps.end();
    else if (type === 'llm/retry') steps.retry(timeMs);
    else if (type === 'llm/retry-started') steps.retryStarted(timeMs);
    else if (type === 'compaction/start') steps.closeAttempt();
    else if (type === 'assistant/attempt') {
      steps.stream(data.stream);
      steps.fail(timeMs);
    }
  }

  /** The rows that describe the session. The latest of each wins. */
  #note(type: string, data: Row): void {
    const { permission } = this;
    if (type === 'permission/preset') permission.preset = string(data.preset);
    else if (type === 'sandbox/mode') permission.sandbox = string(data.mode);
    else if (type === 'approval/policy') permission.approvalPolicy = string(data.policy);
    else if (type === 'command/run') this.#senders.command(data);
    else if (type === 'session/title') this.#title = string(data.title) ?? this.#title;
    else if (type === 'request/context') {
      this.#route(data);
      this.steps.contextWindow = whole(data.contextWindow) || undefined;
    } else if (type === 'session/end-seed') {
      // An unmarked one also follows a plain restart.
      this.#lastSeedEnd = this.entries.length;
      if (data.inherited === true && this.#header?.isSeeded !== false) this.#endSeed();
    } else if (type === 'subagent/descriptor') {
      this.label = string(data.label);
      if (this.#header) return;
      this.isSubagent = true;
      if (data.provider === 'fork') this.seedEntries ||= this.#lastSeedEnd;
    }
  }
}
