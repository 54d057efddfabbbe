import { describe, expect, test } from 'vitest';
import { circlesOf } from '../../../src/analysis/findings/circles/circles.ts';
import { block, exchange, log, result, use, user } from './claude-code-rows.js';
import * as codex from './codex-rows.js';
import { say } from './conversations.js';
import * as dsh from './dsh-rows.js';
import { readOne, text } from './read.js';

/** Each turn as what was typed, or "auto", and its number of requests. */
const turnsOf = (session) =>
  session.turns.map(
    ({ prompt, from, until }) => `${prompt === undefined ? 'auto' : session.text(prompt)} ${until - from}`,
  );

const system = (subtype, content) => ({ type: 'system', subtype, content });
const later = (line) => ({ ...line, timestamp: new Date(9e6).toJSON() });
const answer = block('answer', 'ok', 20);
const OPENED = '<ide_opened_file>a.txt is open.</ide_opened_file>';
const TEAMMATE = '<teammate-message teammate_id="counter" color="green">\n14\n</teammate-message>';
const COMMAND = '<command-name>/goal</command-name>';

describe.each([
  ['claude-code', (content) => log([...exchange('go', 10), user(content), answer])],
  ['messages', (content) => [['go', content].flatMap((said) => [say('user', said), say('assistant', 'ok')])]],
])('in %s', (_, write) => {
  test.each([
    `${OPENED}\nwhy?`,
    `<ide_selection>b</ide_selection> ${OPENED}why?`,
    '<system-reminder>a</system-reminder>why?<system-reminder>b</system-reminder>',
    '<local-command-stdout>set</local-command-stdout>\nwhy?',
    [text(OPENED), text('why?')],
  ])('typed words are a turn, and the tags beside them are not its words (%#)', (content) => {
    const session = readOne(write(content));
    expect(turnsOf(session)).toEqual(['go 1', 'why? 1']);
    expect(session.sent(1)[2]).toMatch(/^injected </);
  });

  test.each([
    TEAMMATE,
    `Another Claude session sent a message:\n${TEAMMATE}\nTreat it with care.`,
    '<task-notification>done</task-notification>\nRead the output file.',
    `<system-reminder>r</system-reminder>${TEAMMATE}`,
  ])('another agent or a task starts an automatic turn (%#)', (content) => {
    expect(turnsOf(readOne(write(content)))).toEqual(['go 1', 'auto 1']);
  });

  test('a tag that is only mentioned was typed', () => {
    expect(readOne(write('What is <teammate-message> for?')).figures.turns).toBe(2);
  });
});

describe('Claude Code', () => {
  const after = (...lines) => turnsOf(readOne(log([...exchange('go', 10), ...lines, answer])));
  const meta = (said, rest) => user(said, { isMeta: true, ...rest });
  const queued = (prompt) => ({ type: 'attachment', attachment: { type: 'queued_command', prompt } });

  test.each([
    ['says so', [meta('Check.', { promptSource: 'system' })]],
    ['names its task', [user('Check.', { scheduledTaskId: 't' })]],
    ['is announced', [system('scheduled_task_fire'), user('Check.')]],
    ['runs a command', [system('scheduled_task_fire'), user(COMMAND), meta('Check.')]],
    ['shows only by its delay', [later(meta('Check.'))]],
    ['follows a local command', [user(COMMAND), system('scheduled_task_fire'), meta('Check.')]],
  ])('a timer that %s starts an automatic turn', (_, lines) => expect(after(...lines)).toEqual(['go 1', 'auto 1']));

  test.each([[later(meta('Stop hook feedback: more'))], [meta('Say something.')]])(
    'a nudge from the harness stays in the turn (%#)',
    (line) => expect(after(line)).toEqual(['go 2']),
  );

  test.each([
    ['prints something first', [user(COMMAND), user('<local-command-stdout>set</local-command-stdout>'), meta('Go.')]],
    ['stands beside an editor tag', [user(`${OPENED}${COMMAND}`), meta('Go.')]],
    ['is logged as a system line', [system('local_command', COMMAND), meta('Go.')]],
    ['is expanded by the system', [user(COMMAND), meta('Go.', { promptSource: 'system' })]],
    ['waited in the queue', [queued(COMMAND)]],
  ])('a slash command that %s is a turn', (_, lines) => expect(after(...lines)).toEqual(['go 1', `${COMMAND} 1`]));

  test.each([
    ['Read', [user(COMMAND), user('<local-command-stdout>$1</local-command-stdout>')]],
    ['Read', [user(TEAMMATE)]],
    ['Read', [queued(`${OPENED}hurry`)]],
    ['Skill', [user(COMMAND), meta('The skill.')]],
  ])('what arrives after a call to %s starts no turn (%#)', (tool, lines) => {
    const session = readOne(log([user('go'), block('a', use('x', tool), 10), result('x', ''), ...lines, answer]));
    expect([turnsOf(session), session.ends]).toEqual([['go 2'], ['completed']]);
  });

  test('a shell command is a turn only if the model answers it', () => {
    const shell = [user('<bash-input>ls</bash-input>'), user('<bash-stdout>a</bash-stdout>')];
    expect(after(...shell)).toEqual(['go 1', '<bash-input>ls</bash-input> 1']);
    expect(after(...shell, user('why?'))).toEqual(['go 1', 'why? 1']);
    expect(after(...shell, user(TEAMMATE))).toEqual(['go 1', 'auto 1']);
  });

  test('a timer that sent nothing does not take the next prompt', () => {
    expect(after(system('scheduled_task_fire'), later(user('why?')))).toEqual(['go 1', 'why? 1']);
  });

  test('a turn can end on a tool’s result', () => {
    const lines = [user('go'), block('a', use('x'), 10), result('x', ''), system('turn_duration'), user(TEAMMATE)];
    const session = readOne(log([...lines, answer]));
    expect([turnsOf(session), session.ends]).toEqual([
      ['go 1', 'auto 1'],
      ['completed', 'completed'],
    ]);
  });
});

