import { callPartsOf } from '#session/parts.ts';
import type { Approval, CallPart, Exchange, Part } from '#session/types.ts';
import { inputOf } from '#session/usage.ts';
import { geminiParts, geminiUsage, isSnapshot, resultsOf, verdictOf, type CountNames } from '../common/gemini.ts';
import { argumentsOf, list, row, string, time, whole, type Row } from '../common/json.ts';
import { LineLog, NO_BODIES, type Body, type Line, type Said } from '../common/lines/types.ts';
import { startsAgents } from '../common/spawns.ts';
import { exchangeOf, senderOf } from './telemetry.ts';

const COUNTS: CountNames = {
  input: 'promptTokenCount',
  cached: 'cachedContentTokenCount',
  output: 'candidatesTokenCount',
  thoughts: 'thoughtsTokenCount',
  tool: 'toolUsePromptTokenCount',
  total: 'totalTokenCount',
};
const COMPRESSED = 1;
const APPROVALS = new Map<unknown, Approval>([
  ['accept', 'allowed'],
  ['modify', 'allowed'],
  ['reject', 'rejected'],
]);
const WAKE_UPS = new Set<unknown>(['notification', 'cron', 'goal_runtime']);
/** These hold a message that the model is never sent. */
const UNSENT = new Set<unknown>(['realtime_message', 'code_mode_tool_result']);

/** A history as the API takes it. */
function entriesOf(contents: unknown): Said[] {
  return list(contents).flatMap((content): Said[] => {
    const { role, parts } = row(content);
    const results = resultsOf(parts);
    return results.length ? results : [{ type: role === 'model' ? 'reply' : 'injected', parts: geminiParts(parts) }];
  });
}

/** What the parent's telemetry holds of a subagent. */
export interface Echo {
  readonly callId: string | undefined;
  readonly lines: Line[];
}

/** One conversation in one file: a session's, or a subagent's. */
export class Chat extends LineLog {
  agentId: string | undefined;
  /** The model that a subagent ran on, from its `.meta.json`. */
  model: string | undefined;
  readonly echoes = new Map<string, Echo>();

  readonly #uuids = new Set<string>();
  readonly #approvals = new Map<unknown, Approval>();
  /** Telemetry of requests whose reply has not been logged yet. */
  #announced: { readonly line: Line; readonly exchange: Exchange; readonly isMain: boolean }[] = [];
  /** The parts of the latest reply, until anything else is said. */
  #reply: Part[] | undefined;
  /** That reply's input, if its telemetry did not come before it. */
  #lastInput: number | undefined;
  /** Calls to subagents that no telemetry has been tied to. */
  #agentCalls: CallPart[] = [];

  add(record: Row): void {
    const id = string(record.uuid);
    if (id !== undefined && this.#uuids.size === this.#uuids.add(id).size) return;
    const timeMs = time(record.timestamp);
    const parent = record.parentUuid === null ? null : string(record.parentUuid);
    const line: Line = { id, parent, timeMs, bodies: NO_BODIES };
    this.startMs ??= timeMs;
    this.project ??= string(record.cwd);
    if (record.forkedFrom && !this.isSubagent) {
      this.parentId = string(row(record.forkedFrom).sessionId);
      this.forkedMs = Math.max(this.forkedMs ?? 0, (timeMs ?? 0) + 1);
    }
    line.bodies = this.#bodies(record, line);
    this.lines.push(line);
  }

  #bodies(record: Row, line: Line): readonly Body[] {
    const { type, subtype } = record;
    if (type === 'system') return this.#system(subtype, row(record.systemPayload), line);
    const isMessage = type === 'user' || type === 'assistant' || type === 'tool_result';
    const { parts } = row(record.message);
    if (isMessage ? !Array.isArray(parts) && !record.usageMetadata : !string(type)) this.losses.count('rows-malformed');
    if (!isMessage || UNSENT.has(subtype) || !(Array.isArray(parts) || record.usageMetadata)) return NO_BODIES;
    if (type === 'assistant') return this.#assistant(record);
    this.#reply = undefined;
    return this.#input(record, parts);
  }

