// Each writer gives a function from one step of the conversation to batches of rows, as its tool would append them.

const START_MS = Date.UTC(2026, 5, 1);
const textPart = (text, type = 'text') => [{ type, text }];

function clockOf(random) {
  let nowMs = START_MS + random.below(1e10);
  return () => (nowMs += 1 + random.below(900));
}

function claudeCode(random) {
  const [sessionId, clock] = [random.id(), clockOf(random)];
  let uuid = null;
  const line = (type, fields) => ({
    parentUuid: uuid,
    isSidechain: false,
    userType: 'external',
    cwd: '/home/student/shop',
    sessionId,
    version: '2.1.100',
    gitBranch: 'main',
    type,
    ...fields,
    uuid: (uuid = random.id()),
    timestamp: new Date(clock()).toISOString(),
  });
  const user = (content, fields) => line('user', { message: { role: 'user', content }, ...fields });

  return function* ({ summary, prompt, thinking, text, calls, usage: { cached, fresh, output } }) {
    if (summary) {
      const boundary = { subtype: 'compact_boundary', parentUuid: null, logicalParentUuid: uuid };
      yield [line('system', boundary), user(summary, { isCompactSummary: true })];
    }
    if (prompt) yield [user(prompt)];
    const reply = {
      id: `msg_${random.id()}`,
      role: 'assistant',
      model: 'claude-sonnet-4-5',
      stop_reason: calls.length ? 'tool_use' : 'end_turn',
      usage: {
        input_tokens: 1,
        cache_creation_input_tokens: fresh - 1,
        cache_read_input_tokens: cached,
        output_tokens: output,
      },
    };
    yield [
      { type: 'thinking', thinking, signature: Array.from({ length: 12 }, random.id).join('') },
      { type: 'text', text },
      ...calls.map(({ id, name, input }) => ({ type: 'tool_use', id, name, input })),
    ].map((block) => line('assistant', { message: { ...reply, content: [block] }, requestId: `req_${reply.id}` }));
    yield calls.map(({ id, result }) =>
      user([{ type: 'tool_result', tool_use_id: id, content: result }], { toolUseResult: { stdout: result } }),
    );
  };
}

/** Version 0, the slowest to read: the reply is also streamed, in a frame for every few dozen pieces. */
function dsh(random) {
  const clock = clockOf(random);
  let [seq, turn, step] = [0, 0, 0];
  let surface = [];
  const event = (type, data) => ({ type, seq: seq++, time: clock(), data });
  const shown = (type, data, surfaceOp = 'append') => {
    surface.push(seq);
    return { ...event(type, data), surfaceOp };
  };
  const user = (text, source) => ({ role: 'user', id: random.id(), content: textPart(text), source });

  function* streamed(type, key, whole, index) {
    const pieces = whole.match(/[ -~]{1,4}|./gs);
    while (pieces.length) {
      const run = pieces.splice(0, 30 + random.below(28));
      const dt = run.slice(1).map(() => (random.chance(0.3) ? random.below(40) : 0));
      yield [{ type, seq0: seq, time0: clock(), data: { turn, step, index, dt, [key]: run } }];
      seq += run.length;
    }
  }

  return function* ({ summary, prompt, thinking, text, calls, usage: { cached, fresh, output } }) {
    if (!seq)
      yield [{ type: 'session', version: 0, id: `session-${random.id()}`, createdAt: clock(), delegationDepth: 0 }];
    if (prompt) [turn, step] = [turn + 1, 0];
    if (prompt) yield [event('turn/start', { turn })];
    if (summary) {
      const replace = { op: 'replace', start: surface[0], end: surface.at(-1) };
      surface = [];
      yield [
        event('compaction/summary', { compactionId: random.id(), turn, summary: textPart(summary) }),
        shown('user/message', user(summary, { kind: 'plugin', plugin: 'compact' }), replace),
      ];
    }
    yield [
      event('step/start', { turn, step: ++step }),
      ...(prompt ? [shown('user/message', user(prompt, { kind: 'user' }))] : []),
    ];

    const blocks = calls.map(({ id, name, input }) => ({
      type: 'tool-call',
      id,
      name,
      arguments: JSON.stringify(input),
    }));
    yield* streamed('reasoning-chunks', 'texts', thinking, 0);
    yield* streamed('text-chunks', 'texts', text, 1);
    for (const [index, block] of blocks.entries())
      yield* streamed('tool-call-chunks', 'args', block.arguments, index + 2);
    const content = [...textPart(thinking, 'reasoning'), ...textPart(text), ...blocks];
    const usage = { inputTokens: fresh, cacheReadTokens: cached, outputTokens: output };
    const chunks = [...content.map((block, index) => ({ type: 'block-end', index, block })), { type: 'usage', usage }];
    const source = { kind: 'model', provider: 'deepseek', model: 'deepseek-v4-flash' };
    yield [
      ...chunks.map((chunk) => event('assistant/chunk', { turn, step, chunk })),
      shown('assistant/message', {
        turn,
        step,
        message: { role: 'assistant', id: random.id(), content, source },
        usage,
      }),
    ];

    for (const [index, { id: callId, name, result }] of calls.entries()) {
      yield [event('tool/call', { turn, step, callId, name, arguments: blocks[index].arguments })];
      const block = { type: 'tool-result', toolCallId: callId, content: textPart(result), isError: false };
      const message = { role: 'user', id: random.id(), source: { kind: 'tool', callId }, content: [block] };
      yield [shown('tool/result', { turn, step, message })];
    }
    yield [
      event('step/end', { turn, step }),
      ...(calls.length ? [] : [event('turn/end', { turn, reason: { kind: 'completed' } })]),
    ];
  };
}

