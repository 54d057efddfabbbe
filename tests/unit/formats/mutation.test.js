import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { noticeText } from '../../../src/i18n/logs/sentences.ts';
import { logWords } from '../../../src/i18n/logs/words/index.ts';
import { locales } from '../../../src/i18n/locales.ts';
import * as claude from './claude-code-rows.js';
import * as codex from './codex-rows.js';
import { dialects } from './conversations.js';
import * as copilot from './copilot-rows.js';
import * as dsh from './dsh-rows.js';
import { exported, one, START_MS, tokens, two } from './opencode-rows.js';
import * as gemini from './gemini-cli-rows.js';
import * as pi from './pi-rows.js';
import * as qwen from './qwen-code-rows.js';
import { read, text } from './read.js';

const dshEvents = dsh.turn(
  dsh.event('step/start', { turn: 1, step: 1 }),
  dsh.user('go'),
  dsh.event('request/header', { header: { system: 's', tools: [{ name: 'read' }] } }),
  dsh.event('text-chunks', { dt: [1], texts: ['', 'a'] }),
  dsh.chunk({ type: 'finish', reason: { kind: 'error' } }),
  dsh.event('llm/retry'),
  dsh.reply([dsh.call('a', 'subagent', { description: 'd' })], 100),
  dsh.event('tool/call', { callId: 'a' }),
  dsh.event('tool/code-dispatch-start', { parentCallId: 'a', subCallId: 'b' }),
  dsh.result('a', 'long'),
  dsh.result('a', 'short', { surfaceOp: { op: 'replace', start: 11, end: 11 } }),
  dsh.reply('hm', 120),
  dsh.event('compaction/summary', { usage: dsh.usage(5) }),
  dsh.user('S', 'compact-checkpoint', { surfaceOp: { op: 'replace', start: 2, end: 12 } }),
  dsh.reply('ok', 50),
);
const claudeLines = [
  claude.user('go'),
  { type: 'api-request', id: 'r', keep: 0, tail: [] },
  claude.block('a', claude.use('t', 'Task', { prompt: 'sub' }), 100, { requestRef: 'r' }),
  claude.block('a', 'and', 100),
  claude.result('t', [text('x'), { type: 'image', source: { data: '/9j/4AAQ' } }], { toolUseResult: { agentId: 'k' } }),
  ...claude.exchange('b', 150),
  claude.user('c', { parentUuid: 'u4' }),
  { type: 'system', subtype: 'compact_boundary', compactMetadata: { preservedMessages: { uuids: ['u2', 'u4'] } } },
  claude.user('S', { isCompactSummary: true }),
  ...claude.exchange('d', 40),
];
const codexLines = [
  ...codex.task(
    ...codex.prompt('go'),
    codex.call('a', 'exec'),
    codex.record('r', 100),
    codex.completed({ type: 'FileChange' }),
    codex.output('a'),
    codex.count(100, 100),
  ),
  codex.line('compacted', { message: 'S', replacement_history: [codex.message('user', 'go').payload] }),
  ...codex.exchange('b', 30, 130),
  codex.event('thread_rolled_back', { num_turns: 1 }),
  ...codex.exchange('c', 40, 170),
];

const copilotEvents = [
  copilot.user('go', { transformedContent: 'now go on' }),
  ...copilot.request('', 100, [copilot.call('a', 'task')]),
  ...copilot.from('k', [copilot.event('subagent.started', { toolCallId: 'a' }), ...copilot.exchange('sub')]),
  copilot.event('session.compaction_start'),
  copilot.event('tool.execution_start', { toolCallId: 'b', programToolCallId: 'a' }),
  copilot.result('b'),
  copilot.result('a'),
  copilot.event('session.compaction_complete', { success: true, summaryContent: 'S' }),
  ...copilot.exchange('b'),
  copilot.shutdown({ 'gpt-5': [3, copilot.usage(900, 300)] }),
  ...copilot.exchange('c'),
  copilot.shutdown({ 'gpt-5': [4, copilot.usage(1500, 700)] }),
];
const openCodeMessages = ({ user, reply, tool, compaction }, keep) => [
  user('go'),
  reply(tool('a', 'task', {}, { metadata: { sessionId: 'ses_k' }, time: { compacted: START_MS + 1 } }), tokens(100)),
  user('b'),
  ...compaction('S', keep),
  reply('no', tokens(40), { error: { name: 'APIError' } }),
];

const qwenLines = [
  qwen.user('go'),
  ...qwen.reply([qwen.call('a', 'agent', { prompt: 'sub' })], 100),
  qwen.telemetry(7, 's#k-a#0', { duration_ms: 5 }),
  qwen.result('a', 'long'),
  qwen.system('chat_compression', { compressedHistory: [{ parts: ['S'] }, { parts: [qwen.response('a', 'short')] }] }),
  ...qwen.exchange('b', 50),
  qwen.system('rewind', {}, { parentUuid: 'u4' }),
  ...qwen.exchange('c', 120),
];
const geminiRecords = [
  gemini.context,
  gemini.user('u', 'go'),
  ...gemini.step('a', 100, { name: 'invoke_agent', agentId: 'k' }),
  { $patch: { updates: [gemini.results('ta', 'a', 'short')], orderIds: ['u'] } },
  ...gemini.summary('S'),
  { $patch: { removeIds: ['u', 'ra', 'ta'] } },
  ...gemini.exchange('b', 50),
  { $rewindTo: 'ub' },
  { $set: { messages: gemini.summary('T') } },
  ...gemini.exchange('c', 40),
];
const piEntries = [
  pi.system({ sections: { a: 'A' }, toolsAdded: [{ name: 'read' }] }),
  pi.user('go'),
  pi.reply([pi.call('a', 'subagent')], 100),
  pi.result('a', 'long', { details: { results: [{ messages: [pi.reply('sub', 7).message] }] } }),
  { type: 'context_edit', targetId: 'e3', replacement: { content: 'short' } },
  pi.reply('half', 110, { stopReason: 'aborted' }),
  { type: 'compaction', summary: 'S', firstKeptEntryId: 'e2', usage: pi.usage(5) },
  ...pi.exchange('b', 50),
  { type: 'branch_summary', parentId: 'e3', summary: 'B' },
  ...pi.exchange('c', 120),
];

