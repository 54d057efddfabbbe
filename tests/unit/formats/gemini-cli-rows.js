import { response } from './qwen-code-rows.js';

export const user = (id, text) => ({ id, type: 'user', content: [{ text }] });
export const results = (id, callId, output) => ({ id, type: 'user', content: [response(callId, output)] });
/** A reply that the client made up or copied. */
export const copy = (id, content) => ({ id, type: 'gemini', content });
export const reply = (id, content, input, rest) => ({
  ...copy(id, content),
  tokens: { input, output: 5, cached: 0, thoughts: 0, total: input + 5 },
  model: 'm',
  ...rest,
});
export const exchange = (said, input) => [user(`u${said}`, said), reply(`r${said}`, `re ${said}`, input)];
export const summary = (id) => [user(id, `<state_snapshot>${id}`), copy(`${id}-ack`, 'Got it.')];
export const context = user('context', '<session_context>\n- **Workspace Directories:**\n  - /w\n</session_context>');

export const toolCall = (id, { name = 'read_file', input = {}, output = 'out', ...rest } = {}) => ({
  id,
  name,
  args: input,
  status: 'success',
  result: [response(id, output)],
  ...rest,
});

/** A reply with one call, written three times, and its result. */
export function step(id, input, call = {}) {
  const states = [undefined, [toolCall(id, { ...call, status: 'scheduled', result: undefined })], [toolCall(id, call)]];
  const written = states.map((toolCalls) => reply(`r${id}`, '', input, { toolCalls }));
  return [...written, results(`t${id}`, id, call.output ?? 'out')];
}

const START = new Date(1e6).toJSON();

export const log = (records, header = {}) => [
  { sessionId: 's', projectHash: 'h', startTime: START, ...header },
  ...records.map((record) => (record.id ? { timestamp: START, ...record } : record)),
];

/** The oldest layout, which is one JSON value. */
export function document(messages, header) {
  const [head, ...rest] = log(messages, header);
  return [{ ...head, messages: rest }];
}
