import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { bytesOf, HEADER, joined, jsonLines, readOne, rowsOf } from './kit.js';

const rows = [...rowsOf(3), { text: 'a line separator \u2028 is not a line end' }];
const text = jsonLines(rows);
const pretty = (value) => JSON.stringify(value, null, 2);

describe('the same rows come from a file', () => {
  test.each([
    ['with a byte-order mark', `\ufeff${text}`],
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['with CR alone', text.replaceAll('\n', '\r')],
    ['with blank lines', `\n \n${text.replaceAll('\n', '\n\r\n\t\n')}`],
    ['with no last line end', text.trimEnd()],
    ['with indented lines', text.replace(/^\{/gm, '  {')],
    ['made of two files that each have a byte-order mark', text.replace(/^\{"n"/gm, '\ufeff{"n"')],
    ['in a Markdown code fence', `\`\`\`jsonl\n${text}\`\`\``],
    ['indented, in a code fence', `\`\`\`json\r\n${pretty(rows)}\r\n\`\`\`\r\n`],
    ['that went through jq', rows.map(pretty).join('\n')],
    ['that went through jq on Windows', `\ufeff${rows.map(pretty).join('\n').replaceAll('\n', '\r\n')}\r\n`],
    ['gathered into an array', JSON.stringify(rows)],
    ['gathered into an indented array', pretty(rows)],
    ['gathered into an array with an item to a line', `[\n${rows.map((row) => JSON.stringify(row)).join(',\n')}\n]`],
  ])('%s', async (_, content) => {
    expect(await readOne(content, { path: '我的記錄 (1).PNG', sizes: [7] })).toEqual({ rows, notices: [] });
  });
});

test('a document is one row, however it is laid out', async () => {
  const body = { ...HEADER, messages: [{ text: 'x'.repeat(40_000) }, { text: 'y' }] };
  const flat = JSON.stringify(body);
  for (const content of [flat, pretty(body), flat.replace('[', '[\n'), flat.replace('},', '},\n')]) {
    expect(await readOne(content)).toEqual({ rows: [body], notices: [] });
  }
});

test('rows before the one that identifies the file are kept', async () => {
  const late = [...Array.from({ length: 3000 }, (_, n) => ({ n })), HEADER];
  expect((await readOne(jsonLines(late), { sizes: [1000] })).rows).toEqual(late);
});

test('lines that the reader has no use for are left out', async () => {
  expect((await readOne(jsonLines([HEADER, { noise: 1 }, { noisy: 2 }]))).rows).toEqual([HEADER, { noisy: 2 }]);
});

describe('damage', () => {
  const lines = text.split('\n');

  test('broken lines are counted and the rest is kept', async () => {
    expect(await readOne(lines.with(1, lines[1].slice(0, 30)).with(3, '\0\0\0').join('\n'))).toEqual({
      rows: [rows[0], rows[2], rows[4]],
      notices: [{ code: 'broken-lines', count: 2, firstLine: 2 }],
    });
  });

  test.each(['{"n":0,"te', '{"n":0,', 'n":0}', '$ cat session.jsonl'])('a first line of %s', async (line) => {
    expect(await readOne(`${line}\n${text}`)).toEqual({
      rows,
      notices: [{ code: 'broken-lines', count: 1, firstLine: 1 }],
    });
  });

  test.each(['{"text":"預', '{"noise":"預'])('a last line cut inside a character: %s', async (line) => {
    expect(await readOne(bytesOf(text + line).subarray(0, -1))).toEqual({ rows, notices: [{ code: 'cut-short' }] });
  });
});

test('text saved as GBK or Big5 gets a message that says so', async () => {
  const saved = (...bytes) => joined('{"log": "test", "text": "', bytes, '"}');
  expect(await readOne(saved(0xd6, 0xd0, 0xce, 0xc4))).toMatchObject({
    rows: [HEADER],
    notices: [{ code: 'not-utf-8' }],
  });
  // 功 in Big5 ends in a backslash.
  expect(await readOne(saved(0xa5, 0x5c))).toEqual({ problem: { code: 'not-utf-8' } });
});

describe('a file that is not a log is named', () => {
  test.each([
    ['text', 'Dear teacher,\nhere is my log.'],
    ['text', '[INFO] started\n[WARN] disk low\n'],
    ['json', '{"level":"info"}\n{"level":"warn"}\n'],
    ['json', pretty({ name: 'package', version: '1.0.0' })],
    ['json', '[1, 2, 3]'],
    ['web-page', '<!DOCTYPE html>\n<html></html>'],
    ['pdf', '%PDF-1.7\n'],
    ['image', joined([0x89], 'PNG\r\n')],
    ['database', 'SQLite format 3\0'],
    ['archive', gzipSync(text)],
    ['archive', joined('session.jsonl', new Uint8Array(244), 'ustar')],
    ['binary', joined([0x7f], 'ELF', new Uint8Array(100))],
    ['claude-stream', jsonLines([{ type: 'system', subtype: 'init', session_id: 'a' }])],
    ['claude-stream', pretty({ type: 'result', session_id: 'a', usage: {} })],
    ['codex-exec', jsonLines([{ type: 'thread.started' }, { type: 'turn.completed' }])],
    ['prompt-history', jsonLines([{ display: 'fix it', timestamp: 1 }])],
    ['chat-export', pretty([{ title: 'Hello', mapping: {} }])],
    ['api-response', pretty({ choices: [] })],
    ['not-a-conversation', pretty({ messages: [{ severity: 'warning' }] })],
  ])('%s (%#)', async (looksLike, content) => {
    expect(await readOne(content)).toEqual({ problem: { code: 'not-a-log', looksLike } });
  });

  test.each([
    ['nothing', '', { code: 'empty' }],
    ['white space', '\ufeff \r\n\n', { code: 'empty' }],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le'), { code: 'utf-16' }],
    ['UTF-16 with no mark', Buffer.from(text, 'utf16le'), { code: 'utf-16' }],
    ['big-endian UTF-16', Buffer.from(text, 'utf16le').swap16(), { code: 'utf-16' }],
    ['a missing comma', '[\n  {"role": "user"}\n  {"role": "assistant"}\n]', { code: 'broken-json', line: 3 }],
    ['Python', "[{'role': 'user'}]", { code: 'broken-json', line: 1 }],
  ])('%s', async (_, content, problem) => {
    expect(await readOne(content)).toEqual({ problem });
  });
});
