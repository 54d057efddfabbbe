import { expect, test } from 'vitest';
import { toCsv, toJson } from '../../../src/analysis/export.ts';
import { priceList } from '../../../src/analysis/cost/price-list.ts';
import { readFiles } from '../../../src/logs/read-files.ts';
import { writeHandIn } from '../../../src/marking/hand-in.ts';
import * as copilot from '../formats/copilot-rows.js';
import * as qwen from '../formats/qwen-code-rows.js';
import { readOne } from '../formats/read.js';
import { fileOf, jsonLines } from './kit.js';

const rows = copilot.log(copilot.exchange('go', 100));
const good = fileOf('events.jsonl', jsonLines(rows));
const indented = (value) => JSON.stringify(value, null, 2);
const body = JSON.stringify({ messages: [{ role: 'user', content: 'hi' }] });
const har = indented({ log: { version: '1.2', creator: {}, entries: [{ request: { postData: { text: body } } }] } });
const csv = toCsv(readOne(rows), priceList);
const qwenLines = qwen.log([qwen.user('go'), qwen.assistant('ok', 100)]);
const stored = indented({ id: 'msg_01', sessionID: 'ses_01', role: 'user' });

async function expectNamed(file, is) {
  expect((await readFiles([file])).problems).toEqual([{ code: 'other-file', is }]);
  const { recordings, passedOver } = await readFiles([file, good]);
  expect(recordings.map(({ session }) => session.notices)).toEqual([[]]);
  expect(passedOver.map(({ isLoss }) => isLoss)).toEqual([false]);
}

test.each([
  ['hand-in', writeHandIn({ name: 'A', student: 's', madeAt: '2027', work: [], sessions: [] })],
  ['figures', toJson(readOne(rows), priceList)],
  ['figures', csv],
  ['figures', `\ufeff${csv.replaceAll(',', ';')}`],
  ['har', har],
  ['har', har.slice(0, -40)],
  ['opencode-store', stored],
  [
    'printed-run',
    jsonLines([
      { type: 'init', timestamp: '2027', session_id: 'a' },
      { role: 'user', content: 'go' },
    ]),
  ],
  ['printed-run', jsonLines([{ type: 'session', id: 'a', timestamp: '2027', cwd: '/w' }, { type: 'agent_start' }])],
  ['printed-run', jsonLines([copilot.event('session.mcp_servers_loaded'), ...rows.slice(1)])],
  ['printed-run', jsonLines([copilot.event('session.info', {}, { ephemeral: true }), ...rows.slice(1)])],
  ['qwen-export', jsonLines([{ type: 'session_metadata', sessionId: 's' }, ...qwenLines])],
  ['qwen-export', indented({ sessionId: 's', startTime: '2027', messages: qwenLines })],
  ['opencode-run', jsonLines([{ type: 'step_start', timestamp: 1, sessionID: 'ses_01', part: {} }])],
  ['vscode-copilot', jsonLines(rows.with(0, { ...rows[0], data: { ...rows[0].data, vscodeVersion: '1.110.0' } }))],
  ['vscode-copilot', indented({ responderUsername: 'GitHub Copilot', requests: [] })],
  ['vscode-copilot', jsonLines([{ kind: 0, v: { version: 3, requests: [] } }])],
  ['cursor', jsonLines([{ role: 'user', message: { content: [{ type: 'text', text: 'hi' }] } }])],
  ['cursor', 'user:\n<user_query>\nhi\n</user_query>\n'],
  ['cursor', '# Fix the total\n_Exported on 1/2/2027 at 10:00:00 GMT from Cursor (2.0.1)_\n'],
  ['cline', JSON.stringify([{ ts: 1, type: 'say', say: 'task', text: 'hi' }])],
])('a file is known by its start, whatever its name, and casts no doubt on a log: %s %#', (is, content) =>
  expectNamed(fileOf('renamed.jsonl', content), is),
);

test.each([
  ['opencode/auth.json', 'keys'],
  ['.gemini/oauth_creds.json', 'keys'],
  ['.copilot/config.json', 'keys'],
  ['shop/.env', 'keys'],
  ['opencode/opencode.db', 'opencode-store'],
  ['opencode.db-wal', 'opencode-store'],
  ['globalStorage/state.vscdb', 'editor-store'],
  [`session-state/${crypto.randomUUID()}/files/data.jsonl`, 'working-file'],
])('%s is never opened', async (path, is) => {
  let touches = 0;
  const source = {
    size: 9,
    prefetch: () => touches++,
    chunks: (...range) => (touches++, good.source.chunks(...range)),
  };
  await expectNamed({ path, source }, is);
  expect(touches).toBe(0);
});

test.each([
  ['prompt-history', [{ sessionId: 's', messageId: 0, type: 'user', message: 'go' }]],
  ['gemini-chat', [{ role: 'user', parts: [{ text: 'go' }] }]],
  ['gemini-chat', { history: [], authType: 'oauth-personal' }],
])('a file beside Gemini CLI’s logs is named: %s %#', async (looksLike, value) => {
  expect((await readFiles([fileOf('a.json', indented(value))])).problems).toEqual([{ code: 'not-a-log', looksLike }]);
});

test('advice is not lost among the other files of its folder', async () => {
  const files = {
    'auth.json': '{}',
    'log/a.log': 'text',
    'project.json': '{"id":"global"}',
    'a.json': stored,
    'b.json': stored,
  };
  const { problems } = await readFiles(Object.entries(files).map(([path, content]) => fileOf(path, content)));
  expect(problems).toEqual([{ code: 'other-file', is: 'opencode-store' }]);
});

test('a log that only speaks of these files is still read', async () => {
  const messages = [{ role: 'user', content: `${har} "kind": "agent-loop-lab-hand-in" "responderUsername":` }];
  expect((await readFiles([fileOf('a.json', JSON.stringify({ messages }))])).recordings).toHaveLength(1);
});
