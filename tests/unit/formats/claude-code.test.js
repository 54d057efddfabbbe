import { describe, expect, test } from 'vitest';
import { agent, block, exchange, log, result, usage, use, user } from './claude-code-rows.js';
import { orders, read, readOne, text } from './read.js';

describe('responses', () => {
  test('the lines of one id are one request, wherever its results fall', () => {
    const session = readOne(
      log([
        user('go'),
        block('a', { type: 'thinking', thinking: 'hm', signature: 'secret' }, usage(100, 2), { stop: null }),
        block('a', use('x'), usage(100, 40), { stop: null }),
        result('x', 'X'),
        block('a', use('y', 'Bash'), usage(100, 30)),
        result('y', 'Y'),
        block('b', 'done', 150, { stop: null }),
      ]),
    );
    expect(session.main.requests.map((request) => request.usage)).toEqual([
      { uncachedInput: 100, output: 40 },
      { uncachedInput: 150, output: 5, outputIsLowerBound: true },
    ]);
    expect(session.sent(1)).toEqual(['user go', 'assistant hm+Read {}+Bash {}', 'result X', 'result Y']);
    expect(session.calls.map((call) => call.endMs - call.startMs)).toEqual([1000, 1000]);
    expect(session.main.requests.map((request) => request.endMs - request.startMs)).toEqual([4000, 1000]);
    expect(JSON.stringify(session.content)).not.toContain('secret');
  });

  test('a repeated line or block adds nothing', () => {
    const rows = log([user('go'), block('a', use('x'), 9), block('a', use('x'), 9)]);
    expect(readOne([...rows, ...rows]).figures).toMatchObject({ turns: 1, requests: 1, toolCalls: 1 });
  });

  test('the three input counts add up, and one-hour writes are part of the write', () => {
    const cache = {
      cache_read_input_tokens: 200,
      cache_creation_input_tokens: 50,
      cache_creation: { ephemeral_1h_input_tokens: 30 },
    };
    const [request] = readOne(log(exchange('a', { ...usage(3), ...cache }))).main.requests;
    expect(request).toMatchObject({ inputTokens: 253, usage: { cacheWrite: 50, cacheWrite1h: 30 } });
  });

  test('with several passes the context is the last, and an advisor is extra', () => {
    const iterations = [
      { type: 'message', ...usage(100) },
      { type: 'advisor_message', model: 'wise', ...usage(105) },
      { type: 'message', ...usage(110) },
    ];
    const session = readOne(log(exchange('a', { ...usage(210), iterations })));
    expect([session.inputs(), session.figures.totalSent.value]).toEqual([[110], 210]);
    expect(session.threads[1].requests).toMatchObject([{ model: 'wise', inputTokens: 105 }]);
  });

  test('zero usage is missing usage, and a reused id does not merge two requests', () => {
    const session = readOne(log([...exchange('a', usage(0, 0)), ...exchange('b', 20), ...exchange('b', 30)]));
    expect(session.figures).toMatchObject({ requests: 3, totalSent: { basis: 'at-least', value: 50 } });
    expect(session.notices).toEqual([{ code: 'usage-missing', count: 1 }]);
  });

  test('synthetic lines are not requests; the filler is sent and the error is not', () => {
    const synthetic = (said, isApiErrorMessage) =>
      block(said, said, usage(0, 0), { model: '<synthetic>', isApiErrorMessage });
    const retry = { type: 'system', subtype: 'api_error' };
    const session = readOne(
      log([user('a'), retry, synthetic('busy', true), synthetic('filler', false), ...exchange('b', 9)]),
    );
    expect(session.sent(0)).toEqual(['user a', 'injected filler', 'user b']);
    expect([session.ends, session.figures.requests, session.figures.failedAttempts]).toEqual([
      ['error', 'completed'],
      1,
      1,
    ]);
  });

  test('the times that a resume stamped on copied lines are unknown', () => {
    const stamped = [block('a', use('x'), 9), result('x', ''), block('b', 'ok', 20)].map((line) => ({
      ...line,
      timestamp: '2026-01-01',
    }));
    const session = readOne(log([user('go'), ...stamped]));
    expect([session.main.requests[0].endMs, session.calls[0].endMs]).toEqual([undefined, undefined]);
  });
});

