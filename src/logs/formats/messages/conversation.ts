import type { Part } from '#session/types.ts';
import { isContent, partsOf, resultsIn, toolParts, type Result } from '../common/content.ts';
import { isRow, list, row, string, type Row } from '../common/json.ts';
import { Losses } from '../common/losses.ts';
import { passesOf } from '../common/passes.ts';
import { readItem } from '../common/responses.ts';
import { callPart } from '../common/tool-kinds.ts';
import { readUsage } from '../common/usage.ts';
import type { Billing, Entry } from './entry.ts';
import { pairWrittenCalls } from './written-calls.ts';

export interface Conversation {
  readonly system: readonly Part[];
  readonly tools: readonly Part[];
  readonly entries: readonly Entry[];
  /** In the Responses dialect a run of model items is one reply. Elsewhere each assistant message is. */
  readonly joinsRuns: boolean;
  readonly model: string | undefined;
  readonly continuesAnother: boolean;
  /** A request as it was sent, and not an example in a data set, whose lines have nothing to do with each other. */
  readonly wasSent: boolean;
  /** How many of the entries the request carried. The rest are its saved response. */
  readonly sentLength: number;
  readonly losses: Losses;
  /** The files that hold it, or a copy of it. */
  readonly paths: Set<string>;
}

const NO_RESULTS: readonly Result[] = [];
const ROLES = new Set<unknown>(['system', 'developer', 'user', 'assistant', 'tool', 'function']);
const ITEM_TYPE = /^(?:reasoning|\w+_call|\w+_call_output)$/;

const isItem = (entry: Row): boolean => ITEM_TYPE.test(string(entry.type) ?? '');

/** A list of people with a `role` is not a conversation. */
export const isEntry = (entry: Row): boolean =>
  ROLES.has(entry.role) ? isContent(entry.content) || 'tool_calls' in entry || 'function_call' in entry : isItem(entry);

const isResponsesEntry = (entry: Row): boolean =>
  isItem(entry) || list(entry.content).some((part) => /^(?:in|out)put_text$/.test(string(row(part).type) ?? ''));

const bodyOf = (document: Row): Row =>
  isRow(document.request) ? row(document.request.body ?? document.request) : document;

/** The array of a request body, or the value itself if it is one. */
export function arrayIn(value: unknown): readonly unknown[] {
  if (Array.isArray(value)) return value;
  const body = bodyOf(row(value));
  if (typeof body.input !== 'string') return list(body.messages ?? body.input);
  // Many data sets have an `input` column, so a string needs another sign of a request.
  const isRequest =
    'previous_response_id' in body || (string(body.model)?.includes('embed') === false && !('output' in body));
  return isRequest ? [{ role: 'user', content: body.input }] : [];
}

function billingOf({ usage: value, model: name }: Row, losses: Losses): Billing {
  const model = string(name);
  const details = row(value).prompt_tokens_details ?? row(value).input_tokens_details;
  if (!isRow(details) && !('prompt_tokens' in row(value))) return { model, ...passesOf(value, losses) };
  const counts = readUsage(value, losses, (usage) => ({
    input: usage.prompt_tokens ?? usage.input_tokens,
    cacheRead: row(details).cached_tokens ?? usage.prompt_cache_hit_tokens,
    cacheWrite: row(details).cache_write_tokens ?? usage.cache_write_tokens,
    output: usage.completion_tokens ?? usage.output_tokens,
    isInclusive: true,
  }));
  return { model, usage: counts };
}

/** The older shape of call has no id, and its result names the function. */
function replyParts(message: Row): Part[] {
  const thinking = string(message.reasoning_content ?? message.reasoning);
  const calls = [
    ...list(message.tool_calls),
    ...(isRow(message.function_call) ? [{ function: message.function_call }] : []),
  ];
  return [
    ...(thinking ? [{ type: 'thinking', text: thinking } as const] : []),
    ...partsOf(message.content ?? message.refusal),
    ...calls.map(row).map((call) => {
      const tool = row(call.function ?? call.custom);
      return callPart(call.id ?? tool.name, tool.name, tool.arguments ?? tool.input);
    }),
  ];
}

function entryOf(message: Row, losses: Losses): Entry {
  const entry = (role: Entry['role'], parts: readonly Part[], results = NO_RESULTS, hasErrorFlag = false): Entry => ({
    role,
    parts,
    results,
    hasErrorFlag,
  });
  if (message.role === 'assistant') {
    const reply = entry('model', replyParts(message), resultsIn(message.content), true);
    if (message.usage) reply.billing = billingOf(message, losses);
    return reply;
  }
  if (message.role === 'tool' || message.role === 'function') {
    const id = string(message.tool_call_id ?? message.name) ?? '';
    return entry('user', [], [{ id, parts: partsOf(message.content), isError: false }]);
  }
  const item = readItem(message);
  if (item === 'malformed' || !item) {
    if (item || 'role' in message) losses.count('rows-malformed');
    return entry('skipped', []);
  }
  if (item.type === 'result') return entry('user', [], [{ id: item.id, parts: item.parts, isError: false }]);
  if (item.type === 'model') return entry('model', item.parts, item.result && [item.result], true);
  return entry(item.type, item.parts, resultsIn(message.content), true);
}

/** The entries of a response that was saved with its request. */
function answerIn(response: Row): readonly unknown[] {
  if (Array.isArray(response.output)) return response.output;
  const message = row(row(list(response.choices)[0]).message ?? response);
  return message.role === 'assistant' ? [{ ...message, usage: undefined }] : [];
}

export function conversationOf(value: unknown, paths: readonly string[] = []): Conversation {
  const document = row(value);
  const losses = new Losses();
  const body = bodyOf(document);
  const response = isRow(document.response) ? row(document.response.body ?? document.response) : document;
  const sent = arrayIn(value);
  const rows = [...sent, ...answerIn(response)].map(row);
  const entries = rows.map((message) => entryOf(message, losses));
  pairWrittenCalls(entries);
  const last = entries.at(-1);
  if (last?.role === 'model' && response.usage) last.billing = billingOf(response, losses);
  return {
    system: partsOf(body.system ?? body.instructions),
    tools: toolParts(body.tools ?? body.functions),
    entries,
    joinsRuns: 'input' in body || rows.some(isResponsesEntry),
    model: string(body.model),
    continuesAnother:
      Boolean(body.previous_response_id ?? body.conversation) || rows.some(({ type }) => type === 'item_reference'),
    wasSent: body !== document || response !== document || 'model' in body,
    sentLength: sent.length,
    losses,
    paths: new Set(paths),
  };
}
