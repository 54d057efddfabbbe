import { text } from './read.js';

export const user = (content, rest = {}) => ({ type: 'user', message: { role: 'user', content }, ...rest });
export const use = (id, name = 'Read', input = {}) => ({ type: 'tool_use', id, name, input });
export const usage = (input, output = 5) => ({ input_tokens: input, output_tokens: output });

export const block = (id, content, input, { stop = 'end_turn', model = 'm', ...rest } = {}) => ({
  type: 'assistant',
  message: {
    id,
    model,
    content: [typeof content === 'string' ? text(content) : content],
    stop_reason: content.type === 'tool_use' && stop ? 'tool_use' : stop,
    usage: typeof input === 'number' ? usage(input) : input,
  },
  ...rest,
});

export const result = (id, content, { isError, ...rest } = {}) =>
  user([{ type: 'tool_result', tool_use_id: id, content, is_error: isError }], rest);

export const exchange = (said, input) => [user(said), block(`msg_${said}`, `re ${said}`, input)];

/** Chains the lines. Line n has the uuid `${prefix}n`, and is written n seconds after `startMs`. */
export function log(lines, { prefix = 'u', startMs = 1e6, ...shared } = {}) {
  let parentUuid = null;
  return lines.map((line, index) => {
    const row = { sessionId: 's', timestamp: new Date(startMs + 1000 * index).toJSON(), ...shared };
    if (!['user', 'assistant', 'system', 'attachment', 'progress'].includes(line.type)) return { ...line, ...row };
    const chained = { parentUuid, uuid: `${prefix}${index}`, isSidechain: false, ...row, ...line };
    parentUuid = chained.uuid;
    return chained;
  });
}

export const agent = (agentId, lines, rest) =>
  log(lines, { prefix: agentId, agentId, isSidechain: true, startMs: 2e6, ...rest });
