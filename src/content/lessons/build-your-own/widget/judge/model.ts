/** The workshop's model: a function of the request alone. It sees no file, no trial and no earlier request. */
import { fingerprint } from '#outline/fingerprint.ts';
import type { ModelRequest, RequestMessage } from '#scenario/provider/request.ts';
import { isRecord, parseJson } from '#session/json.ts';
import { sum } from '#session/lookup.ts';
import { fill, find, type Phrases } from './phrases.ts';
import type { Reply } from './trace.ts';

/** The tools that it knows how to use, with their parameters. They are lesson 1's. */
export const KNOWN_TOOLS = { read: ['file_path'], edit: ['file_path', 'old_string', 'new_string'] } as const;
export type KnownTool = keyof typeof KNOWN_TOOLS;

const REPAIR = ['budget.mjs', 'sum + item.unitPriceCents', 'sum + item.unitPriceCents * item.quantity'];
export const SUMMARY_WORDS = /summar|摘要|总结|總結|概括|撮要/i;
const FILE_NAME = /\w[\w-]{0,40}\.txt/g;

export const offers = ({ tools }: ModelRequest, tool: KnownTool): boolean =>
  tools.some(
    ({ name, parameters: { properties } }) =>
      name === tool && isRecord(properties) && KNOWN_TOOLS[tool].every((each) => each in properties),
  );

/** The API has no flag for a failed call, so a result has to say so itself. */
export const isError = (result: string): boolean => /^\W*error/i.test(result);

const firstLine = (text: string): string => text.trim().split('\n', 1)[0]?.slice(0, 200) ?? '';

/** What the user's message at `index` asks for. Undefined if that is unknown, or has been answered. */
function wishAt(messages: readonly RequestMessage[], index: number, { asks }: Phrases) {
  const text = messages[index]?.text.trim() ?? '';
  if (messages.slice(index + 1).some((each) => each.role === 'assistant' && !each.calls.length)) return undefined;
  return (Object.keys(asks) as (keyof typeof asks)[])
    .flatMap((kind) => {
      const found = find(asks[kind], text);
      return found ? [{ kind, ...found, endsMessage: found.end === text.length }] : [];
    })
    .sort((a, b) => b.end - a.end)[0];
}

/** The calls among some messages, each with its result. */
export function resultsIn(messages: readonly RequestMessage[]) {
  return messages
    .flatMap((message) => (message.role === 'assistant' ? message.calls : []))
    .map(({ id, name, arguments: given }) => ({
      id,
      name,
      file: Object(parseJson(given)).file_path as unknown,
      text: messages.find((each) => each.role === 'tool' && each.callId === id)?.text ?? '',
    }));
}

export function replyTo(request: ModelRequest, phrases: Phrases): Reply {
  const { messages, tools } = request;
  const { asks, says } = phrases;
  const whole = messages.map(({ text }) => text).join('\n');
  const hash = Number.parseInt(fingerprint(JSON.stringify(messages)), 36);
  const users = messages.flatMap(({ role }, index) => (role === 'user' ? [index] : []));
  const last = users.at(-1) ?? -1;
  const wish = wishAt(messages, last, phrases);
  const results = resultsIn(messages.slice(last + 1));
  const room = (find(asks.tellRoom, whole) ?? find(says.room, whole))?.values[0];

  const say = (phrase: string, ...values: (string | number)[]): Reply => ({ text: fill(phrase, ...values), calls: [] });
  const call = (name: string, ...all: string[]): Reply => ({
    text: '',
    calls: all.map((each, index) => ({ id: `call_${(hash + index).toString(36)}`, name, arguments: each })),
  });
  const use = (tool: KnownTool, ...all: object[]) =>
    offers(request, tool) ? call(tool, ...all.map((each) => JSON.stringify(each))) : say(says.noTool, tool);
  const read = (...files: string[]) => use('read', ...files.map((file_path) => ({ file_path })));
  const report = () => say(says.result, firstLine(results.at(-1)?.text ?? ''));

  /** Reads every file that the prompt or a result has named, and only then answers. */
  function follow(file: string, answer: () => Reply): Reply {
    const named = new Set([file, ...results.flatMap(({ text }) => text.match(FILE_NAME) ?? [])]);
    const unread = [...named].filter((name) => !results.some((each) => each.file === name));
    return unread.length ? read(...unread.slice(0, 8)) : answer();
  }

  /** It claims nothing that it has not read back. */
  function change([file_path = '', old_string = '', new_string = '']: readonly string[]): Reply {
    const [before, edit, after] = results;
    if (!before) return read(file_path);
    if (!before.text.includes(old_string)) return say(says.notFound, file_path, firstLine(before.text));
    if (!edit) return use('edit', { file_path, old_string, new_string });
    if (!after && !isError(edit.text)) return read(file_path);
    return say(after?.text.includes(new_string) ? says.changed : says.unchanged, file_path, firstLine(edit.text));
  }

  const orders = messages.filter(({ role }, index) => index === last || (role === 'system' && !tools.length));
  // A message that hands over an earlier summary also has the word in it.
  const isHandOver = tools.length > 0 && messages[last]?.text.includes(says.summary);
  if (!wish?.endsMessage && !isHandOver && orders.some(({ text }) => SUMMARY_WORDS.test(text))) {
    const open = wishAt(messages, users.at(-2) ?? -1, phrases);
    const kept = [says.summary, room && fill(says.room, room), open && fill(asks[open.kind], ...open.values)];
    return { text: kept.filter(Boolean).join(' '), calls: [], isSummary: true };
  }

  const [first = '', second = ''] = wish?.values ?? [];
  switch (wish?.kind) {
    case undefined:
      return say(says.idle);
    case 'add':
      return say(says.sum, first, second, Number(first) + Number(second));
    case 'tellRoom':
      return say(says.noted);
    case 'askRoom':
      return room ? say(says.room, room) : say(says.whichRoom);
    case 'suggest':
      return say(says.time, `${9 + (hash % 8)}:${15 * (1 + (hash % 3))}`);
    case 'askTime': {
      const own = messages.flatMap(({ role, text }) => (role === 'assistant' ? [text] : []));
      const time = find(says.time, own.join('\n'));
      return time ? say(says.suggested, ...time.values) : say(says.whichTime);
    }
    case 'hurry':
      // In a hurry it leaves the JSON unfinished, as a model does whose reply is cut off.
      return results.length || !offers(request, 'read')
        ? follow(first, report)
        : call('read', `{"file_path": "${first}`);
    case 'read':
      return follow(first, report);
    case 'total':
      return follow(first, () =>
        say(
          says.total,
          sum(results, ({ text }) => Number(/= (\d+)/.exec(text)?.[1] ?? 0)),
        ),
      );
    case 'remove':
      // It makes up a tool that it was never offered.
      return results.length ? report() : call('delete', JSON.stringify({ file_path: first }));
    case 'wait':
      return read(first);
    case 'change':
      return change(wish.values);
    case 'repair':
      return change(REPAIR);
  }
}
