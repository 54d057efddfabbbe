// What holds for each of the formats that are read into lines, against a model that copies the list for every request.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readFiles } from '../../../src/logs/read-files.ts';
import { fileOf, jsonLines } from '../logs/kit.js';
import * as copilot from './copilot-rows.js';
import * as gemini from './gemini-cli-rows.js';
import { exported, one, tokens, two } from './opencode-rows.js';
import * as pi from './pi-rows.js';
import * as qwen from './qwen-code-rows.js';
import { readOne } from './read.js';

const ACTIONS = fc
  .array(fc.tuple(fc.constantFrom('turn', 'turn', 'back', 'compact', 'drop'), fc.nat()), {
    maxLength: 25,
    size: 'max',
  })
  .map((chosen) => [['turn', 0], ...chosen]);
const pair = (said) => [`user ${said}`, `assistant re ${said}`];
const blocksOf = (list) => list.flatMap(({ blocks }) => blocks);

/** An undo leaves nothing in an export, so the only way back is a compaction that keeps the latest turns. */
const openCode =
  ({ user, reply, compaction }, keeping) =>
  (actions, send) => {
    const messages = [];
    let list = [];
    for (const [index, [action, n]] of actions.entries()) {
      if (action === 'compact') {
        const kept = list.filter(({ id }) => id).slice(n % 4);
        messages.push(...compaction(`S${index}`, keeping(kept[0]?.id)));
        list = [{ blocks: [`summary S${index}`] }, ...kept];
      } else {
        send([...blocksOf(list), `user ${index}`]);
        list = [...list, { id: `msg_${messages.length}`, blocks: pair(index) }];
        messages.push(user(`${index}`), reply(`re ${index}`, tokens(100 + index)));
      }
    }
    return [exported(messages)];
  };

/** Each gives a log for some actions, and tells `send` what each request carried. */
const MODELS = {
  'copilot-cli'(actions, send) {
    const events = [];
    let list = [];
    function turn(index) {
      send([...list, `user ${index}`]);
      list = [...list, ...pair(index)];
      events.push(...copilot.exchange(`${index}`, 100 + index));
    }
    for (const [index, [action, n]] of actions.entries()) {
      if (action === 'compact') {
        // A turn can run while the summary is being written.
        events.push(copilot.event('session.compaction_start'));
        if (n % 2) turn(index);
        events.push(copilot.event('session.compaction_complete', { success: true, summaryContent: `S${index}` }));
        list = [`summary S${index}`, ...(n % 2 ? pair(index) : [])];
      } else {
        if (action === 'back') events.push(copilot.event('session.resume'));
        turn(index);
      }
    }
    return copilot.log(events);
  },
  'opencode 1': openCode(one, (id) => ({ tail_start_id: id })),
  'opencode 2': openCode(two, (id) => id),
  pi(actions, send) {
    const [entries, states] = [[], []];
    let list = [];
    for (const [index, [action, n]] of actions.entries()) {
      const id = `e${entries.length}`;
      const turns = list.filter(({ position }) => position !== undefined);
      const chosen = turns[n % turns.length];
      if (action === 'compact') {
        entries.push({ type: 'compaction', summary: `S${index}`, firstKeptEntryId: chosen?.id ?? id });
        list = [{ blocks: [`summary S${index}`] }, ...turns.filter(({ position }) => position >= chosen.position)];
      } else if (action === 'drop' && chosen) {
        for (const offset of [0, 1])
          entries.push({ type: 'context_edit', targetId: `e${chosen.position + offset}`, replacement: null });
        list = list.filter((turn) => turn !== chosen);
      } else {
        let parentId = entries.length ? `e${entries.length - 1}` : null;
        if (action === 'back') [list, parentId] = states[n % states.length];
        states.push([list, parentId]);
        send([...blocksOf(list), `user ${index}`]);
        list = [...list, { id, position: entries.length, blocks: pair(index) }];
        entries.push({ ...pi.user(`${index}`), parentId }, pi.reply(`re ${index}`, 100 + index));
      }
    }
    return pi.log(entries);
  },
  'qwen-code'(actions, send) {
    const [lines, states] = [[], []];
    let list = [];
    const content = (block) => ({
      role: block.startsWith('assistant') ? 'model' : 'user',
      parts: [{ text: block.replace(/^\w+ /, '') }],
    });
    for (const [index, [action, n]] of actions.entries()) {
      if (action === 'compact') {
        list = [`summary <state_snapshot>${index}`, ...list.slice(1 + (n % 6))];
        lines.push(qwen.system('chat_compression', { compressedHistory: list.map(content) }));
      } else if (action === 'back') {
        const [earlier, parentUuid] = states[n % states.length];
        list = earlier;
        lines.push(qwen.system('rewind', {}, { parentUuid }));
      } else {
        states.push([list, lines.length ? `u${lines.length - 1}` : null]);
        send([...list, `user ${index}`]);
        list = [...list, ...pair(index)];
        lines.push(...qwen.exchange(`${index}`, 100 + index));
      }
    }
    return qwen.log(lines);
  },
  'gemini-cli'(actions, send) {
    const records = [];
    let list = [];
    const idsOf = (turns) => turns.flatMap(({ messages }) => messages.map(({ id }) => id));
    for (const [index, [action, n]] of actions.entries()) {
      const turns = list.filter(({ isSummary }) => !isSummary);
      const chosen = turns[n % turns.length];
      if (action === 'compact') {
        const copies = turns.slice(n % 4).map(({ blocks, messages }) => ({
          blocks,
          messages: messages.map(({ id, type, content }) => ({ id: `${id} ${index}`, type, content })),
        }));
        const blocks = [`summary <state_snapshot>S${index}`, 'injected Got it.'];
        const fresh = [{ isSummary: true, blocks, messages: gemini.summary(`S${index}`) }, ...copies];
        const messages = fresh.flatMap((turn) => turn.messages);
        const ending = n % 3 ? { $set: { messages } } : { $patch: { removeIds: idsOf(list) } };
        records.push(...(n % 3 === 1 ? [] : messages), ending);
        list = fresh;
      } else if (action === 'back' && chosen) {
        records.push({ $rewindTo: chosen.messages[0].id });
        list = list.slice(0, list.indexOf(chosen));
      } else if (action === 'drop' && chosen) {
        records.push({ $patch: { removeIds: idsOf([chosen]) } });
        list = list.filter((turn) => turn !== chosen);
      } else {
        send([...blocksOf(list), `user ${index}`]);
        const messages = gemini.exchange(`${index}`, 100 + index);
        list = [...list, { blocks: pair(index), messages }];
        records.push(...messages);
      }
    }
    return gemini.log(records);
  },
};

