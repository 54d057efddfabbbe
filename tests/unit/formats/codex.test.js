import { describe, expect, test } from 'vitest';
import {
  call,
  completed,
  count,
  event,
  exchange,
  item,
  line,
  log,
  message,
  output,
  prompt,
  record,
  task,
} from './codex-rows.js';
import { orders, read, readOne } from './read.js';

const done = message('assistant', 'done');
const context = line('turn_context', { model: 'm', approval_policy: 'never', sandbox_policy: { mode: 'read-only' } });

describe('usage', () => {
  const [a, b] = [call('a'), call('b')];
  const [first, second] = [count(100, 100), count(150, 250)];

  test.each([
    ['before the items', [context, first, a, output('a'), b, output('b'), context, first, second, done]],
    [
      'before the results',
      [event('token_count', { info: null }), a, b, first, output('a'), output('b'), first, done, second],
    ],
    ['after the results', [a, b, output('a'), output('b'), first, done, second]],
    ['in records as well', [a, b, record('r1', 100), output('a'), output('b'), first, done, record('r2', 150), second]],
    [
      'in records for the later part',
      [a, b, first, output('a'), output('b'), done, record('r2', 150), record('r2', 150), second],
    ],
    ['as totals only', [a, b, count(undefined, 100), output('a'), output('b'), done, count(undefined, 250)]],
  ])('%s', (_, lines) => {
    const session = readOne(log([...prompt('go'), ...lines]));
    expect(session.inputs()).toEqual([100, 150]);
    expect(session.sent(1)).toEqual(['user go', 'assistant shell {}+shell {}', 'result out', 'result out']);
    expect(session.main.requests.map((request) => request.messagesSent)).toEqual([1, 5]);
    expect([session.ends, session.notices]).toEqual([['completed'], []]);
  });

  const withUsage = (usage) => readOne(log([...prompt('go'), done, line('token_usage_record', { usage })]));

  test('the cache counts are inside the input, and cannot exceed it', () => {
    const usage = {
      input_tokens: 100,
      cached_input_tokens: 60,
      cache_write_input_tokens: 30,
      output_tokens: 9,
      reasoning_output_tokens: 8,
    };
    expect(withUsage(usage).main.requests[0].usage).toEqual({
      uncachedInput: 10,
      cacheRead: 60,
      cacheWrite: 30,
      output: 9,
    });
    expect(withUsage({ ...usage, input_tokens: 80 }).notices).toContainEqual({ code: 'usage-invalid', count: 1 });
  });

  test('a total that restarts or overflows gives no negative or extra request', () => {
    const lines = [
      ...exchange('a', undefined, 500),
      ...exchange('b', undefined, 40),
      count(0, 0),
      ...exchange('c', undefined, 70),
    ];
    expect(readOne(log(lines)).inputs()).toEqual([500, 40, 70]);
  });

  test('a damaged total does not turn its repeat into a second request', () => {
    const session = readOne(log(task(...prompt('go'), done, count(50, -1), count(50, 50))));
    expect([session.inputs(), session.notices]).toEqual([[50], [{ code: 'usage-invalid', count: 1 }]]);
  });

  test('an interrupted reply has no usage, and does not take the next one', () => {
    const aborted = [event('task_started'), ...prompt('a'), done, event('turn_aborted')];
    const failed = [event('task_started'), ...prompt('c'), event('task_complete', { error: {} })];
    const session = readOne(
      log([...aborted, ...exchange('b', 50, 50), ...failed, event('task_started'), ...prompt('d')]),
    );
    expect(session.main.requests.map((request) => request.usage?.uncachedInput)).toEqual([undefined, 50]);
    expect([session.ends, session.main.pending]).toEqual([['aborted', 'completed', 'error', 'open'], true]);
  });
});

