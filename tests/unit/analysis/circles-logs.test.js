import { describe, expect, test } from 'vitest';
import { verdictOf } from '../../../src/analysis/findings/circles/call-effects.ts';
import { circlesOf } from '../../../src/analysis/findings/circles/circles.ts';
import * as claude from '../formats/claude-code-rows.js';
import * as codex from '../formats/codex-rows.js';
import * as dsh from '../formats/dsh-rows.js';
import * as gemini from '../formats/gemini-cli-rows.js';
import * as pi from '../formats/pi-rows.js';
import * as qwen from '../formats/qwen-code-rows.js';
import { jsonLines } from '../logs/kit.js';
import { readBack } from '../scenario/support.js';
import { pricing } from './answers-kit.js';
import { repeats, times } from './circles-kit.js';

const replacing = (old_string, new_string) => ({ file_path: '/w/a.js', old_string, new_string });
const patch = (from, to) => `*** Begin Patch\n*** Update File: a.js\n@@\n-${from}\n+${to}\n*** End Patch\n`;
const counted = (id) => codex.count(100, 100 * (id + 1));
const codexLog = (step) => (calls) =>
  jsonLines(
    codex.log(
      codex.task(...codex.prompt('Go'), ...calls.flatMap((call, id) => [...step(call, `c${id}`), counted(id)])),
    ),
  );

/** Each agent's own tools, as `[name, arguments, result]`, and how it logs a turn of them. */
const AGENTS = {
  'Claude Code': {
    run: (command, output) => ['Bash', { command }, `Exit code 1\n${output}`],
    plan: (step) => ['TodoWrite', { todos: [{ content: step }] }, 'Modified'],
    edit: (from, to) => ['Edit', replacing(from, to), 'Updated'],
    log: (calls) =>
      jsonLines(
        claude.log([
          claude.user('Go'),
          ...calls.flatMap(([name, input, output], id) => [
            claude.block(`m${id}`, claude.use(`c${id}`, name, input), 100),
            claude.result(`c${id}`, output, { isError: name === 'Bash' }),
          ]),
        ]),
      ),
  },
  dsh: {
    run: (command, output) => ['bash', { command }, `${output}\n[exit code: 1]`],
    plan: (step) => ['todo_write', { todos: [{ content: step }] }, 'Updated'],
    edit: (from, to) => ['edit', replacing(from, to), 'Updated'],
    log: (calls) =>
      jsonLines(
        dsh.log(
          dsh.turn(
            dsh.user('Go'),
            ...calls.flatMap(([name, input, output], id) => [
              dsh.reply([dsh.call(`c${id}`, name, input)], 100),
              dsh.result(`c${id}`, output),
            ]),
          ),
        ),
      ),
  },
  Codex: {
    run: (command, output) => [
      'shell',
      { command: ['bash', '-lc', command] },
      JSON.stringify({ output, metadata: { exit_code: 1, duration_seconds: output.length / 7 } }),
    ],
    plan: (step) => ['update_plan', { plan: [{ step }] }, 'Plan updated'],
    edit: (from, to) => ['apply_patch', { input: patch(from, to) }, 'Success.'],
    log: codexLog(([name, input, output], id) => [codex.call(id, name, input), codex.output(id, output)]),
  },
  'Codex in scripts': {
    run: (cmd, output) => [
      `text(await tools.exec_command(${JSON.stringify({ cmd })}));`,
      { type: 'CommandExecution', command: ['/bin/bash', '-c', cmd], exit_code: 1, aggregated_output: output },
    ],
    plan: (step) => [`await tools.update_plan(${JSON.stringify({ plan: [{ step }] })});`],
    edit: (from, to) => [
      `text(await tools.apply_patch(${JSON.stringify(patch(from, to))}));`,
      { type: 'FileChange', changes: { 'a.js': { type: 'update', unified_diff: `@@ -1 +1 @@\n-${from}\n+${to}\n` } } },
    ],
    log: codexLog(([input, ran], id) => [
      codex.item('custom_tool_call', { call_id: id, name: 'exec', input }),
      ...(ran ? [codex.completed({ id: `in-${id}`, ...ran })] : []),
      codex.item('custom_tool_call_output', { call_id: id, output: 'Script completed' }),
    ]),
  },
  'Gemini CLI': {
    run: (command, output) => ['run_shell_command', { command }, `Output: ${output}\nExit Code: 1`],
    plan: (step) => ['write_todos', { todos: [{ description: step }] }, 'Updated'],
    edit: (from, to) => ['replace', { ...replacing(from, to), instruction: `Use ${to}.` }, 'Modified'],
    log: (calls) =>
      jsonLines(
        gemini.log([
          gemini.user('u', 'Go'),
          ...calls.flatMap(([name, input, output], id) =>
            gemini.step(`c${id}`, 100, { name, input, output: `${output}\nProcess Group PGID: ${700 + id}` }),
          ),
        ]),
      ),
  },
  'Qwen Code': {
    run: (command, output) => ['run_shell_command', { command }, `Output: ${output}\nError: (none)\nExit Code: 1`],
    plan: (step) => ['todo_write', { todos: [{ content: step }] }, 'Updated'],
    edit: (from, to) => ['edit', replacing(from, to), 'Updated'],
    log: (calls) =>
      jsonLines(
        qwen.log([
          qwen.user('Go'),
          ...calls.flatMap(([name, input, output], id) => [
            ...qwen.reply([qwen.call(`c${id}`, name, input)], 100),
            qwen.result(`c${id}`, output),
          ]),
        ]),
      ),
  },
  pi: {
    run: (command, output) => ['bash', { command }, `${output}\n\nCommand exited with code 1`],
    plan: (step) => ['todo', { text: step }, 'Added'],
    edit: (oldText, newText) => ['edit', { path: 'a.js', edits: [{ oldText, newText }] }, 'Replaced'],
    log: (calls) =>
      jsonLines(
        pi.log([
          pi.user('Go'),
          ...calls.flatMap(([name, input, output], id) => [
            pi.reply([pi.call(`c${id}`, name, input)], 100),
            pi.result(`c${id}`, output, { isError: name === 'bash' }),
          ]),
        ]),
      ),
  },
  'an array of messages': {
    run: (command, output) => ['bash', { command }, output],
    plan: (step) => ['write_todos', { todos: [step] }, 'Saved'],
    edit: (from, to) => ['edit_file', replacing(from, to), 'Saved'],
    log: (calls) =>
      JSON.stringify([
        { role: 'user', content: 'Go' },
        ...calls.flatMap(([name, input, content], id) => [
          {
            role: 'assistant',
            tool_calls: [{ id: `c${id}`, type: 'function', function: { name, arguments: JSON.stringify(input) } }],
          },
          { role: 'tool', tool_call_id: `c${id}`, content },
        ]),
      ]),
  },
};

