// Forks, subagents and copies of the formats that are read into lines, as a whole folder holds them.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bothWays } from '../logs/folder-kit.js';
import { fileOf, jsonLines } from '../logs/kit.js';
import { relatives } from '../logs/relatives.js';
import * as copilot from './copilot-rows.js';
import * as gemini from './gemini-cli-rows.js';
import { exported, one, START_MS, tokens } from './opencode-rows.js';
import * as pi from './pi-rows.js';
import * as qwen from './qwen-code-rows.js';

// Log `n` makes one request of its own, whose input is `n`.
const msOf = (n) => START_MS + n * 1e5;
const dateOf = (n, index = 0) => new Date(msOf(n) + index).toJSON();

const copilotLogs = (() => {
  const stamped = (n, events) => events.map((each, at) => ({ ...each, id: `${n}-${at}`, timestamp: dateOf(n, at) }));
  const log = (n, copied, own) => [
    ...copilot.log([], { sessionId: `c${n}`, startMs: msOf(n) }),
    ...copied,
    ...stamped(n, own),
  ];
  return {
    fresh: (n, said) => log(n, [], copilot.exchange(said, n)),
    delegating: (n, said) => log(n, [], [copilot.user(said), ...copilot.from(`k${n}`, copilot.exchange('sub', n))]),
    fork: (n, said, old) => log(n, old.slice(1), copilot.exchange(said, n)),
  };
})();

const openCodeLogs = (() => {
  function log(n, said, copied, info) {
    const own = [one.user(said), one.reply('ok', tokens(n))].map((each, at) => ({
      ...each,
      info: { ...each.info, time: { created: msOf(n) + at } },
    }));
    const messages = [...copied, ...own].map((each, at) => ({ ...each, info: { ...each.info, id: `msg_${n}-${at}` } }));
    return [{ ...exported([], { id: `ses_${n}`, time: { created: msOf(n) }, ...info }), messages }];
  }
  return {
    fresh: (n, said) => log(n, said, []),
    fork: (n, said, [old]) => log(n, said, old.messages),
    subagent: (n, said, [old]) => log(n, said, [], { parentID: old.info.id }),
  };
})();

const qwenLogs = (() => {
  const own = (n, said, shared) =>
    qwen.log(qwen.exchange(said, n), { prefix: `${n}-`, sessionId: `q${n}`, timestamp: dateOf(n), ...shared });
  function fork(n, said, old) {
    if (old[0].isSidechain) return own(n, said);
    const [first, ...rest] = own(n, said);
    const copied = old.map((line) => ({ ...line, sessionId: `q${n}`, forkedFrom: { sessionId: line.sessionId } }));
    return [...copied, { ...first, parentUuid: old.at(-1).uuid }, ...rest];
  }
  return {
    fresh: (n, said) => own(n, said),
    fork,
    subagent: (n, said, [old]) => own(n, said, { sessionId: old.sessionId, agentId: `k${n}`, isSidechain: true }),
  };
})();

const geminiLogs = (() => {
  const own = (n, said) => [gemini.user(`u${n}`, said), gemini.reply(`r${n}`, 'ok', n)];
  const log = (n, records, header) => gemini.log(records, { sessionId: `g${n}`, startTime: dateOf(n), ...header });
  return {
    fresh: (n, said) => log(n, own(n, said)),
    delegating: (n, said) =>
      log(n, [gemini.user(`u${n}`, said), ...gemini.step(`a${n}`, n, { name: 'invoke_agent', agentId: `g${n + 1}` })]),
    subagent: (n, said) => log(n, own(n, said), { kind: 'subagent' }),
    resumed: (n, said, [header, ...old]) => log(n, [...old, ...own(n, said)], header),
  };
})();

const piLogs = (() => {
  function log(n, said, copied, header) {
    const own = pi.exchange(said, n).map(({ type, message }, at) => ({
      ...{ type, id: `${n}-${at}`, timestamp: dateOf(n, at) },
      message: { ...message, timestamp: msOf(n) + at },
    }));
    return [...pi.log([], { id: `p${n}`, timestamp: dateOf(n), ...header }), ...copied, ...own];
  }
  return {
    fresh: (n, said) => log(n, said, []),
    fork: (n, said, [{ id }, ...old]) => log(n, said, old, { parentSession: `/sessions/${id}.jsonl` }),
  };
})();

const inputsOf = ({ session }) => session.threads.flatMap(({ requests }) => requests.map((each) => each.inputTokens));
const number = fc.nat(1000);
const placed = fc.record({ step: fc.tuple(number, number, number, number), isAbsent: fc.nat(4).map((n) => n === 4) });

test.each(Object.entries({ copilotLogs, openCodeLogs, qwenLogs, geminiLogs, piLogs }))(
  '%s: each request counts once, and reading apart gives what reading together gives',
  async (_, format) => {
    const property = fc.asyncProperty(fc.array(placed, { maxLength: 10, size: 'max' }), async (logs) => {
      const steps = logs.map(({ step }) => step);
      const given = relatives(steps, [format]).filter((_, index) => !logs[index].isAbsent);
      const { apart, together } = await bothWays(given.map(({ name, rows }) => fileOf(name, jsonLines(rows))));
      expect(apart).toEqual(together);
      const written = JSON.stringify(given).matchAll(/"(?:input|inputTokens|promptTokenCount)":(\d+)/g);
      const inputs = new Set([...written].map(([, input]) => Number(input)));
      expect(together.recordings.flatMap(inputsOf).sort()).toEqual([...inputs].sort());
    });
    await fc.assert(property, { numRuns: 60 });
  },
);