const formatOf = (name) => name.split(' ')[0];

describe.each(Object.entries(MODELS))('%s', (name, model) => {
  test('each request carries what the model says, and each prompt and compaction counts once', async () => {
    const property = fc.property(ACTIONS, (actions) => {
      const sent = [];
      const session = readOne(model(actions, (blocks) => sent.push(blocks)));
      expect(session.main.requests.map((_, index) => session.sent(index))).toEqual(sent);
      expect(session).toMatchObject({ format: formatOf(name), notices: [], turns: { length: sent.length } });
      const compactions = session.main.marks.filter(({ kind }) => kind === 'compaction');
      expect(compactions).toHaveLength(actions.filter(([action]) => action === 'compact').length);
    });
    await fc.assert(property, { numRuns: 300 });
  });

  test('an earlier copy, a repeated line and a file that is written twice change no figure', async () => {
    const property = fc.property(ACTIONS, fc.nat(), (actions, n) => {
      const rows = model(actions, () => {});
      const { figures } = readOne(rows);
      const at = n % rows.length;
      expect(readOne(rows.slice(0, at + 1), rows).figures).toEqual(figures);
      expect(readOne(rows.toSpliced(at, 0, rows[at])).figures).toEqual(figures);
      expect(readOne([...rows, ...rows]).figures).toEqual(figures);
    });
    await fc.assert(property, { numRuns: 100 });
  });

  test('a log that is cut anywhere gives the first requests and no others', async () => {
    const property = fc.asyncProperty(ACTIONS, fc.nat(), async (actions, n) => {
      const rows = model(actions, () => {});
      const text = rows.length > 1 ? jsonLines(rows) : JSON.stringify(rows[0], null, 2);
      const { recordings } = await readFiles([fileOf('log', text.slice(0, n % text.length))]);
      const inputs = recordings.flatMap(({ session }) => session.threads[0].requests.map((each) => each.inputTokens));
      expect(inputs).toEqual(readOne(rows).inputs().slice(0, inputs.length));
    });
    await fc.assert(property, { numRuns: 100 });
  });
});

const names = Object.keys(MODELS).filter((name) => name !== 'opencode 2');
const logs = names.map((name) => jsonLines(MODELS[name]([['turn', 0]], () => {})));

test('logs that are joined into one file stay apart', async () => {
  const { recordings } = await readFiles([fileOf('all', logs.join(''))]);
  expect(recordings.map(({ session }) => [session.format, session.notices]).sort()).toEqual(
    names.map((name) => [formatOf(name), []]).sort(),
  );
});

test('the other files in their folders give no session and cast no doubt', async () => {
  const history = [
    { role: 'user', parts: [{ text: '0' }] },
    { role: 'model', parts: [{ text: 're 0' }] },
  ];
  const others = {
    'logs.json': [{ sessionId: 's', messageId: 0, type: 'user', message: '0', timestamp: '2027-01-02T11:32:45.798Z' }],
    'checkpoint-a.json': history,
    'checkpoint-b.json': { history, authType: 'oauth-personal' },
    'checkpoints/edit.json': {
      history: [{ id: 1, type: 'gemini', text: 're 0' }],
      clientHistory: history,
      toolCall: {},
    },
    'chats/s.runtime.json': { schema_version: 1, pid: 45, session_id: 's', work_dir: '/w' },
    'extract-cursor.json': { sessionId: 's', processedOffset: 0 },
    'settings.json': { model: { name: 'm' }, env: { KEY: 'secret' } },
    'oauth_creds.json': { access_token: 'secret' },
  };
  const { recordings, passedOver } = await readFiles([
    ...logs.map((text, index) => fileOf(`${index}.jsonl`, text)),
    ...Object.entries(others).map(([path, value]) => fileOf(path, JSON.stringify(value, null, 2))),
  ]);
  expect(recordings.map(({ session }) => session.notices)).toEqual(logs.map(() => []));
  expect(passedOver.filter(({ isLoss }) => isLoss)).toEqual([]);
  expect(JSON.stringify(recordings)).not.toContain('secret');
});
