import { sum } from '#session/lookup.ts';
import type { Notice } from '#session/notices.ts';
import type { AuxiliaryPurpose, Draft, PermissionState } from '#session/types.ts';
import type { RowSink } from '../../reader.ts';
import { addTitle } from '../../titles.ts';
import { partsOf, toolParts } from '../common/content.ts';
import type { Log } from '../common/families.ts';
import { isRow, list, row, string, time, whole, type Row } from '../common/json.ts';
import { Losses } from '../common/losses.ts';
import { replyLineOf, lineOf, type Line, type RequestHead } from './lines.ts';

/** The lines of one conversation in one file: the main one, or a subagent's. */
export class Transcript implements Log {
  readonly isSubagent: boolean;
  readonly losses = new Losses();
  readonly paths: string[];
  lines: Line[] = [];
  id: string | undefined;
  parentId: string | undefined;
  /** The session id on a subagent's last line. A warm-up starts under one that a resume then discards. */
  lastParentId: string | undefined;
  startMs: number | undefined;
  /** The time of the file's first row. A fork's copied lines are older than that. */
  openedMs: number | undefined;
  /** The file holds lines that say they are from another session. */
  isFork = false;
  /** The session ids that its earlier lines have, from before a resume. */
  readonly formerIds: string[] = [];
  agentId: string | undefined;
  /** The `tool_use` that started a subagent. */
  callId: string | undefined;
  /** Set for an auxiliary conversation. */
  purpose: AuxiliaryPurpose | undefined;
  /** The lines are the partial copy that the parent's `progress` lines hold. */
  isEcho = false;
  title: string | undefined;
  project: string | undefined;
  readonly permission: Draft<PermissionState> = {};
  provider: string | undefined;
  /** The client's own total of input tokens. */
  ownTotal: number | undefined;

  readonly #uuids = new Set<string>();

  constructor(path: string, isSubagent: boolean) {
    this.paths = [path];
    this.isSubagent = isSubagent;
  }

  /** A file can repeat its own lines, under the same uuids. */
  add(line: Line): void {
    const { uuid } = line;
    if (uuid !== undefined && this.#uuids.size === this.#uuids.add(uuid).size) return;
    this.startMs ??= line.timeMs;
    this.lines.push(line);
  }

  /** No more lines will be added. */
  close(): void {
    this.#uuids.clear();
  }
}

/** What the files of one drop add to. */
export interface Collected {
  readonly transcripts: Transcript[];
  /** By the last line that they cover. It can be in another file. */
  readonly titles: Map<string, string>;
  /** From `.meta.json` files: the call that started each agent. */
  readonly agentCalls: Map<string, string>;
}

export const isAgentMeta = (value: Row): boolean => typeof value.agentType === 'string' && !('type' in value);

const inputIn = (usage: Row): number =>
  sum([usage.inputTokens, usage.cacheReadInputTokens, usage.cacheCreationInputTokens], (count) => whole(count) ?? 0);

/** Sorts the rows of one file into its conversations. */
export class TranscriptFile implements RowSink {
  readonly #path: string;
  readonly #collected: Collected;
  /** By hash. Each file holds the ones that it uses. */
  readonly #shapes: Map<unknown, RequestHead>;
  readonly #main: Transcript;
  readonly #agents = new Map<string, Transcript>();
  /** Lines with no agent id of their own are told apart by their chain of parents. */
  readonly #byLine = new Map<unknown, Transcript>();
  /** `api-request` lines do not say whose they are, so they go with the line before. */
  #current: Transcript;
  #modelCall: Row = {};
  #hasCustomTitle = false;

  constructor(path: string, collected: Collected, shapes: Map<unknown, RequestHead>) {
    this.#path = path;
    this.#collected = collected;
    this.#shapes = shapes;
    this.#main = this.#current = new Transcript(path, false);
  }

  row(value: unknown): void {
    if (!isRow(value)) return this.#main.losses.count('rows-malformed');
    this.#main.openedMs ??= time(value.timestamp);
    if (value.type === 'user' || value.type === 'assistant' || string(value.uuid)) this.#line(value);
    else this.#bookkeeping(value);
  }

