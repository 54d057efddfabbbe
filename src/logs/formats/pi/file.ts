import { UUID } from '#session/patterns.ts';
import type { AuxiliaryPurpose, Part } from '#session/types.ts';
import { partsOf } from '../common/content.ts';
import { isRow, list, row, string, time, whole, type Row } from '../common/json.ts';
import { LineLog, NO_BODIES, type Body, type Line } from '../common/lines/types.ts';
import { Head } from './head.ts';
import { bodiesOf, modelOf, runsIn, usageOf } from './messages.ts';

const NEWEST_VERSION = 3;
/** Subagents within subagents. */
const DEEPEST = 16;
const ID_IN_NAME = new RegExp(`${UUID.source}(?=\\.jsonl$)`, 'i');

interface Entry extends Line {
  /** The message's own time. An early version's fork gave the entries that it copied new ones. */
  readonly saidMs?: number;
}

class SessionLog extends LineLog {
  /** An entry's id will not do: version 1 has none, and an upgrade makes them up. */
  override keyOf({ timeMs, saidMs = timeMs, bodies: [body] }: Entry): string {
    const output = body && 'exchange' in body ? body.exchange?.usage?.output : undefined;
    return `${body?.type} ${saidMs} ${body?.type === 'result' ? body.callId : output}`;
  }
}

const isSent = ({ bodies: [body] }: Line): boolean =>
  body !== undefined && 'parts' in body && !(body.type === 'reply' && body.isDiscarded);

/** One session's entries, from its header on. */
export class SessionFile {
  readonly log: LineLog;
  readonly #path: string;
  readonly #subagents: LineLog[] = [];
  readonly #lines = new Map<string | undefined, Line>();
  #head = new Head();
  /** The edits in the lines just before, which are made in one pass. */
  #edits: { readonly line: Line; readonly changes: Map<string, readonly Part[] | undefined> } | undefined;

  constructor(path: string, header?: Row) {
    const log = (this.log = new SessionLog(path, string(header?.id)));
    this.#path = path;
    if (!header) {
      log.losses.add([{ code: 'header-missing' }]);
      return;
    }
    log.startMs = time(header.timestamp);
    log.project = string(header.cwd);
    const parent = string(header.parentSession ?? header.branchedFrom);
    log.isOriginal = parent === undefined;
    if (parent !== undefined) log.parentId = ID_IN_NAME.exec(parent)?.[0] ?? parent;
    if (parent !== undefined) log.forkedMs = log.startMs;
    const found = whole(header.version) ?? 1;
    if (found > NEWEST_VERSION) log.losses.add([{ code: 'newer-version', found, known: NEWEST_VERSION }]);
  }

