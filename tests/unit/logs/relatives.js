// Writes logs that are related in each of the ways that a reader knows. A file is `{ name, rows }`.
import * as claude from '../formats/claude-code-rows.js';
import * as codex from '../formats/codex-rows.js';
import { say } from '../formats/conversations.js';
import * as dsh from '../formats/dsh-rows.js';

/** Each takes `n`, which no other log has, what is `said` in it, and the rows of an earlier log of the same format. */
const claudeCode = (() => {
  const own = (n, said, rest) =>
    claude.log([claude.user(said), claude.block(n % 2 ? 'short' : `msg_${'0'.repeat(20)}${n}`, 'ok', 10 + (n % 4))], {
      ...{ sessionId: `s${n}`, prefix: `u${n}-`, startMs: n * 1e5 },
      ...rest,
    });
  const copied = (n, old, change) => old.map((row) => ({ ...row, sessionId: `s${n}`, ...change(row) }));
  const renamed = (n, { uuid, parentUuid }) => ({ uuid: `${n}${uuid}`, parentUuid: parentUuid && `${n}${parentUuid}` });
  const after = (rows, more) => [...rows, { ...more[0], parentUuid: rows.at(-1).uuid }, ...more.slice(1)];
  const agent = (n, said, sessionId, rest) =>
    own(n, said, { sessionId, agentId: `a${n % 3}`, isSidechain: true, ...rest });
  return {
    fresh: (n, said) => own(n, said),
    delegating: (n, said) =>
      after(
        own(n, said),
        claude.log([claude.block(`m${n}`, claude.use('call', 'Task'), 9), claude.result('call', 'done')], {
          ...{ sessionId: `s${n}`, prefix: `t${n}-`, startMs: n * 1e5 + 5000 },
        }),
      ),
    sameLines: (n, said, old) => after(copied(n, old.slice(0, 1), Object), own(n, said)),
    namedLines: (n, said, old) =>
      after(
        copied(n, old.slice(0, 1), (row) => ({ ...renamed(n, row), forkedFrom: { messageUuid: row.uuid } })),
        own(n, said),
      ),
    sameResponses: (n, said, old) =>
      after(
        copied(n, old, (row) => renamed(n, row)),
        own(n, said),
      ),
    resumed: (n, said) => after(own(n + 0.5, said, { sessionId: `former${n % 2}` }), own(n, said)),
    subagent: (n, said, old) => agent(n, said, old[0].sessionId),
    ofFormerId: (n, said) => agent(n, said, `former${n % 2}`),
    warmUp: (n, _, old) =>
      agent(n, 'Warmup', `gone${n}`).map((row, at) => (at ? { ...row, sessionId: old[0].sessionId } : row)),
    titled: (n, said, old) => [...own(n, said), { type: 'summary', summary: `Title ${n}`, leafUuid: old[0].uuid }],
    meta: () => [{ agentType: 'general', toolUseId: 'call' }],
  };
})();

const codexLogs = (() => {
  const own = (n, said) => codex.exchange(said, 10 + n, 100 * n);
  const log = (n, lines, meta) => codex.log(lines, { id: `r${n}`, startMs: n * 1e5, from: 0, ...meta });
  const lines = (old) => old.slice(1).map(({ type, payload }) => ({ type, payload }));
  const idOf = (old) => old[0].payload.id;
  return {
    fresh: (n, said) => log(n, own(n, said)),
    fork: (n, said, old) => log(n, [...lines(old), ...own(n, said)], { forked_from_id: idOf(old) }),
    forkOfAbsent: (n, said, old) => log(n, [...lines(old), ...own(n, said)], { forked_from_id: `gone${n}` }),
    headless: (n, said, old) => log(n, [...lines(old), ...own(n, said)]).slice(1),
    based: (n, said, old) => log(n, own(n, said), { history_base: { thread_id: idOf(old) } }),
    subagent: (n, said, old) => log(n, own(n, said), { parent_thread_id: idOf(old) }),
  };
})();

const dshLogs = (() => {
  const own = (n, said) => dsh.exchange(said, 10 + n).map((event, at) => ({ ...event, time: n * 1e5 + at }));
  const log = (n, events, header) => dsh.log(events, { id: `d${n}`, createdAt: n * 1e5, ...header });
  const events = (old) => old.slice(1).map(({ type, data, time }) => ({ type, data, time }));
  const fork = (n, said, old, parentSession) =>
    log(n, [...events(old), ...own(n, said)], { parentSession, seedLength: old.length - 1 });
  return {
    fresh: (n, said) => log(n, own(n, said)),
    fork: (n, said, old) => fork(n, said, old, old[0].id),
    forkOfAbsent: (n, said, old) => fork(n, said, old, `gone${n}`),
    headless: (n, said, old) => fork(n, said, old).slice(1),
    subagent: (n, said, old) => log(n, own(n, said), { parentSession: old[0].id, origin: 'subagent' }),
  };
})();

const messages = {
  fresh: (n, said) => [{ model: 'm', messages: [say('user', said), say('assistant', `answer ${n}`)] }],
  continued: (n, said, [old]) => [{ ...old, messages: [...old.messages, say('user', said), say('assistant', `${n}`)] }],
};

const FORMATS = [claudeCode, claudeCode, codexLogs, dshLogs, messages];

/** Each step chooses a format, a kind of log, an earlier log and a prompt, by numbers of any size. */
export function relatives(steps, formats = FORMATS) {
  const earlier = new Map(formats.map((format) => [format, []]));
  return steps.map(([formatAt, kindAt, oldAt, saidAt], index) => {
    const format = formats[formatAt % formats.length];
    const logs = earlier.get(format);
    const kinds = logs.length ? [...Object.keys(format), 'copy'] : ['fresh'];
    const [kind, old] = [kinds[kindAt % kinds.length], logs[oldAt % logs.length]];
    const rows = kind === 'copy' ? old : format[kind](index + 1, `prompt ${saidAt % 3}`, old);
    if (kind === 'meta') return { name: `agent-a${saidAt % 3}.meta.json`, rows };
    logs.push(rows);
    return { name: `${index}.jsonl`, rows };
  });
}
