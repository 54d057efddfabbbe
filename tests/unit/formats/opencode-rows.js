// OpenCode's exports, with only the fields that the reader uses.
export const START_MS = 1e12;

export const tokens = (input, more = {}) => ({ input, output: 5, reasoning: 0, cache: { read: 0, write: 0 }, ...more });
const text = (value, more) => ({ type: 'text', text: value, ...more });

export const one = {
  text,
  user: (said, ...parts) => ({ info: { role: 'user' }, parts: [...(said ? [text(said)] : []), ...parts] }),
  step: (parts, used) => [{ type: 'step-start' }, ...parts, { type: 'step-finish', tokens: used }],
  message: (parts, info) => ({ info: { role: 'assistant', providerID: 'openai', modelID: 'gpt-5', ...info }, parts }),
  reply: (said, used, info) => one.message(one.step([said].flat().map(asPart), used), { tokens: used, ...info }),
  tool: (callID, tool, input, state) => ({
    type: 'tool',
    callID,
    tool,
    state: { status: 'completed', input, output: 'done', ...state },
  }),
  compaction: (summary, more) => [
    one.user('', { type: 'compaction', ...more }),
    one.reply(summary, tokens(7), { summary: true }),
  ],
};

export const two = {
  user: (said, more) => ({ type: 'user', text: said, ...more }),
  reply: (said, used, more) => ({
    type: 'assistant',
    model: { id: 'gpt-5', providerID: 'openai' },
    content: [said].flat().map(asPart),
    tokens: used,
    ...more,
  }),
  tool: (id, name, input, state) => ({
    type: 'tool',
    id,
    name,
    state: { status: 'completed', input, content: [text('done')], ...state },
  }),
  idle: (outcome = 'succeeded') => ({ type: 'idle', outcome }),
  compaction: (summary, keepID) => [
    { type: 'compaction', status: 'completed', summary, metadata: { keepID }, tokens: tokens(7) },
  ],
};

const asPart = (part) => (typeof part === 'string' ? text(part) : part);

/** Message number `n` gets the id `msg_n`, and is written `n` seconds after the start. */
export function exported(messages, info = {}) {
  const stamp = (n) => ({
    id: `msg_${n}`,
    time: { created: START_MS + n * 1000, completed: START_MS + n * 1000 + 500 },
  });
  return {
    info: { id: 'ses_one', time: { created: START_MS }, ...info },
    messages: messages.map((each, n) =>
      each.info ? { ...each, info: { ...each.info, ...stamp(n) } } : { ...each, ...stamp(n) },
    ),
  };
}