describe('turns and history', () => {
  const announced = completed({ type: 'UserMessage', content: [{ type: 'text', text: 'go' }] });
  const typed = message('user', 'go');

  test.each([
    ['an event after its item', prompt('go')],
    ['an event before its item', prompt('go').reverse()],
    ['a paginated event', [typed, announced]],
    ['both events', [...prompt('go'), announced]],
    ['no event', [typed]],
  ])('a prompt with %s is one turn', (_, lines) => {
    const session = readOne(
      log([message('user', '<environment_context>'), ...lines, item('ghost_snapshot'), done, count(9, 9)]),
    );
    expect([session.sent(0), session.figures.turns]).toEqual([['injected <environment_context>', 'user go'], 1]);
  });

  test('steering stays in its task, and a task with no prompt is automatic', () => {
    const steered = task(...prompt('a'), done, count(5, 5), ...prompt('b'), done, count(9, 14));
    expect(readOne(log([...steered, ...task(done, count(20, 34))])).figures).toMatchObject({
      turns: 1,
      automaticTurns: 1,
      requests: 3,
    });
  });

  test('instructions and tools head a request once, and the settings are kept', () => {
    const tools = item('additional_tools', { tools: [{ type: 'namespace', tools: [{ name: 'exec' }] }] });
    const lines = [
      event('task_started', { model_context_window: 900 }),
      tools,
      message('developer', 'base'),
      message('developer', 'skills'),
      context,
    ];
    const session = readOne(
      log([...lines, ...prompt('go'), done, count(50, 50)], {
        base_instructions: { text: 'base' },
        model_provider: 'p',
      }),
    );
    expect(session.sent(0)).toEqual(['system base', 'tools {"name":"exec"}', 'injected skills', 'user go']);
    expect(session.main.requests).toMatchObject([{ model: 'm', contextWindow: 900, messagesSent: 4 }]);
    expect([session.provider, session.permission]).toEqual(['p', { approvalPolicy: 'never', sandbox: 'read-only' }]);
  });

  const replacement_history = [message('user', 'a').payload, message('user', 'Summary: S').payload];
  test.each([
    ['with only its usage', [count(120, 220), line('compacted', { message: 'Summary: S', replacement_history })]],
    [
      'named by id',
      [
        done,
        record('r', 120),
        line('compacted', { message: 'Summary: S', replacement_history, compaction_response_id: 'r' }),
      ],
    ],
    [
      'with no logged history',
      [message('assistant', 'S'), count(120, 220), line('compacted', { message: 'Summary: S' })],
    ],
  ])('a summary request %s is auxiliary', (_, lines) => {
    const session = readOne(
      log([...exchange('a', 100, 100), ...task(...lines, count(0, 220)), ...exchange('b', 30, 250)]),
    );
    expect([session.inputs(), session.inputs(1)]).toEqual([[100, 30], [120]]);
    expect(session.sent(1)).toEqual(['user a', 'summary Summary: S', 'user b']);
    expect(session.figures).toMatchObject({ turns: 2, automaticTurns: 0, compactions: 1 });
    expect(session.messages.filter((each) => each.kind === 'user')).toHaveLength(2);
  });

  test('a rollback drops turns from the history, but they were paid for', () => {
    const lines = [
      ...exchange('a', 10, 10),
      ...exchange('b', 20, 30),
      event('thread_rolled_back', { num_turns: 1 }),
      ...exchange('c', 20, 50),
    ];
    const session = readOne(log(lines));
    expect([session.sent(2), session.inputs()]).toEqual([
      ['user a', 'assistant re a', 'user c'],
      [10, 20, 20],
    ]);
    expect(session.main.requests[2].messagesSent).toBe(3);
  });

  test('the oldest layout has no payloads', () => {
    const rows = [
      { id: 'x', timestamp: '2025-06-01', instructions: null },
      { record_type: 'state' },
      typed.payload,
      done.payload,
    ];
    expect(readOne(rows)).toMatchObject({ format: 'codex', figures: { turns: 1, requests: 1 } });
  });
});

