// Each reader's rewriting of history, against a model that copies the whole list for every request.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as claude from './claude-code-rows.js';
import * as codex from './codex-rows.js';
import * as dsh from './dsh-rows.js';
import { exported, one, tokens, two } from './opencode-rows.js';
import { readOne } from './read.js';

const steps = fc.array(fc.tuple(fc.constantFrom('turn', 'turn', 'back', 'compact'), fc.nat(), fc.nat()), {
  maxLength: 25,
  size: 'max',
});
const pair = (said) => [`user ${said}`, `assistant re ${said}`];

function holds(model) {
  const property = fc.property(steps, (chosen) => {
    const requests = [];
    const session = readOne(
      model([['turn', 0, 0], ...chosen], (list, said) => requests.push([...list, `user ${said}`])),
    );
    expect(session.main.requests.map((_, index) => session.sent(index))).toEqual(requests);
  });
  return fc.assert(property, { numRuns: 300 });
}

test('dsh replaces runs by position', () =>
  holds((chosen, send) => {
    const [events, list] = [[], []];
    chosen.forEach(([action, a, b], index) => {
      if (action === 'turn') {
        send(
          list.map((each) => each.block),
          index,
        );
        list.push(...pair(index).map((block, offset) => ({ block, seq: events.length + offset })));
        return events.push(dsh.user(`${index}`), dsh.reply(`re ${index}`, 100));
      }
      const first = a % list.length;
      const run = list.splice(first, 1 + (b % list.length), { block: `summary S${index}`, seq: events.length });
      events.push(
        dsh.user(`S${index}`, 'compact-checkpoint', {
          surfaceOp: { op: 'replace', start: run[0].seq, end: run.at(-1).seq },
        }),
      );
    });
    return dsh.log(events);
  }));

test('Claude Code follows the branch that each prompt hangs from', () =>
  holds((chosen, send) => {
    const lines = [];
    const forks = [];
    let [list, parentUuid] = [[], null];
    chosen.forEach(([action, a], index) => {
      if (action === 'compact') {
        lines.push(
          { type: 'system', subtype: 'compact_boundary', parentUuid: null },
          claude.user(`S${index}`, { isCompactSummary: true }),
        );
        list = [`summary S${index}`];
      } else {
        if (action === 'back') [list, parentUuid] = forks[a % forks.length];
        forks.push([list, parentUuid]);
        send(list, index);
        lines.push(claude.user(`${index}`, { parentUuid }), claude.block(`m${index}`, `re ${index}`, 100));
        list = [...list, ...pair(index)];
      }
      parentUuid = `u${lines.length - 1}`;
    });
    return claude.log(lines);
  }));

test('Codex rolls back whole turns, before and after a compaction', () =>
  holds((chosen, send) => {
    const lines = [];
    let list = [];
    chosen.forEach(([action, a], index) => {
      const prompts = list.filter((block) => block.startsWith('user'));
      if (action === 'turn') {
        send(list, index);
        lines.push(...codex.exchange(`${index}`, 100, 100 * (index + 1)));
        list = [...list, ...pair(index)];
      } else if (action === 'back') {
        const turns = 1 + (a % 3);
        lines.push(codex.event('thread_rolled_back', { num_turns: turns }));
        if (prompts.length) list = list.slice(0, list.indexOf(prompts.at(-turns) ?? prompts[0]));
      } else {
        list = [...prompts.slice(a % 2), `summary S${index}.`];
        const replacement_history = list.map((block) => codex.message('user', block.split(' ')[1]).payload);
        lines.push(codex.line('compacted', { message: `S${index}.`, replacement_history }));
      }
    });
    return codex.log(lines);
  }));

test.each([
  ['1', one, (id) => ({ tail_start_id: id })],
  ['2', two, (id) => id],
])('OpenCode %s keeps the messages from the one that a compaction names', (_, { user, reply, compaction }, keeping) =>
  holds((chosen, send) => {
    const messages = [];
    let list = [];
    chosen.forEach(([action, a], index) => {
      if (action === 'compact') {
        const kept = list.slice(1 + (a % list.length));
        messages.push(...compaction(`S${index}`, keeping(kept[0]?.id)));
        list = [{ block: `summary S${index}` }, ...kept];
      } else {
        send(
          list.map(({ block }) => block),
          index,
        );
        list.push(...pair(index).map((block, offset) => ({ block, id: `msg_${messages.length + offset}` })));
        messages.push(user(`${index}`), reply(`re ${index}`, tokens(100)));
      }
    });
    return [exported(messages)];
  }),
);
