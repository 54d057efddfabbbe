export const line = (type, payload = {}) => ({ type, payload });
export const event = (type, rest) => line('event_msg', { type, ...rest });
export const item = (type, rest) => line('response_item', { type, ...rest });
export const message = (role, text) => item('message', { role, content: [{ type: 'input_text', text }] });
export const prompt = (text) => [message('user', text), event('user_message', { message: text })];
export const call = (id, name = 'shell', input = {}) =>
  item('function_call', { call_id: id, name, arguments: JSON.stringify(input) });
export const output = (id, text = 'out') => item('function_call_output', { call_id: id, output: text });
export const completed = (value) => event('item_completed', { item: value });
const usage = (input) => ({ input_tokens: input, cached_input_tokens: 0, output_tokens: input && 5 });
export const record = (id, input) => line('token_usage_record', { response_id: id, usage: usage(input) });

export const count = (last, total) =>
  event('token_count', {
    info: { last_token_usage: last === undefined ? undefined : usage(last), total_token_usage: usage(total) },
  });

export const task = (...lines) => [event('task_started'), ...lines, event('task_complete')];
export const exchange = (text, last, total) =>
  task(...prompt(text), message('assistant', `re ${text}`), count(last, total));

/** Line n is written n seconds after `startMs`. With `from`, lines have ordinals that start there. */
export const log = (lines, { startMs = 1e6, from, ...meta } = {}) =>
  [line('session_meta', { id: 'parent', ...meta }), ...lines].map((row, index) => ({
    timestamp: new Date(startMs + 1000 * index).toJSON(),
    ...(from !== undefined && { ordinal: from + index }),
    ...row,
  }));
