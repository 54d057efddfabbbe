import { argumentsText } from '#session/arguments.ts';
import type { Notice } from '#session/notices.ts';
import { textOf } from '#session/parts.ts';
import type { Draft, Part, PermissionState, TurnEnd } from '#session/types.ts';
import type { RowSink } from '../../reader.ts';
import { firstText, partsOf } from '../common/content.ts';
import type { Log } from '../common/families.ts';
import { isRow, list, row, string, time, whole, type Row } from '../common/json.ts';
import { Losses } from '../common/losses.ts';
import { readItem, type Item } from '../common/responses.ts';
import { Sequence } from '../common/sequence.ts';
import type { Entry, Stamp } from './entries.ts';
import { ranEntry, spawnedEntry } from './outcomes.ts';
import { labelsOf, Prompts } from './prompts.ts';
import { Replies } from './replies.ts';

/** Before 0.34 or so, the header and the items were written bare, with no `payload` around them. */
export const isBareHeader = (line: Row): boolean =>
  !('type' in line) && 'instructions' in line && string(line.id) !== undefined && time(line.timestamp) !== undefined;

/** A policy is a name, or an object that holds its name or is keyed by it. */
const nameOf = (policy: unknown): string | undefined =>
  string(policy) ?? string(row(policy).type ?? row(policy).mode) ?? Object.keys(row(policy))[0];

/** Lines of one millisecond are common, so the cheap fields are compared first. */
function isRepeat(line: Row, previous: Row): boolean {
  if (line.timestamp === undefined || line.timestamp !== previous.timestamp) return false;
  const [a, b] = [row(line.payload), row(previous.payload)];
  const isAlike = a.type === b.type && a.call_id === b.call_id && a.role === b.role;
  return isAlike && argumentsText(line) === argumentsText(previous);
}

/** One rollout, reduced line by line to the entries that a session needs. */
export class Rollout implements Log, RowSink {
  readonly losses = new Losses();
  readonly paths: string[];
  readonly entries: Entry[] = [];
  readonly permission: Draft<PermissionState> = {};
  id: string | undefined;
  parentId: string | undefined;
  isSubagent = false;
  /** Its headers say that it begins with a copy of another rollout's lines. */
  hasCopy = false;
  startMs: number | undefined;
  /** The ordinal at which a subagent's own work starts. */
  ownFrom: number | undefined;
  /** A fork that copies no lines names the part of another rollout that comes before its own. */
  base: { readonly id: string | undefined; readonly until: number } | undefined;
  agentPath: string | undefined;
  instructions: readonly Part[] = [];
  provider: string | undefined;
  title: string | undefined;
  project: string | undefined;
  lines = 0;

  readonly #replies = new Replies(this.entries, this.losses);
  readonly #prompts = new Prompts(this.entries);
  readonly #sequence = new Sequence(this.losses);
  #isInTask = false;
  /** The ids in its own header and in those that it copied. */
  readonly #headers = new Set<string | undefined>();
  /** Kept only where there are no ordinals to show that a line is lost. */
  readonly #callIds = new Set<string>();
  #previous: Row = {};
  #firstMs: number | undefined;

  constructor(path: string) {
    this.paths = [path];
  }

