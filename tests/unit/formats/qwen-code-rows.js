export const call = (id, name = 'read_file', args = {}) => ({ functionCall: { id, name, args } });
export const response = (id, output) => ({ functionResponse: { id, response: { output } } });
export const user = (text, rest) => ({ type: 'user', message: { role: 'user', parts: [{ text }] }, ...rest });
export const system = (subtype, systemPayload, rest) => ({ type: 'system', subtype, systemPayload, ...rest });
export const event = (name, rest) =>
  system('ui_telemetry', { uiEvent: { 'event.name': `qwen-code.${name}`, ...rest } });

export const telemetry = (input, prompt_id = 's########0', rest = {}) =>
  event('api_response', { model: 'm', input_token_count: input, output_token_count: 5, prompt_id, ...rest });

export const assistant = (content, input, rest) => ({
  type: 'assistant',
  message: { role: 'model', parts: typeof content === 'string' ? [{ text: content }] : content },
  ...(input && { usageMetadata: { promptTokenCount: input, candidatesTokenCount: 5, totalTokenCount: input + 5 } }),
  ...rest,
});

export const reply = (content, input) => [telemetry(input), assistant(content, input, { model: 'm' })];
export const exchange = (said, input) => [user(said), ...reply(`re ${said}`, input)];
export const result = (id, output, status = 'success') => ({
  type: 'tool_result',
  message: { role: 'user', parts: [response(id, output)] },
  toolCallResult: { callId: id, status },
});

/** Chains the lines. Line n has the uuid `${prefix}n`, and is written n seconds after the first. */
export const log = (lines, { prefix = 'u', ...shared } = {}) =>
  lines.map((line, index) => ({
    uuid: `${prefix}${index}`,
    parentUuid: index ? `${prefix}${index - 1}` : null,
    sessionId: 's',
    timestamp: new Date(1e6 + 1000 * index).toJSON(),
    cwd: '/w',
    ...shared,
    ...line,
  }));

export const agent = (agentId, lines) => log(lines, { prefix: agentId, agentId, isSidechain: true });

/** A fork's file: the parent's lines, and then its own. */
export const fork = (copied, own, sessionId = 'f') =>
  log([...copied.map((line) => ({ ...line, forkedFrom: { sessionId: 's' } })), ...own], { sessionId }).map(
    (line, index) => ({
      ...line,
      ...(index >= copied.length && { uuid: `${sessionId}${index}` }),
      ...(index > copied.length && { parentUuid: `${sessionId}${index - 1}` }),
    }),
  );