function codex(random) {
  const clock = clockOf(random);
  const line = (type, payload) => ({ timestamp: new Date(clock()).toISOString(), type, payload });
  const item = (type, fields) => line('response_item', { type, ...fields });
  const message = (role, text) => ({
    type: 'message',
    role,
    content: textPart(text, role === 'user' ? 'input_text' : 'output_text'),
  });
  const total = { input_tokens: 0, cached_input_tokens: 0, output_tokens: 0, total_tokens: 0 };

  return function* ({ summary, prompt, thinking, text, calls, usage: { cached, fresh, output } }) {
    if (!total.total_tokens)
      yield [
        line('session_meta', { id: random.id(), cwd: '/home/student/shop', cli_version: '0.114.0', source: 'cli' }),
      ];
    if (prompt) {
      yield [
        line('event_msg', { type: 'task_started' }),
        line('turn_context', { model: 'gpt-5.5', approval_policy: 'on-request' }),
        line('response_item', message('user', prompt)),
        line('event_msg', { type: 'user_message', message: prompt }),
      ];
    }
    if (summary) yield [line('compacted', { message: '', replacement_history: [message('user', summary)] })];
    const input = cached + fresh;
    const last = {
      input_tokens: input,
      cached_input_tokens: cached,
      output_tokens: output,
      total_tokens: input + output,
    };
    for (const key of Object.keys(total)) total[key] += last[key];
    yield [
      item('reasoning', {
        summary: textPart(thinking, 'summary_text'),
        encrypted_content: Array.from({ length: 25 }, random.id).join(''),
      }),
      line('event_msg', { type: 'agent_message', message: text }),
      line('response_item', message('assistant', text)),
      ...calls.map(({ id, name, input }) =>
        item('function_call', { call_id: id, name, arguments: JSON.stringify(input) }),
      ),
      line('event_msg', { type: 'token_count', info: { total_token_usage: { ...total }, last_token_usage: last } }),
      ...calls.map(({ id, result }) => item('function_call_output', { call_id: id, output: result })),
      ...(calls.length ? [] : [line('event_msg', { type: 'task_complete' })]),
    ];
  };
}

const messages = () =>
  function* ({ prompt, thinking, text, calls }) {
    if (prompt) yield [{ role: 'user', content: prompt }];
    const toolCalls = calls.map(({ id, name, input }) => ({
      id,
      type: 'function',
      function: { name, arguments: JSON.stringify(input) },
    }));
    yield [
      {
        role: 'assistant',
        content: text,
        reasoning_content: thinking,
        tool_calls: calls.length ? toolCalls : undefined,
      },
      ...calls.map(({ id, result }) => ({ role: 'tool', tool_call_id: id, content: result })),
    ];
  };

export const writers = { 'claude-code': claudeCode, dsh, codex, messages };