  /** Whether a line is the header of another file. One that a fork copied or a resume repeated is no older. */
  endsBefore(line: Row): boolean {
    if ((line.type !== 'session_meta' && !isBareHeader(line)) || !this.entries.length) return false;
    const id = string(row(line.payload ?? line).id);
    const isKnown = this.#headers.has(id) || id === this.parentId;
    const sinceFirstMs = (time(line.timestamp) ?? Infinity) - (this.#firstMs ?? 0);
    // A whole copy can be written within a millisecond, so the same time shows only a second copy of this very file.
    return !isKnown || sinceFirstMs < 0 || (sinceFirstMs === 0 && id === this.id);
  }

  row(line: unknown): void {
    if (!isRow(line)) return this.losses.count('rows-malformed');
    const stamp = { timeMs: time(line.timestamp), ordinal: whole(line.ordinal) };
    if (stamp.ordinal !== undefined) {
      if (!this.#sequence.accept(stamp.ordinal, stamp.timeMs, 1, this.#sequence.next === 0)) return;
    } else if (isRepeat(line, this.#previous)) return;
    else if (this.#sequence.next > 0) this.#sequence.next++;
    this.#previous = line;
    this.lines++;
    this.#firstMs ??= stamp.timeMs;
    this.startMs ??= stamp.timeMs;
    if (isBareHeader(line)) return this.#header(line);
    const isKnown = this.#read(line.type, row(line.payload), stamp, isRow(line.payload));
    if (!isKnown && !('payload' in line) && !('record_type' in line)) this.#item(line, stamp);
    else if (typeof line.type !== 'string' && 'payload' in line) this.losses.count('rows-malformed');
  }

  close(notices: readonly Notice[]): void {
    this.#prompts.close();
    this.#callIds.clear();
    this.#previous = {};
    this.losses.add(this.id === undefined ? [{ code: 'header-missing' }, ...notices] : notices);
  }

  #read(type: unknown, payload: Row, stamp: Stamp, hasPayload: boolean): boolean {
    if (type === 'response_item') this.#item(payload, stamp);
    else if (type === 'event_msg') this.#event(payload, stamp);
    else if (type === 'token_usage_record') this.#replies.record(payload, stamp);
    else if (type === 'turn_context') this.#context(payload, stamp);
    else if (type === 'session_meta') this.#header(payload);
    else if (type === 'compacted') this.#compacted(payload, stamp);
    else return false;
    if (!hasPayload && type !== 'response_item') this.losses.count('rows-malformed');
    return true;
  }

  #header(meta: Row): void {
    const id = string(meta.id);
    const isFirst = this.#headers.size === 0;
    this.#headers.add(id);
    // A second header is the parent's, copied with its lines.
    if (!isFirst) {
      if (id === this.id) return;
      this.parentId ??= id;
      this.hasCopy = true;
      return;
    }
    const { subagent } = row(meta.source);
    const spawner = string(meta.parent_thread_id ?? row(row(subagent).thread_spawn).parent_thread_id);
    this.id = id;
    this.isSubagent = spawner !== undefined || (subagent ?? undefined) !== undefined;
    this.parentId = spawner ?? string(meta.forked_from_id);
    this.hasCopy = string(meta.forked_from_id) !== undefined;
    this.startMs = time(meta.timestamp) ?? this.startMs;
    this.ownFrom = whole(meta.subagent_history_start_ordinal);
    this.agentPath = string(meta.agent_path);
    this.instructions = partsOf(meta.base_instructions);
    this.provider = string(meta.model_provider);
    this.project = string(meta.cwd);
    if (!isRow(meta.history_base)) return;
    const { thread_id, end_ordinal_exclusive } = meta.history_base;
    this.base = { id: string(thread_id), until: whole(end_ordinal_exclusive) ?? Infinity };
    this.#replies.startsFromParent = true;
  }

  #context(context: Row, { timeMs }: Stamp): void {
    const { permission } = this;
    this.project ??= string(context.cwd);
    permission.approvalPolicy = nameOf(context.approval_policy) ?? permission.approvalPolicy;
    permission.sandbox = nameOf(context.sandbox_policy) ?? permission.sandbox;
    this.#replies.model = string(context.model) ?? this.#replies.model;
    // Old versions write one before each request.
    this.#replies.input(timeMs, false);
  }

  /** Only the base instructions head a request. Other developer messages are context in its history. */
  #itemOf(payload: Row): Item | undefined {
    const item = readItem(payload);
    if (item === 'malformed') {
      this.losses.count('rows-malformed');
      return undefined;
    }
    if (item?.type !== 'system') return item;
    const isBase = labelsOf(payload)?.includes('model.base_instructions');
    return isBase || firstText(item.parts) === firstText(this.instructions) ? item : { ...item, type: 'injected' };
  }

  #item(payload: Row, stamp: Stamp): void {
    const item = this.#itemOf(payload);
    if (!item) return;
    if (stamp.ordinal === undefined) this.#checkPair(item, string(payload.call_id));
    if (item.type === 'model') {
      this.#prompts.reset();
      return this.#replies.item(item, stamp);
    }
    this.#replies.input(stamp.timeMs, item.type === 'result');
    if (item.type !== 'user') this.entries.push({ type: 'input', timeMs: stamp.timeMs, ordinal: stamp.ordinal, item });
    else this.#prompts.item(item.parts, labelsOf(payload), stamp);
  }

  /** A result whose call is not in the file shows that a line is lost. */
  #checkPair({ type }: Item, callId: string | undefined): void {
    if (callId === undefined) return;
    if (type === 'result' && !this.#callIds.has(callId) && !this.base) this.losses.count('rows-missing');
    this.#callIds.add(callId);
  }

  #compacted(payload: Row, stamp: Stamp): void {
    const summary = string(payload.message) ?? '';
    const items = payload.replacement_history;
    const history = Array.isArray(items) ? items.flatMap((item) => this.#itemOf(row(item)) ?? []) : undefined;
    this.#replies.compacted(string(payload.compaction_response_id), summary);
    this.entries.push({ type: 'compaction', ...stamp, summary, history });
  }

  #event(event: Row, stamp: Stamp): void {
    switch (event.type) {
      case 'token_count':
        this.#replies.count(event.info, stamp);
        return this.#replies.limits(row(event.rate_limits));
      case 'item_completed':
        return this.#completed(event, stamp);
      case 'collab_agent_spawn_end':
        return this.#completed({ item: event }, stamp);
      case 'user_message':
        return this.#prompt('user_message', string(event.message) ?? '', stamp);
      case 'task_started':
      case 'turn_started':
        this.#replies.endTurn();
        this.#replies.mayLead = false;
        this.#replies.contextWindow = whole(event.model_context_window) || this.#replies.contextWindow;
        this.#isInTask = true;
        this.entries.push({ type: 'task-start', ...stamp });
        return;
      case 'task_complete':
      case 'turn_complete':
        return this.#endTask(event.error ? 'error' : 'completed', stamp);
      case 'turn_aborted':
        return this.#endTask('aborted', stamp);
      case 'thread_rolled_back':
        if (whole(event.num_turns) === undefined) this.losses.count('rows-malformed');
        this.entries.push({ type: 'rollback', ...stamp, turns: whole(event.num_turns) ?? 0 });
        return;
      case 'thread_name_updated':
        this.title = string(event.thread_name);
    }
  }

  #completed(event: Row, stamp: Stamp): void {
    const item = row(event.item);
    if (item.type === 'UserMessage') return this.#prompt('item', textOf(partsOf(list(item.content))), stamp);
    const entry = spawnedEntry(item, stamp) ?? ranEntry(event, stamp);
    if (entry) this.entries.push(entry);
  }

  #prompt(event: string, text: string, stamp: Stamp): void {
    if (!this.#isInTask) this.#replies.endTurn();
    this.#prompts.event(event, text, stamp);
  }

  #endTask(end: TurnEnd, stamp: Stamp): void {
    this.#replies.endTurn();
    this.#isInTask = false;
    this.#prompts.reset();
    this.entries.push({ type: 'task-end', ...stamp, end });
  }
}
