// Copilot CLI's events, with only the fields that the reader uses.
export const event = (type, data = {}, more = {}) => ({ type, data, ...more });

export const user = (content, more) => event('user.message', { content, ...more });
export const call = (toolCallId, name = 'view', input = { path: 'a' }) => ({ toolCallId, name, arguments: input });
export const usage = (inputTokens, cacheReadTokens = 0, outputTokens = 5, cacheWriteTokens = 0) => ({
  inputTokens,
  cacheReadTokens,
  cacheWriteTokens,
  outputTokens,
});

/** One request, with a usage record if `input` is given. */
export const request = (content, input, toolRequests = [], more = {}) => [
  event('assistant.turn_start'),
  ...(input ? [event('session.usage_record', { usage: { ...usage(input), model: 'gpt-5' } })] : []),
  event('assistant.message', { content, toolRequests, ...more }),
];
export const result = (toolCallId, content = 'done', more = {}) =>
  event('tool.execution_complete', { toolCallId, success: true, result: { content }, ...more });
export const exchange = (said, input) => [user(said), ...request(`re ${said}`, input), event('assistant.turn_end')];

/** `metrics` is by model: the number of requests, and their usage. */
export const shutdown = (metrics) =>
  event('session.shutdown', {
    currentModel: Object.keys(metrics)[0],
    modelMetrics: Object.fromEntries(
      Object.entries(metrics).map(([model, [count, used]]) => [model, { requests: { count }, usage: used }]),
    ),
  });

export const from = (agentId, events) => events.map((each) => ({ ...each, agentId }));

export const log = (events, { sessionId = 'one', startMs = 1e12 } = {}) => [
  event(
    'session.start',
    { sessionId, producer: 'copilot-agent', context: { cwd: '/work/shop' } },
    { id: sessionId, timestamp: new Date(startMs).toISOString() },
  ),
  ...events.map((each, index) => ({
    ...each,
    id: `e${index}`,
    timestamp: new Date(1e12 + index * 1000).toISOString(),
  })),
];