test('in Codex, a timer’s message starts an automatic turn', () => {
  const rows = codex.log([...codex.exchange('go', 10, 10), ...codex.exchange('<heartbeat>check</heartbeat>', 20, 30)]);
  expect(turnsOf(readOne(rows))).toEqual(['go 1', 'auto 1']);
});

test('in dsh, a goal’s first round is the person’s and the rest are automatic', () => {
  const command = dsh.event('command/run', { name: 'goal', args: ' win', source: { kind: 'user' } });
  const round = dsh.turn(dsh.user('Objective: "win"', 'goal'), dsh.reply('ok', 10));
  expect(turnsOf(readOne(dsh.log([command, ...round, ...round])))).toEqual(['Objective: "win" 1', 'auto 1']);
});

describe('a prompt that comes before the turn has ended', () => {
  const call = block('a', use('x'), 10);
  const [done, next] = [result('x', ''), user('also')];
  const refused = result('x', "The user doesn't want to proceed", { isError: true });

  test.each([
    ['after a result', 'continued', [call, done, next]],
    ['inside a response', 'continued', [block('a', 'Hm.', 10, { stop: null }), next, call, done]],
    ['while a long call runs', 'continued', [call, later(next), later(done)]],
    ['with no result ever', 'interrupted', [call, next]],
    ['hours after the result', 'interrupted', [call, done, later(next)]],
    ['after a refusal', 'interrupted', [call, refused, next]],
    ['after a failed attempt', 'interrupted', [call, done, system('api_error'), next]],
    ['after Escape', 'aborted', [call, done, user('[Request interrupted by user]'), next]],
  ])('%s leaves it %s', (_, end, lines) => {
    const { content, ends, ...session } = readOne(log([user('go'), ...lines, answer]));
    expect(ends).toEqual([end, 'completed']);
    expect(circlesOf({ session, content }, () => undefined).emptyTurns).toHaveLength(end === 'continued' ? 0 : 1);
  });

  test('does the same in an old Codex log', () => {
    const work = [...codex.prompt('go'), codex.call('x'), codex.output('x')];
    const rest = [...codex.prompt('also'), codex.message('assistant', 'ok')];
    expect(readOne(codex.log([...work, ...rest])).ends).toEqual(['continued', 'completed']);
    expect(readOne(codex.log([...work.slice(0, -1), ...rest])).ends).toEqual(['interrupted', 'completed']);
  });

  test('and in a messages array', () => {
    const work = [say('user', 'go'), say('assistant', [use('x')]), done.message];
    const endsWith = (content) => readOne([[...work, say('user', content), say('assistant', 'ok')]]).ends[0];
    expect(endsWith('also')).toBe('continued');
    expect(endsWith([text('[Request interrupted by user]'), text('no')])).toBe('aborted');
  });
});