  /** Older versions put tool results in `user` lines. */
  #input({ type, subtype, provenance, toolCallResult, executionContext }: Row, content: unknown): readonly Body[] {
    const results = resultsOf(content);
    const { status, callId } = row(toolCallResult);
    if (results.length) {
      return results.map((result) => {
        const verdict = verdictOf(result, results.length === 1 || result.callId === callId ? status : undefined);
        const approval = this.#approvals.get(result.callId) ?? verdict.approval;
        return { ...result, outcome: approval === 'rejected' ? 'denied' : verdict.outcome, approval };
      });
    }
    const parts = geminiParts(content);
    this.permission.preset = string(row(executionContext).approvalMode) ?? this.permission.preset;
    if (subtype === 'mid_turn_user_message') return [{ type: 'steering', parts }];
    if (WAKE_UPS.has(subtype) || provenance === 'mod_prompt') return [{ type: 'wake-up', parts }];
    return [{ type: type === 'user' && !string(subtype) ? 'prompt' : 'injected', parts }];
  }

  #assistant(record: Row): readonly Body[] {
    const parts = geminiParts(row(record.message).parts);
    if (record.clientInitiatedSkills) return [{ type: 'injected', parts }];
    const earlier = record.usageMetadata ? undefined : this.#reply;
    if (!earlier) this.#agentCalls = [];
    for (const call of callPartsOf(parts)) if (startsAgents(call.name)) this.#agentCalls.push(call);
    // A subagent's reply is a line for its text, with the usage, and one for each call.
    if (earlier) {
      for (const part of parts) earlier.push(part);
      return NO_BODIES;
    }
    const usage = geminiUsage(record.usageMetadata, COUNTS, this.losses);
    const announced = this.#takeAnnounced(inputOf(usage));
    const model = string(record.model) ?? announced?.model;
    const contextWindow = whole(record.contextWindowSize);
    const exchange = {
      ...announced,
      usage: inputOf(usage) ? usage : (announced?.usage ?? usage),
      model,
      contextWindow,
    };
    this.#reply = parts;
    this.#lastInput = announced ? undefined : inputOf(usage);
    return [{ type: 'reply', parts, exchange }];
  }

  /** The telemetry of the reply that has now come. It has the same usage, so it must not count as well. */
  #takeAnnounced(input: number | undefined): Exchange | undefined {
    const announced = this.#announced.splice(0);
    const found =
      announced.findLast(({ exchange }) => input !== undefined && inputOf(exchange.usage) === input) ??
      announced.findLast(({ isMain }) => isMain);
    if (found) found.line.bodies = NO_BODIES;
    return found?.exchange;
  }

  #system(subtype: unknown, payload: Row, line: Line): readonly Body[] {
    if (subtype === 'ui_telemetry') return this.#telemetry(row(payload.uiEvent), line);
    if (subtype === 'chat_compression') return this.#compression(payload);
    if (subtype === 'custom_title') this.title = string(payload.customTitle);
    if (subtype === 'turn_result' && payload.state === 'cancelled') return [{ type: 'end', ending: 'aborted' }];
    if (subtype !== 'agent_bootstrap') return NO_BODIES;
    return [{ type: 'rewrite', entries: entriesOf(payload.history), isCompaction: false }];
  }

  #compression({ info, compressedHistory, contextPrefixLength }: Row): readonly Body[] {
    if ((row(info).compressionStatus ?? COMPRESSED) !== COMPRESSED) return NO_BODIES;
    // An automatic summary can be asked for under the prompt's own id.
    const last = this.#announced.splice(0).at(-1);
    if (last?.isMain) last.line.bodies = [{ type: 'auxiliary', purpose: 'summary', exchange: last.exchange }];
    this.#reply = undefined;
    const entries = entriesOf(compressedHistory);
    const marked = entries.findIndex(({ parts }) => isSnapshot(parts));
    const index = marked < 0 ? (whole(contextPrefixLength) ?? 0) : marked;
    const summary = entries[index];
    if (summary) entries[index] = { type: 'summary', parts: summary.parts };
    return [{ type: 'rewrite', entries, isCompaction: true }];
  }

  #telemetry(event: Row, line: Line): readonly Body[] {
    const name = event['event.name'];
    const approval = name === 'qwen-code.tool_call' ? APPROVALS.get(event.decision) : undefined;
    if (approval) this.#approvals.set(event.call_id, approval);
    const hasFailed = name === 'qwen-code.api_error';
    if (!hasFailed && name !== 'qwen-code.api_response') return NO_BODIES;
    this.provider ??= string(event.auth_type);
    const exchange = exchangeOf(event, line.timeMs, this.losses);
    const sender = senderOf(event);
    if (sender.role === 'subagent') {
      const body: Body = hasFailed
        ? { type: 'failure', exchange }
        : { type: 'reply', parts: geminiParts(event.response_text), exchange };
      this.#echoOf(sender.agentId, event).lines.push({ id: line.id, timeMs: line.timeMs, bodies: [body] });
      return NO_BODIES;
    }
    // After a reply and before its results, a request under the prompt's id is a tool's or the client's own.
    const isMain = sender.role === 'main' && !this.#reply;
    if (hasFailed) return isMain ? [{ type: 'failure', exchange, ending: 'error' }] : NO_BODIES;
    if (this.#reply && this.#lastInput && this.#lastInput === inputOf(exchange.usage)) return NO_BODIES;
    this.#announced.push({ line, exchange, isMain });
    // If no reply follows, it was paid for and thrown away.
    if (isMain) return [{ type: 'failure', exchange }];
    return [{ type: 'auxiliary', purpose: sender.role === 'auxiliary' ? sender.purpose : 'other', exchange }];
  }

  /** An agent's id ends with that of its call. In older versions the order of the calls has to do. */
  #echoOf(agentId: string, { subagent_task_name: task }: Row): Echo {
    const known = this.echoes.get(agentId);
    if (known) return known;
    const calls = this.#agentCalls;
    const byId = calls.findIndex(({ id }) => agentId.endsWith(`-${id}`));
    const index = byId < 0 ? calls.findIndex((call) => argumentsOf(call.arguments).description === task) : byId;
    const echo = { callId: calls.splice(Math.max(0, index), 1)[0]?.id, lines: [] };
    this.echoes.set(agentId, echo);
    return echo;
  }
}
