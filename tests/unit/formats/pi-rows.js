import { text } from './read.js';

const message = (role, content, rest) => ({ type: 'message', message: { role, content, ...rest } });

export const usage = (input, output = 5) => ({ input, output, cacheRead: 0, cacheWrite: 0 });
export const call = (id, name = 'read', input = {}) => ({ type: 'toolCall', id, name, arguments: input });
export const user = (said) => message('user', [text(said)]);
export const system = (rest) => message('system', '', rest);
export const result = (toolCallId, output, rest) => message('toolResult', [text(output)], { toolCallId, ...rest });
export const reply = (content, input, rest) =>
  message('assistant', typeof content === 'string' ? [text(content)] : content, {
    provider: 'p',
    model: 'm',
    usage: usage(input, input && 5),
    stopReason: 'stop',
    ...rest,
  });
export const exchange = (said, input) => [user(said), reply(`re ${said}`, input)];

/** Chains the entries under a header. Entry n has the id `en`, and is written n seconds after the first. */
export function log(entries, header = {}) {
  const rows = entries.map((entry, index) => {
    const ms = 1e6 + 1000 * index;
    const links = { id: `e${index}`, parentId: index ? `e${index - 1}` : null, timestamp: new Date(ms).toJSON() };
    return { ...links, ...entry, ...(entry.message && { message: { timestamp: ms, ...entry.message } }) };
  });
  return [{ type: 'session', version: 3, id: 's', timestamp: new Date(1e6).toJSON(), cwd: '/w', ...header }, ...rows];
}