describe('turns', () => {
  test('only what a person sent to the model is a turn', () => {
    const session = readOne(
      log([
        user('<local-command-caveat>', { isMeta: true }),
        user('<command-name>/model</command-name>'),
        user('<local-command-stdout>set</local-command-stdout>'),
        user('<bash-input>ls</bash-input>'),
        user('<command-message>plan</command-message>'),
        user('Make a plan.', { isMeta: true }),
        block('a', use('x'), 10),
        result('x', ''),
        { type: 'attachment', attachment: { type: 'queued_command', prompt: 'and hurry' } },
        user('<task-notification>mid-turn</task-notification>'),
        block('b', 'ok', 20),
        user('job done', { origin: { kind: 'task-notification' } }),
        block('c', 'noted', 30),
        user([text('<system-reminder>r</system-reminder>'), text('<b>why</b>')]),
        user('[Request interrupted by user]'),
        user('again'),
        block('d', 'long', 40, { stop: 'max_tokens' }),
        user('last'),
      ]),
    );
    const prompts = session.turns.map(({ prompt }) => prompt && session.text(prompt));
    expect(prompts).toEqual(['<command-message>plan</command-message>', undefined, '<b>why</b>', 'again', 'last']);
    expect([session.ends, session.main.pending]).toEqual([
      ['completed', 'completed', 'aborted', 'max-tokens', 'open'],
      true,
    ]);
    expect(session.sent(1)).toContain('user and hurry');
  });

  test('a file of bookkeeping and local commands is no session', () => {
    expect(read(log([{ type: 'queue-operation' }, user('<command-name>/exit</command-name>')]))).toEqual([]);
  });
});

test('a refusal is told from a failure', () => {
  const decided = (decision, source) => ({ permissionDecision: { decision, source } });
  const lines = [
    user('go', { permissionMode: 'plan' }),
    ...[...'abcdef'].map((id) => block('m', use(id), 9)),
    result('a', 'No such file', { isError: true }),
    result('b', "The user doesn't want to proceed with this tool use.", { isError: true }),
    result('c', 'no', { isError: true, toolDenialKind: 'rule', ...decided('reject', 'config') }),
    result('d', 'no', { isError: true, ...decided('reject', 'user_reject') }),
    result('e', 'yes', decided('accept', 'user_temporary')),
  ];
  const session = readOne(log(lines));
  expect(session.outcomes).toEqual([
    'error',
    'denied rejected',
    'denied',
    'denied rejected',
    'ok allowed',
    'unanswered',
  ]);
  expect(session.permission.preset).toBe('plan');
});