  get logs(): LineLog[] {
    if (this.#subagents.length) this.log.id ??= `file ${this.#path}`;
    for (const agent of this.#subagents) {
      agent.parentId = this.log.id;
      agent.id = `${this.log.id} ${agent.callNames[0]}`;
    }
    return [this.log, ...this.#subagents];
  }

  entry(entry: Row): void {
    const { log } = this;
    const timeMs = time(entry.timestamp);
    const message = row(entry.message);
    const saidMs = time(message.timestamp);
    // Version 1 is a straight list, with no ids. A fork could write many of its entries in one millisecond.
    const id =
      string(entry.id) ?? [timeMs, saidMs, ...[entry.type, message.role, message.toolCallId].map(string)].join();
    if (this.#lines.has(id)) return;
    const parent = entry.parentId === null ? null : string(entry.parentId);
    const line: Entry = { id, parent, timeMs, saidMs, bodies: NO_BODIES };
    line.bodies = entry.type === 'context_edit' ? this.#edit(entry, line) : this.#bodies(entry, id);
    this.#lines.set(id, line);
    log.startMs ??= timeMs;
    log.lines.push(line);
  }

  #bodies(entry: Row, id: string): readonly Body[] {
    const { log } = this;
    switch (entry.type) {
      case 'message': {
        const message = row(entry.message);
        if (message.role === 'system') return [this.#head.patch(message)];
        return bodiesOf(message, id, log.losses, this.#addSubagents(message));
      }
      case 'custom_message':
        return [{ type: 'wake-up', name: id, parts: partsOf(entry.content) }];
      case 'branch_summary':
        return [{ type: 'injected', name: id, parts: partsOf(entry.summary) }, ...this.#auxiliary(entry, 'summary')];
      case 'compaction':
        return [...this.#auxiliary(entry, 'summary'), ...this.#compaction(entry)];
      case 'usage':
        return this.#auxiliary(entry, entry.kind === 'cache_warm' ? 'warm-up' : 'other');
      case 'session_info':
        log.title = string(entry.name);
        return NO_BODIES;
      default:
        if (!string(entry.type)) log.losses.count('rows-malformed');
        return NO_BODIES;
    }
  }

  #auxiliary(entry: Row, purpose: AuxiliaryPurpose): readonly Body[] {
    const usage = usageOf(entry.usage, this.log.losses);
    const exchange = { usage, model: modelOf(entry) };
    return usage ? [{ type: 'auxiliary', purpose, exchange, reply: partsOf(entry.summary) }] : NO_BODIES;
  }

  #compaction({ summary: text, firstKeptEntryId, firstKeptEntryIndex, retainedTail, systemMessage }: Row): Body[] {
    const { lines, losses } = this.log;
    const summary = { type: 'summary', parts: partsOf(text) } as const;
    const head = isRow(systemMessage) ? [(this.#head = new Head()).patch(systemMessage)] : [];
    if (Array.isArray(retainedTail)) {
      const tail = list(retainedTail).flatMap((message) => bodiesOf(row(message), undefined, losses));
      const entries = [summary, ...tail.filter((body) => 'parts' in body)];
      return [...head, { type: 'rewrite', entries, isCompaction: true }];
    }
    // Version 1 counts lines, the header among them.
    const keptFrom = (this.#lines.get(string(firstKeptEntryId)) ?? lines[(whole(firstKeptEntryIndex) ?? 0) - 1])?.id;
    return [...head, { type: 'compaction', summary, keptFrom }];
  }

  #edit({ targetId, replacement }: Row, line: Line): readonly Body[] {
    const target = this.#lines.get(string(targetId));
    if (target?.id === undefined || !isSent(target)) return NO_BODIES;
    const before = this.#edits && this.#edits.line.id === line.parent ? this.#edits : undefined;
    const { changes } = (this.#edits = { line, changes: before?.changes ?? new Map() });
    changes.set(target.id, isRow(replacement) ? partsOf(replacement.content) : undefined);
    return before ? NO_BODIES : [{ type: 'edit', changes, mark: 'prune' }];
  }

  /** Gives a name to each subagent that a result holds, and keeps its messages as a log of its own. */
  #addSubagents(result: Row, depth = 0): string[] | undefined {
    return runsIn(result)?.map((messages, run) => {
      const name = `${string(result.toolCallId)} ${time(result.timestamp)} ${run}`;
      const agent = Object.assign(new LineLog(this.#path, undefined), { isSubagent: true, callNames: [name] });
      agent.isOriginal = this.log.isOriginal;
      this.#subagents.push(agent);
      agent.lines = messages.map(row).map((message, index): Line => {
        const key = `${name} ${index}`;
        const agents = depth < DEEPEST ? this.#addSubagents(message, depth + 1) : undefined;
        const startMs = time(message.timestamp);
        const timeMs = message.role === 'assistant' && startMs ? startMs + (whole(message.durationMs) ?? 0) : startMs;
        return { key, timeMs, bodies: bodiesOf(message, undefined, agent.losses, agents) };
      });
      agent.startMs = agent.lines[0]?.timeMs;
      return name;
    });
  }
}
