import { at } from '#session/lookup.ts';
import { carriedBy } from '#session/spans.ts';
import type { MessageId, Recording } from '#session/types.ts';
import { toWire } from '#session/wire.ts';
import { asReminder, messageText, type ExportedFile } from './events.ts';

function entryOf(recording: Recording, id: MessageId): unknown {
  const { kind } = at(recording.session.messages, id);
  const isFromHarness = kind === 'injected' || kind === 'summary';
  return isFromHarness ? { role: 'user', content: asReminder(messageText(recording, id)) } : toWire(recording, id);
}

/** The last request as a chat-completions body, with its reply added. What a compaction dropped is not in it. */
export function exportMessages(recording: Recording): ExportedFile[] {
  const { threads, messages } = recording.session;
  const [main] = threads;
  const last = main.requests.at(-1);
  const carried = carriedBy(main, main.requests.length - 1).map((span) => span.message);
  const results = at(messages, last?.reply ?? 0).calls?.flatMap(
    (call) => at(recording.session.calls, call).result ?? [],
  );
  const ids = last ? [...carried, last.reply, ...(results ?? [])] : [];
  const tools = ids.find((id) => at(messages, id).kind === 'tools');
  const body = {
    model: last?.model,
    messages: ids.filter((id) => id !== tools).map((id) => entryOf(recording, id)),
    tools: tools === undefined ? undefined : toWire(recording, tools),
  };
  return [{ path: 'messages.json', text: `${JSON.stringify(body, undefined, 2)}\n` }];
}