describe('history', () => {
  test('parallel results are both live, and a rewind drops a paid branch until it is taken up again', () => {
    const session = readOne(
      log([
        ...[user('go'), block('a', use('x'), 10), block('a', use('y'), 10)],
        ...[result('y', 'Y'), result('x', 'X', { parentUuid: 'u1' }), block('b', 'ok', 20)],
        ...exchange('left', 30),
        ...[user('right', { parentUuid: 'u5' }), block('c', 'r', 31)],
        ...[user('back', { parentUuid: 'u7' }), block('d', 'b', 40)],
        ...[user('afresh', { parentUuid: null }), block('e', 'a', 11)],
      ]),
    );
    expect(session.sent(3).slice(2)).toEqual(['result Y', 'result X', 'assistant ok', 'user right']);
    expect(session.sent(4).slice(4)).toEqual(['assistant ok', 'user left', 'assistant re left', 'user back']);
    expect(session.sent(5)).toEqual(['user afresh']);
    expect(session.main.marks.map(({ kind, before }) => `${kind} ${before}`)).toEqual([
      'rewind 3',
      'rewind 4',
      'rewind 5',
    ]);
  });

  const boundary = (compactMetadata) => ({
    type: 'system',
    subtype: 'compact_boundary',
    parentUuid: null,
    compactMetadata,
  });
  const compacted = (metadata, parentUuid) =>
    readOne(
      log([
        ...exchange('a', 90),
        boundary(metadata),
        user('S', { isCompactSummary: true }),
        user('b', { parentUuid }),
        block('n', 'ok', 20),
      ]),
    );

  test.each([{ preservedMessages: { uuids: ['u1'] } }, { preservedSegment: { headUuid: 'u1', tailUuid: 'u1' } }])(
    'a compaction keeps its summary and what it preserves (%#)',
    (metadata) => expect(compacted(metadata, 'u3').sent(1)).toEqual(['summary S', 'assistant re a', 'user b']),
  );

  test.each(['u1', 'u2', 'u3'])('a prompt under %s does not undo a compaction', (parent) => {
    const session = compacted({}, parent);
    expect([session.sent(1), session.main.marks]).toEqual([
      ['summary S', 'user b'],
      [{ kind: 'compaction', before: 1 }],
    ]);
  });

  test('logged attempts give the system prompt, the tools, the count of messages and the failures', () => {
    const attempt = (id, keep) => ({ type: 'api-request', id, keep, tail: ['h'], shapeHash: 'z', querySource: 'sdk' });
    const session = readOne(
      log([
        user('go'),
        { type: 'attachment', attachment: { type: 'date' }, rendered: [{ content: 'Monday' }] },
        { type: 'api-request-shape', shapeHash: 'z', shape: { system: [text('be kind')], tools: [{ name: 'Read' }] } },
        { type: 'api-request-blob', message: { role: 'user', content: 'go' } },
        ...[attempt('r1', 0), attempt('r2', 1), block('a', 'ok', 50, { requestRef: 'r2' })],
        ...[1, 80].map((inputTokens) => ({ type: 'cost-state', modelUsage: { m: { inputTokens } } })),
      ]),
    );
    expect(session.sent(0)).toEqual(['system be kind', 'tools {"name":"Read"}', 'user go', 'injected Monday']);
    expect(session.main).toMatchObject({
      requests: [{ messagesSent: 2 }],
      failedAttempts: [{ messagesSent: 1, before: 0 }],
    });
    expect(session.notices).toEqual([{ code: 'total-higher', tokens: 30 }]);
  });

  test('lost lines and a lost beginning are reported', () => {
    const rows = log([...exchange('a', 10), ...exchange('b', 20)]);
    expect(readOne(rows.toSpliced(1, 1)).notices).toEqual([{ code: 'rows-missing', count: 1 }]);
    expect(readOne(rows.slice(2)).notices).toEqual([{ code: 'history-elsewhere' }]);
  });
});

