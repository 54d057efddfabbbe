import type { Exchange, Part, TurnEnd } from '#session/types.ts';
import { partsOf } from '../common/content.ts';
import { list, row, string, time, type Row } from '../common/json.ts';
import { usageOf } from './tokens.ts';
import { attachmentPart, modelName, replyParts, type Tool, type Export } from './export.ts';

const OUTCOMES = new Map<unknown, TurnEnd>([
  ['succeeded', 'completed'],
  ['failed', 'error'],
  ['interrupted', 'aborted'],
]);

const utf8 = new TextDecoder();

/** An attached text file is held in base64, and sent as text. */
function fileParts(file: Row): Part[] {
  if (!/^text\/|directory$/.test(string(file.mime) ?? '')) return [attachmentPart(file)];
  try {
    return partsOf(utf8.decode(Uint8Array.from(atob(string(file.data) ?? ''), (byte) => byte.charCodeAt(0))));
  } catch {
    // A sanitised export has a placeholder here.
    return partsOf(file.data);
  }
}

function toolOf({ id, name, state: value, time: times }: Row): Tool {
  const state = row(value);
  const { type, message } = row(state.error);
  const { created, ran, completed } = row(times);
  const content = list(state.content).map(row);
  return {
    id: string(id) ?? '',
    name: string(name) ?? '',
    state,
    result: [...partsOf(message), ...content.flatMap((part) => (part.mime ? attachmentPart(part) : partsOf(part)))],
    error: [message, type].map(string).join(' '),
    startMs: time(ran ?? created),
    endMs: time(completed),
  };
}

function exchangeOf({ losses }: Export, message: Row): Exchange {
  const { providerID, id } = row(message.model);
  const { created, streamed, completed } = row(message.time);
  const usage = usageOf(message.tokens, {}, losses);
  return { usage, model: modelName(providerID, id), startMs: time(created), endMs: time(streamed ?? completed) };
}

function addPrompt(log: Export, { text, files, skills }: Row): void {
  const attached = list(files).map(row).flatMap(fileParts);
  log.add({ type: 'prompt', parts: [...partsOf(text), ...attached.filter(({ type }) => type === 'image')] });
  const parts = [...attached.filter(({ type }) => type === 'text'), ...partsOf(list(skills))];
  log.add({ type: 'injected', parts });
}

function addReply(log: Export, message: Row): void {
  const content = list(message.content).map(row);
  const isAborted = /abort|interrupt/.test(string(row(message.error).type) ?? '');
  const tools = content.filter(({ type }) => type === 'tool').map(toolOf);
  // The turn can go on after any other error, and `idle` says how it ended.
  const ending = isAborted ? 'aborted' : message.finish === 'length' && !tools.length ? 'max-tokens' : undefined;
  log.request(replyParts(content), exchangeOf(log, message), Boolean(message.error), ending);
  for (const tool of tools) log.tool(tool);
}

function addCompaction(log: Export, message: Row): void {
  const { status, summary, recent, metadata } = message;
  const exchange = exchangeOf(log, message);
  const isDone = status === 'completed';
  if (exchange.usage || (isDone && exchange.model))
    log.add({ type: 'auxiliary', purpose: 'summary', exchange, reply: partsOf(summary) });
  // Before 2.1 the latest messages were kept as text within the summary.
  if (isDone) log.compaction(partsOf([summary, recent]), row(metadata).keepID);
}

/** Reads one of the flat messages of version 2. */
export function addMessage(log: Export, message: Row): void {
  switch (message.type) {
    case 'user':
      return addPrompt(log, message);
    case 'assistant':
      return addReply(log, message);
    case 'compaction':
      return addCompaction(log, message);
    case 'idle':
      return log.add({ type: 'end', ending: OUTCOMES.get(message.outcome) ?? 'interrupted' });
    case 'synthetic':
      return log.add({ type: 'wake-up', parts: partsOf(message.text) });
    case 'system':
    case 'skill':
      return log.add({ type: 'injected', parts: partsOf(message.text) });
    case 'shell':
      return log.add({ type: 'injected', parts: partsOf([message.command, row(message.output).output]) });
    default:
      // A request of a kind that we do not know is missing from the totals.
      if (message.tokens) log.losses.count('rows-malformed');
  }
}