describe('tools', () => {
  test.each([
    ['Process exited with code 2\nOutput:\n', 'error'],
    ['Exit code: 0\nOutput:\nExit code: 1', 'ok'],
    ['{"output":"x","metadata":{"exit_code":1,"duration_seconds":0}}', 'error'],
    ['{"output":"patch rejected","metadata":{"exit_code":0}}', 'ok'],
    ['apply_patch verification failed: no such lines', 'error'],
    ['patch rejected by user', 'denied rejected'],
    ['patch rejected: outside of the project', 'denied'],
    ['Script failed\nOutput:\n\nScript error:\napproval request failed', 'denied unavailable'],
    ['Script failed\nOutput:\n', 'error'],
  ])('%j is %s', (text, outcome) => {
    expect(readOne(log([call('a'), output('a', text)])).outcomes).toEqual([outcome]);
  });

  test('what a script ran nests under it, and its failure is the script’s', () => {
    const ran = [
      completed({ type: 'CommandExecution', id: 'x', exit_code: 1 }),
      completed({ type: 'FileChange', id: 'y', status: 'completed' }),
    ];
    const session = readOne(
      log([call('a', 'exec'), ...ran, output('a', 'Script completed'), call('b'), ran[1], output('b')]),
    );
    expect(session.calls.map(({ kind, outcome, parent }) => [kind, outcome, parent])).toEqual([
      ['code', 'error', undefined],
      ['command', 'error', 0],
      ['edit', 'ok', 0],
      ['command', 'ok', undefined],
    ]);
  });

  test('a search on the provider’s side needs no result line', () => {
    expect(readOne(log([item('web_search_call', { action: {} }), done])).outcomes).toEqual(['ok']);
  });
});

describe('several files', () => {
  const first = exchange('one', 10, 10);
  const parent = log([...first, ...exchange('two', 20, 30)], { from: 0 });
  const forked = { id: 'fork', forked_from_id: 'parent', startMs: 5e6 };
  const replaying = log([line('session_meta', { id: 'parent' }), ...first, ...exchange('two', 21, 31)], forked);
  const history_base = { thread_id: 'parent', end_ordinal_exclusive: 7 };
  const pointing = log([count(10, 10), ...exchange('two', 21, 31)], { ...forked, from: 7, history_base });

  test.each([replaying, pointing].flatMap((fork) => orders([parent, fork, parent.slice(0, 4)])))(
    'a fork counts only its own (%#)',
    (...files) => {
      const sessions = read(...files);
      expect(sessions.map((session) => [session.inputs(), session.figures.turns, session.notices])).toEqual([
        [[10, 20], 2, []],
        [[21], 1, []],
      ]);
      expect(sessions[1].sent(0)).toEqual(['user one', 'assistant re one', 'user two']);
    },
  );

  test('a line that the parent has lost does not make the fork count its copy', () => {
    expect(read(parent.toSpliced(2, 2), replaying).map((session) => session.inputs())).toEqual([[10, 20], [21]]);
  });

  test('a fork alone says what it holds', () => {
    expect(readOne(replaying)).toMatchObject({ figures: { requests: 2 }, notices: [{ code: 'fork-alone' }] });
    expect(readOne(pointing)).toMatchObject({ figures: { requests: 1 }, notices: [{ code: 'history-elsewhere' }] });
  });

  test('subagents join their calls, and leave out what they inherited', () => {
    const spawns = [
      call('a', 'spawn_agent', { task_name: 'x' }),
      call('b', 'spawn_agent'),
      count(20, 30),
      output('a'),
      output('b', '{"agent_id":"old"}'),
    ];
    const child = (id, lines, meta) => log([...first, ...lines], { id, parent_thread_id: 'parent', ...meta });
    const files = [
      log([...first, ...task(...prompt('go'), ...spawns)]),
      child('new', task(done, record('r', 7)), {
        startMs: 2e6,
        from: 0,
        agent_path: '/root/x',
        subagent_history_start_ordinal: 7,
      }),
      child('old', exchange('task', 8, 18), { startMs: 3e6 }),
    ];
    for (const order of orders(files)) {
      const session = readOne(...order);
      expect([1, 2].map((index) => [session.threads[index].startedBy, session.inputs(index)])).toEqual([
        [0, [7]],
        [1, [8]],
      ]);
    }
  });

  test('a lost header and a gap in the ordinals are reported', () => {
    expect(readOne(parent.slice(1)).notices).toEqual([{ code: 'header-missing' }]);
    expect(readOne(parent.toSpliced(4, 1)).notices).toEqual([{ code: 'rows-missing', count: 1 }]);
    expect(readOne(parent.slice(1), parent).inputs()).toEqual([10, 20]);
  });
});