describe.each(Object.entries(AGENTS))('in a log of %s', (_, { run, plan, edit, log }) => {
  const circling = async (calls) => repeats(circlesOf(await readBack([['log', log(calls)]]), pricing));

  test('a test that fails five times with a to-do update between is a circle', async () => {
    expect(await circling(times(5, (n) => [run('npm test', '2 failed'), plan(`Try ${n}`)]))).toEqual([[0, 2, 4, 6, 8]]);
  });

  test('an install that fails six times with another log file is a circle', async () => {
    const output = (n) =>
      `npm error code E404\nnpm error A complete log: _logs/2027-01-02T08_0${n}_11_${n}07Z-debug-0.log`;
    expect(await circling(times(6, (n) => [run('npm install', output(n))]))).toEqual([[0, 1, 2, 3, 4, 5]]);
  });

  test('an edit that is made and reverted four times is a circle', async () => {
    expect(await circling(times(4, () => [edit('a', 'b'), edit('b', 'a')]))).toEqual([[1, 2, 3, 4, 5, 6, 7]]);
  });

  test('test, edit, test is not, even with the same failure', async () => {
    expect(await circling(times(5, (n) => [run('npm test', '2 failed'), edit(`v${n}`, `v${n + 1}`)]))).toEqual([]);
  });
});

test('a command that says it had no error has not failed', () => {
  expect(verdictOf('unknown', 'ok', 'Output: 3 passed\nError: (none)\nExit Code: 0')).toBe('fine');
  expect(verdictOf('unknown', 'ok', 'Output: (empty)\nError: spawn ENOENT')).toBe('failed');
});
