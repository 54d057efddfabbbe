import { text } from './read.js';

export const event = (type, data = {}, rest = {}) => ({ type, data, ...rest });
export const user = (said, kind = 'user', rest = {}) =>
  event('user/message', { content: [text(said)], source: typeof kind === 'string' ? { kind } : kind }, rest);
export const call = (id, name = 'read', input = {}) => ({
  type: 'tool-call',
  id,
  name,
  arguments: JSON.stringify(input),
});
export const usage = (inputTokens, cacheReadTokens = 0) => ({ inputTokens, cacheReadTokens, outputTokens: 5 });
export const chunk = (value) => event('assistant/chunk', { chunk: value });

export const reply = (content, input, data = {}) =>
  event('assistant/message', {
    message: {
      content: typeof content === 'string' ? [text(content)] : content,
      source: { provider: 'p', model: 'm' },
    },
    usage: typeof input === 'number' ? usage(input) : input,
    ...data,
  });

export const result = (callId, said, { isError = false, error, ...rest } = {}) =>
  event(
    'tool/result',
    { message: { source: { callId }, content: [{ type: 'tool-result', content: [text(said)], isError }] }, error },
    rest,
  );

export const turn = (...events) => [
  event('turn/start'),
  ...events,
  event('turn/end', { reason: { kind: 'completed' } }),
];
export const exchange = (said, input) => turn(user(said), reply(`re ${said}`, input));

/** Numbers the events from 0. Event n happens at 1,000 + 10n ms unless it has a time of its own. */
export function log(events, header = {}) {
  let next = 0;
  const rows = events.map(({ type, time, ...rest }) => {
    const seq = next;
    const isPacked = type.endsWith('-chunks');
    next += isPacked ? rest.data.texts.length : 1;
    const at = time ?? 1000 + 10 * seq;
    return isPacked ? { type, seq0: seq, time0: at, ...rest } : { type, seq, time: at, ...rest };
  });
  return [{ type: 'session', version: 0, id: 'parent', createdAt: 900, ...header }, ...rows];
}
