import { describe, expect, test } from 'vitest';
import * as claude from './claude-code-rows.js';
import * as codex from './codex-rows.js';
import { say } from './conversations.js';
import * as dsh from './dsh-rows.js';
import { readOne } from './read.js';

const missing = (...files) => readOne(...files).notices.find(({ code }) => code === 'subagents-missing')?.count ?? 0;
const starters = (...files) =>
  readOne(...files)
    .threads.slice(1)
    .map(({ startedBy }) => startedBy);

describe('Claude Code', () => {
  const called = (id, tool, toolUseResult, input) => [
    claude.block(id, claude.use(id, tool, input), 10),
    claude.result(id, 'Launched.', { toolUseResult }),
  ];
  const main = (...lines) => claude.log([claude.user('go'), ...lines]);
  const agent = (id, task = 'work') => claude.agent(id, [claude.user(task), claude.block(`msg_${id}`, 'ok', 7)]);
  const teammate = agent('k', '<teammate-message teammate_id="lead">\ncount\n</teammate-message>');

  test.each([
    ['a workflow', called('t', 'Workflow', { runId: 'wf_1' }), agent('k')],
    ['a skill that runs apart', called('t', 'Skill', { status: 'forked', agentId: 'k' }), agent('k')],
    ['a teammate', called('t', 'Agent', { status: 'teammate_spawned' }, { prompt: 'count' }), teammate],
    ['an agent that is still running', called('t', 'Task', {}, { prompt: 'work' }).slice(0, 1), agent('k')],
    ['an agent that was resumed', ['t', 'u'].flatMap((id) => called(id, 'Agent', { agentId: 'k' })), agent('k')],
  ])('%s is missed until its log is given', (_, lines, child) => {
    expect([missing(main(...lines)), missing(main(...lines), child)]).toEqual([1, 0]);
    expect(starters(main(...lines), child)).toEqual([0]);
  });

  test('an agent’s tool calls are counted apart', () => {
    const child = claude.agent('k', [claude.user('work'), claude.block('msg_k', claude.use('x'), 7)]);
    expect(readOne(child).figures).toMatchObject({ toolCalls: 0, subagentToolCalls: 1 });
  });

  test('a workflow’s agents are found by their folder', () => {
    const rows = main(...called('t', 'Workflow', { runId: 'wf_1' }), ...called('u', 'Workflow', { runId: 'wf_2' }));
    const agents = ['a', 'b'].map((id) => ({ path: `s/subagents/workflows/wf_1/agent-${id}.jsonl`, rows: agent(id) }));
    expect([starters(rows, ...agents), missing(rows, ...agents)]).toEqual([[0, 0], 1]);
  });

  test.each([
    ['[Request interrupted by user for tool use]', 1],
    ['No such agent type.', 0],
  ])('a call that failed with "%s" leaves %i missing', (said, count) => {
    const [call] = called('t', 'Task');
    expect(missing(main(call, claude.result('t', said, { isError: true })))).toBe(count);
  });
});

describe('dsh', () => {
  const listed = (childId) =>
    ['subagent/catalog', 'tool-workflow/agent-start'].map((type) => dsh.event(type, { childId }));
  const main = (tool, events, said = 'done') =>
    dsh.log(dsh.turn(dsh.user('go'), dsh.reply([dsh.call('c', tool)], 10), ...events, dsh.result('c', said)));
  const child = (id) => dsh.log(dsh.exchange(id, 7), { id, parentSession: 'parent', origin: 'subagent' });

  test.each(['workflow', 'a_plugin_tool'])('each agent of %s is missed until its log is given', (tool) => {
    const rows = main(tool, [...listed('a'), ...listed('b')]);
    expect([missing(rows), missing(rows, child('b')), missing(rows, child('a'), child('b'))]).toEqual([2, 1, 0]);
  });

  test('a workflow’s agents belong to its call', () => {
    expect(starters(main('workflow', [...listed('a'), ...listed('b')]), child('a'), child('b'))).toEqual([0, 0]);
  });

  test('a subagent that is also listed is missed once, and a workflow with no agents not at all', () => {
    expect(missing(main('subagent', listed('a')))).toBe(1);
    expect(missing(main('workflow', [], 'workflow "w" completed (0 agents).'))).toBe(0);
  });
});

describe('Codex', () => {
  const main = (tool, events, said) =>
    codex.log(codex.task(...codex.prompt('go'), codex.call('c', tool), ...events, codex.output('c', said)));
  const child = codex.log(codex.exchange('work', 7, 7), { id: 'k', parent_thread_id: 'parent', startMs: 2e6 });

  test.each([
    ['exec', [codex.completed({ id: 'inner', kind: 'started', agent_thread_id: 'k' })]],
    ['exec', [codex.completed({ id: 'inner', tool: 'spawn_agent', receiver_thread_ids: ['k'] })]],
    ['spawn_agent', [codex.event('collab_agent_spawn_end', { call_id: 'c', new_thread_id: 'k' })], '{"agent_id":"k"}'],
    ['spawn_agents_on_csv', []],
  ])('an agent of %s is missed until its log is given (%#)', (tool, events, said) => {
    const rows = main(tool, events, said);
    expect([missing(rows), missing(rows, child), starters(rows, child)]).toEqual([1, 0, [0]]);
  });

  test('a spawn that failed leaves nothing missing', () => {
    expect(missing(main('spawn_agent', [], 'collab spawn failed: agent thread limit reached'))).toBe(0);
  });
});

test.each([
  ['Task', 1],
  ['workflow', 1],
  ['Read', 0],
])('a messages array with a call to %s misses %i', (tool, count) => {
  const messages = [say('user', 'go'), say('assistant', [claude.use('t', tool)]), claude.result('t', 'ok').message];
  expect(missing([messages])).toBe(count);
});