describe('subagents', () => {
  const work = [user('count'), block('s1', 'three', 7)];
  const spawn = (prompt) => [user('go'), block('a', use('r'), 10), block('a', use('t', 'Agent', { prompt }), 10)];
  const finish = (rest) => [result('t', 'three', rest), block('b', 'ok', 20)];
  const echo = agent('k', work).map((message) => ({
    type: 'progress',
    parentToolUseID: 't',
    data: { type: 'agent_progress', agentId: 'k', message: { ...message, uuid: `echo${message.uuid}` } },
  }));
  const inline = log(work, { prefix: 'k', isSidechain: true });
  const meta = { path: 's/subagents/agent-k.meta.json', rows: [{ agentType: 'general', toolUseId: 't' }] };
  const named = { toolUseResult: { agentId: 'k', totalTokens: 999 } };

  test.each([
    ['inside the main file', [log([...spawn('count'), ...finish()]).toSpliced(3, 0, ...inline)]],
    ['named by the result', [log([...spawn(), ...finish(named)]), agent('k', work)]],
    ['named by a meta file', [log([...spawn(), ...finish()]), agent('k', work), meta]],
    ['in progress lines only', [log([...spawn(), ...echo, ...finish()])]],
    ['in progress lines and a file', [log([...spawn(), ...echo, ...finish()]), agent('k', work)]],
  ])('%s', (_, files) => {
    for (const order of orders(files)) {
      const session = readOne(...order);
      expect(session.threads.slice(1)).toMatchObject([{ role: 'subagent', startedBy: 1 }]);
      expect([session.inputs(), session.inputs(1), session.figures.turns, session.notices]).toEqual([
        [10, 20],
        [7],
        1,
        [],
      ]);
    }
  });

  test('a missing side of the pair is reported', () => {
    expect(readOne(log([...spawn(), ...finish(named)])).notices).toEqual([{ code: 'subagents-missing', count: 1 }]);
    expect(readOne(agent('k', work)).notices).toEqual([{ code: 'parent-missing' }]);
  });

  test('warm-ups and summaries are auxiliary, and a side question repeats nothing', () => {
    const modelCall = (side) => ({
      type: 'attachment',
      attachment: { type: 'model_call', source: 'compact', ...side },
    });
    const session = readOne(
      log(exchange('a', 10)),
      agent('1', exchange('Warmup', 3)),
      agent('acompact-1', exchange('sum up', 4)),
      agent('aside', [block('msg_a', 're a', 10), ...exchange('why', 15)]),
      agent(
        'model-calls',
        [5, 6].flatMap((input) => [modelCall({ sent: {} }), modelCall({ came: { usage: usage(input) } })]),
      ),
    );
    expect(
      session.threads.map((thread, index) => `${thread.purpose ?? thread.role} ${session.inputs(index)}`).sort(),
    ).toEqual([...['main 10', 'subagent 15', 'summary 4', 'summary 5', 'summary 6', 'warm-up 3']]);
  });
});

describe('forks and copies', () => {
  const first = exchange('one', 10);
  const parent = log([...first, ...exchange('two', 20)], { sessionId: 'z' });
  const fork = [
    ...log(first, { sessionId: 'f' }),
    ...log([user('three', { parentUuid: 'u1' }), block('n', 'ok', 30)], { sessionId: 'f', prefix: 'f', startMs: 5e6 }),
  ];

  test.each(orders([parent, fork, parent.slice(0, 2)]))('each request counts once (order %#)', (...files) => {
    const sessions = read(...files);
    expect(sessions.map((session) => [session.inputs(), session.figures.turns])).toEqual([
      [[10, 20], 2],
      [[30], 1],
    ]);
    expect(sessions[1].sent(0)).toEqual(['user one', 'assistant re one', 'user three']);
  });

  test('a fork alone shows all of its requests', () => expect(readOne(fork).inputs()).toEqual([10, 30]));

  test('two damaged copies make up for each other', () => {
    expect(readOne(parent.toSpliced(1, 1), parent.slice(0, 3)).sent(1)).toEqual([
      'user one',
      'assistant re one',
      'user two',
    ]);
  });

  test('under new uuids and times, a full-length id is a copy and a short one is a coincidence', () => {
    const turns = (said) =>
      read(
        log(exchange(said, 10)),
        log([...exchange(said, 10), ...exchange('b', 20)], { sessionId: 't', prefix: 't', startMs: 9e6 }),
      ).map((session) => session.figures.turns);
    expect([turns('01AbCdEfGhIjKlMnOpQrSt'), turns('1')]).toEqual([
      [1, 1],
      [1, 2],
    ]);
  });

  test('a title can come from another file, and one that the person chose wins', () => {
    const summary = [{ type: 'summary', summary: 'Found', leafUuid: 'u1' }];
    expect(readOne(summary, parent).content.title).toBe('Found');
    expect(readOne(summary, [...parent, { type: 'custom-title', customTitle: 'Mine' }]).content.title).toBe('Mine');
  });
});
