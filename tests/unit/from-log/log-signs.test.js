import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openFile, openLink, pack } from '../../../src/scenario/format/share-link.ts';

const A_LOG = { ok: false, problem: { code: 'is-a-log' } };
const log = readFileSync('public/samples/repair.claude-code.jsonl', 'utf8');

test.each(globSync('public/samples/*'))('%s is named as a log', async (path) => {
  expect(await openFile(new Blob([readFileSync(path)]))).toEqual(A_LOG);
});

test('so is a log that is damaged, fenced, huge, pasted as a link or packed into one', async () => {
  const forms = [
    [log.slice(40)],
    ['\ufeff', log],
    ['```json\n', log],
    [log, new Uint8Array([0xff])],
    [log.repeat(900)],
  ];
  for (const parts of forms) expect(await openFile(new Blob(parts))).toEqual(A_LOG);
  expect(await openLink(log.replaceAll('\n', ''))).toEqual(A_LOG);
  expect(await openLink(await pack(log))).toEqual(A_LOG);
});

test('so is a log of Gemini CLI, as lines or as one document', async () => {
  const header = { sessionId: 's', projectHash: 'p' };
  const message = { id: 'u', type: 'user', content: [{ text: 'Hi' }] };
  const forms = [
    [header, message].map((row) => `${JSON.stringify(row)}\n`),
    [JSON.stringify({ ...header, messages: [message] }, null, 2)],
  ];
  for (const parts of forms) expect(await openFile(new Blob(parts))).toEqual(A_LOG);
});

test('a scenario that is JSON, or that quotes a log, is no log', async () => {
  const message = { role: 'user', content: 'Hi' };
  const texts = [
    JSON.stringify({ version: 1, title: 'T', turns: [{ user: 'Hi', replies: [{ calls: [{ post: message }] }] }] }),
    `version: 1\nfiles:\n  log.jsonl: |\n${log.replace(/^/gm, '    ')}`,
    '[{ "name": "Ann", "role": "user" }]',
  ];
  for (const yaml of texts) expect(await openFile(new Blob([yaml]))).toEqual({ ok: true, yaml });
});