  close(notices: readonly Notice[]): void {
    const main = this.#main;
    const agents = [...this.#agents.values()];
    for (const transcript of [main, ...agents]) transcript.close();
    const hasMain = main.lines.some((line) => line.body.type !== 'attempt') || !agents.length;
    const owner = hasMain ? main : agents[0];
    owner?.losses.add(hasMain ? notices : [...notices, ...main.losses.notices]);
    if (hasMain && (main.lines.length || main.losses.notices.length)) this.#collected.transcripts.push(main);
    for (const agent of agents) {
      // An inline subagent belongs to this file's session, even where a resume copied it from an older one.
      if (hasMain) agent.parentId = main.id ??= `file ${this.#path}`;
      agent.id = `${agent.parentId} ${agent.id}`;
      this.#collected.transcripts.push(agent);
    }
  }

  #line(value: Row): void {
    if (value.isSidechain === true) return this.#sideLine(value);
    const main = (this.#current = this.#main);
    const sessionId = string(value.sessionId) ?? main.id;
    if (main.id !== undefined && main.id !== sessionId) main.formerIds.push(main.id);
    main.isFork ||= 'forkedFrom' in value || main.formerIds.length > 0;
    main.id = sessionId;
    main.project ??= string(value.cwd);
    main.permission.preset = string(value.permissionMode) ?? main.permission.preset;
    const line = lineOf(value, main.losses);
    const original = string(row(value.forkedFrom).messageUuid);
    main.add(original ? { ...line, original } : line);
    if (value.type === 'progress') this.#echo(value);
  }

  #sideLine(value: Row): void {
    const attachment = row(value.attachment);
    const agentId = string(value.agentId);
    const isModelCall = attachment.type === 'model_call';
    const isChained = agentId === undefined || agentId === 'model-calls';
    const startsChain = isModelCall ? 'sent' in attachment : value.parentUuid === null;
    // After a lost line, the chain most likely goes on where the file left off.
    const latest = this.#current.isSubagent ? this.#current : undefined;
    const chain = isChained && !startsChain ? (this.#byLine.get(value.parentUuid) ?? latest) : undefined;
    const agent = chain ?? this.#agent(isChained ? (string(value.uuid) ?? '') : agentId, agentId);
    agent.lastParentId = string(value.sessionId);
    agent.parentId ??= agent.lastParentId;
    agent.project ??= string(value.cwd);
    if (isChained) this.#byLine.set(value.uuid, agent);
    this.#current = agent;
    if (isModelCall) agent.purpose = attachment.source === 'compact' ? 'summary' : 'other';
    if (isModelCall && startsChain) this.#modelCall = { model: row(attachment.sent).model };

    const { losses } = this.#main;
    const came = isModelCall && isRow(attachment.came) ? attachment.came : undefined;
    // The answer's own line, where there is one, has the same usage.
    const isNew = came && !agent.lines.some((line) => line.body.type === 'block');
    agent.add(lineOf(value, losses, isNew ? replyLineOf({ ...this.#modelCall, ...came }, came, losses) : undefined));
  }

  #agent(key: string, agentId: string | undefined, isEcho = false): Transcript {
    const slot = isEcho ? `echo ${key}` : key;
    let agent = this.#agents.get(slot);
    if (!agent)
      this.#agents.set(slot, (agent = Object.assign(new Transcript(this.#path, true), { id: key, agentId, isEcho })));
    return agent;
  }

  #echo({ data, parentToolUseID }: Row): void {
    const { type, agentId, message } = row(data);
    const key = string(agentId) ?? string(parentToolUseID);
    if (type !== 'agent_progress' || !isRow(message) || key === undefined) return;
    const agent = this.#agent(key, string(agentId), true);
    agent.callId ??= string(parentToolUseID);
    // Only some of the subagent's lines are echoed, so their chain of parents has holes.
    agent.add({ ...lineOf(message, this.#main.losses), parent: undefined });
  }

  #bookkeeping(value: Row): void {
    const main = this.#main;
    switch (value.type) {
      case 'api-request':
        return this.#attempt(value);
      case 'api-request-shape': {
        const { system, tools } = row(value.shape);
        if (this.#shapes.has(value.shapeHash)) return;
        this.#shapes.set(value.shapeHash, { system: partsOf(system), tools: toolParts(tools) });
        return;
      }
      case 'api-request-route':
        main.provider = string(value.provider);
        return;
      case 'permission-mode':
        main.permission.preset = string(value.permissionMode);
        return;
      case 'cost-state':
        main.ownTotal = sum(Object.values(row(value.modelUsage)), (usage) => inputIn(row(usage)));
        return;
      default:
        return this.#label(value);
    }
  }

  #label(value: Row): void {
    const main = this.#main;
    const collected = this.#collected;
    const leaf = string(value.leafUuid);
    const summary = string(value.summary);
    if (value.type === 'summary' && leaf && summary) addTitle(collected.titles, leaf, summary);
    else if (value.type === 'custom-title') {
      main.title = string(value.customTitle);
      this.#hasCustomTitle = true;
    } else if (value.type === 'ai-title' && !this.#hasCustomTitle) main.title = string(value.aiTitle);
    else if (isAgentMeta(value)) {
      // Only the file's name says which agent it describes. Without it, the other links still hold.
      const agentId = /agent-([^/]+)\.meta\.json$/.exec(this.#path)?.[1];
      const callId = string(value.toolUseId);
      if (agentId && callId) collected.agentCalls.set(agentId, callId);
    }
  }

  #attempt(value: Row): void {
    const keep = whole(value.keep);
    const body = {
      type: 'attempt',
      shape: this.#shapes.get(value.shapeHash),
      model: string(row(value.params).model),
      source: string(value.querySource),
      messagesSent: keep === undefined || !Array.isArray(value.tail) ? undefined : keep + list(value.tail).length,
    } as const;
    this.#current.add({ uuid: string(value.id), parent: undefined, timeMs: time(value.timestamp), body });
  }
}
