import { textOf } from '#session/parts.ts';
import type { Approval, CallOutcome, Part } from '#session/types.ts';
import { firstText, partsOf } from '../common/content.ts';
import { argumentsOf, list, row, string, time, whole, type Row } from '../common/json.ts';
import { callPart } from '../common/tool-kinds.ts';
import type { Entry, Stamp } from './entries.ts';

const HEADER_LENGTH = 400;
const FAILED =
  /^(?:Script failed|apply_patch verification failed|failed to parse function arguments|unsupported (?:custom tool )?call|failed in sandbox|execution error)/;
const DENIED =
  /^(?:Script failed\n[^]*\nScript error:\n)?(?:patch rejected|exec command rejected|approval request failed)/;
const EXIT_LINE = /^(?:Process exited with code|Exit code:) (-?\d+)/m;
const EXIT_FIELD = /"metadata":\s*\{[^{}]*"exit_code":\s*(-?\d+)[^{}]*\}\s*\}\s*$/;

/** A result has no error flag. Only what Codex wrote around the output counts, since the output can say anything. */
export function verdictOf(parts: readonly Part[]): { outcome: CallOutcome; approval?: Approval } {
  const text = firstText(parts);
  const start = (text.startsWith('Script failed') ? textOf(parts) : text).slice(0, HEADER_LENGTH);
  const denial = DENIED.exec(start)?.[0];
  if (denial?.endsWith('approval request failed')) return { outcome: 'denied', approval: 'unavailable' };
  if (denial) return { outcome: 'denied', approval: /rejected by user$/m.test(start) ? 'rejected' : undefined };
  const [header = ''] = start.split(/^Output:/m, 1);
  const code = text.startsWith('{') ? EXIT_FIELD.exec(text.slice(-HEADER_LENGTH))?.[1] : EXIT_LINE.exec(header)?.[1];
  return { outcome: FAILED.test(start) || Number(code ?? 0) !== 0 ? 'error' : 'ok' };
}

/** `spawn_agent` answers in JSON. Prose is a failure, or what the new agent finds there in its copy of the history. */
export function receiptIn(parts: readonly Part[]): Row | undefined {
  const receipt = argumentsOf(firstText(parts));
  return Object.keys(receipt).length ? receipt : undefined;
}

/** From an event, or the item of an `item_completed`, if it says that an agent started. */
export function spawnedEntry(said: Row, stamp: Stamp): Entry | undefined {
  const callId = string(said.call_id ?? said.id) ?? '';
  const threadId =
    string(said.new_thread_id) ??
    (said.kind === 'started' ? string(said.agent_thread_id) : undefined) ??
    (said.tool === 'spawn_agent' ? string(list(said.receiver_thread_ids)[0]) : undefined);
  return threadId === undefined ? undefined : { type: 'spawned', ...stamp, callId, threadId };
}

function callOf(item: Row) {
  if (item.type === 'CommandExecution') return callPart(item.id, 'exec_command', { command: item.command });
  if (item.type === 'FileChange') return callPart(item.id, 'apply_patch', { changes: item.changes });
  return item.type === 'McpToolCall' ? callPart(item.id, item.tool, item.arguments) : undefined;
}

/** From an `item_completed` event, if it is about a tool. */
export function ranEntry(event: Row, { timeMs, ordinal }: Stamp): Entry | undefined {
  const item = row(event.item);
  const call = callOf(item);
  if (!call) return undefined;
  const hasFailed = item.status === 'failed' || (typeof item.exit_code === 'number' && whole(item.exit_code) !== 0);
  const output = string(item.aggregated_output) ?? [item.stdout, item.stderr, ...list(row(item.result).content)];
  const outcome = item.status === 'declined' ? 'denied' : hasFailed ? 'error' : 'ok';
  return { type: 'ran', timeMs, ordinal, call, parts: partsOf(output), outcome, startMs: time(event.started_at_ms) };
}