const drops = {
  'qwen-code': [qwen.log(qwenLines), qwen.agent('k-a', qwen.exchange('sub', 7)), qwen.fork(qwenLines, [])],
  'gemini-cli': [
    gemini.log(geminiRecords),
    gemini.document(geminiRecords.slice(0, 5)),
    gemini.log(gemini.exchange('sub', 7), { sessionId: 'k', kind: 'subagent' }),
  ],
  pi: [pi.log(piEntries), pi.log(piEntries, { id: 'f', parentSession: 's' })],
  'copilot-cli': [copilot.log(copilotEvents), copilot.log(copilotEvents.slice(0, 9), { sessionId: 'f' })],
  opencode: [
    [exported(openCodeMessages(one, { tail_start_id: 'msg_2' }), { version: '1.0.0', tokens: tokens(900) })],
    [exported(openCodeMessages(two, 'msg_2'), { id: 'ses_k', parentID: 'ses_one' })],
    [exported(openCodeMessages(one), { id: 'ses_f', time: { created: START_MS + 2500 } })],
  ],
  dsh: [
    dsh.log(dshEvents),
    dsh.log(dshEvents, { id: 'k', parentSession: 'parent', origin: 'subagent', seedLength: 3 }),
  ],
  'claude-code': [
    claude.log(claudeLines),
    claude.agent('k', claude.exchange('sub', 7)),
    claude.log(claudeLines, { sessionId: 'f' }),
  ],
  codex: [
    codex.log(codexLines, { from: 0 }),
    codex.log(codexLines, { id: 'f', forked_from_id: 'parent' }),
    codex.log(codex.exchange('x', 9, 9), { id: 'g', history_base: { thread_id: 'parent', end_ordinal_exclusive: 12 } }),
  ],
  messages: Object.values(dialects).map((conversation) => [conversation]),
};

/** Every place in a value, as its container and key. */
const places = (value) =>
  typeof value === 'object' && value ? Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])]) : [];

const oddities = fc.oneof(
  fc.constantFrom(null, -1, 0, 1e308, 2 ** 53 - 1, '', 'constructor', [], [null], { toString: 1 }),
  fc.jsonValue({ maxDepth: 2 }),
);
const mutation = fc.record({
  kind: fc.constantFrom('set', 'delete', 'copy', 'row'),
  at: fc.nat(),
  other: fc.nat(),
  value: oddities,
});

function mutate(files, { kind, at, other, value }) {
  const rows = files[at % files.length];
  if (kind === 'row')
    return rows.splice(other % (rows.length + 1), 0, ...rows.splice((at >> 4) % (rows.length + 1), 1));
  const all = places(rows);
  if (!all.length) return;
  const [container, key] = all[(at >> 4) % all.length];
  const [source, sourceKey] = all[other % all.length];
  if (kind !== 'delete') container[key] = structuredClone(kind === 'set' ? value : source[sourceKey]);
  else if (Array.isArray(container)) container.splice(Number(key), 1);
  else Reflect.deleteProperty(container, key);
}

const isCount = (value) => Number.isInteger(value) && value >= 0;

function faultsOf({ messages, threads, figures, notices }) {
  const counts = [
    ...messages.map((message) => message.tokens),
    ...threads.flatMap(({ requests }) => requests.flatMap((each) => [each.inputTokens, each.unloggedTokens])),
    ...threads.flatMap(({ requests }) =>
      requests.flatMap(({ usage }) => [usage?.uncachedInput ?? 0, usage?.output ?? 0]),
    ),
    figures.totalSent.value ?? 0,
  ];
  const spans = threads.flatMap((thread) =>
    thread.spans.filter((span) => !messages[span.message] || span.until > thread.requests.length),
  );
  const unworded = notices
    .filter(({ code }) => code !== 'files-lost')
    .flatMap((notice) => locales.filter((locale) => !noticeText(logWords(locale), notice)));
  const ratios = [figures.resendFactor.value ?? 1, figures.cacheHitRate.value ?? 0].filter(
    (value) => !(value >= 0 && value < Infinity),
  );
  return [...counts.filter((value) => !isCount(value)), ...spans, ...unworded, ...ratios];
}

test.each(Object.keys(drops))('mutated %s rows never throw, and give a sound session', async (format) => {
  expect(read(...drops[format]).map((session) => session.format)).toContain(format);
  const property = fc.property(fc.array(mutation, { minLength: 1, maxLength: 8 }), (mutations) => {
    const files = JSON.parse(JSON.stringify(drops[format]));
    for (const each of mutations) mutate(files, each);
    expect(read(...files).flatMap(faultsOf)).toEqual([]);
  });
  await fc.assert(property, { numRuns: 1500 });
});
