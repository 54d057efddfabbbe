import type { FileDamage } from '../containers/damage.ts';
import type { Cursor } from '../cursor.ts';
import { LIMITS, overLimit } from '../limits.ts';
import { knownByStart } from '../other-files.ts';
import { notALog, type Problem } from '../problems.ts';
import type { Bytes } from '../source.ts';
import { LineSplitter } from './lines.ts';
import { firstNearMiss } from './near-misses.ts';
import { CODE_FENCE, parseRow, Rows, type Detector } from './rows.ts';
import { salvage } from './salvage.ts';

const utf8 = new TextDecoder();
const STARTS_AS_JSON = /^\s*(\{\s*["'}]|\[\s*[{\]])/;
/** Every supported format has one of these keys early on. */
const LOG_KEY = /["'](role|call_id|sessionId|seq|payload|messages)["']\s*:/;

/** One row after another with only a carriage return between them. */
const CR_ONLY = /^\{"[^\r\n]*\}\r+\{/;

/** `opencode export` says this first, and some releases send it to the same file. */
const PREAMBLE = /^Exporting session: \w+/;

const withoutWrapping = (text: string): string => text.replace(PREAMBLE, '').replace(CODE_FENCE, '');

const textOf = (bytes: Bytes, length: number): string => utf8.decode(bytes.subarray(0, length));

/** The text up to the start of the second line, or as much as is searched for it. */
async function headOf(input: Cursor): Promise<string> {
  for (let length = 1024; ; length = Math.min(length * 8, LIMITS.probeBytes)) {
    const hasMore = await input.fill(length);
    const head = withoutWrapping(textOf(input.ahead, length)).trimStart();
    const lineEnd = head.indexOf('\n');
    if (!hasMore || length === LIMITS.probeBytes || (lineEnd >= 0 && head.slice(lineEnd).trim().length > 1))
      return head;
  }
}

/** Whether the first value runs over several lines, as opposed to a first line that is whole or merely damaged. */
function isDocument(text: string): boolean {
  const lineEnd = text.indexOf('\n');
  if (lineEnd < 0 || !STARTS_AS_JSON.test(text)) return false;
  const first = text.slice(0, lineEnd).trimEnd();
  const isFollowedByRow = /^[\r\n]*\{"/.test(text.slice(lineEnd));
  if (isFollowedByRow && first.startsWith('{') && !/\[$|\},$/.test(first)) return false;
  return parseRow(first) === undefined;
}

async function readLines(input: Cursor, head: string, rows: Rows, damage: FileDamage): Promise<void> {
  const lines = new LineSplitter(rows, CR_ONLY.test(head) ? '\r' : '\n');
  for await (const chunk of input.rest()) {
    lines.push(chunk);
    if (rows.isHopeless) return;
    if (!rows.lineNumber && input.position > LIMITS.lineBytes) return rows.longLine();
  }
  const [before, wasUtf8] = [rows.broken.count, rows.isUtf8];
  lines.flush();
  // A last line with neither a line end nor valid JSON was still being written.
  if (rows.sink && rows.broken.count > before) {
    rows.broken.count--;
    rows.isUtf8 = wasUtf8;
    damage.isCutShort = true;
  }
}

/** The line on which the parser gave up, where the engine says. Its message can quote the text, so it goes no further. */
function brokenJson(text: string): Problem {
  try {
    JSON.parse(text);
  } catch (error) {
    const line = /line (\d+) column \d+(\)| of the JSON data)$/.exec(String(error))?.[1];
    if (line) return { code: 'broken-json', line: Number(line) };
  }
  return { code: 'broken-json' };
}

async function readDocument(input: Cursor, rows: Rows, damage: FileDamage, size: number): Promise<Problem | undefined> {
  if (size > LIMITS.lineBytes || (await input.fill(LIMITS.lineBytes + 1))) return overLimit('lineBytes');
  const text = withoutWrapping(rows.decode(input.ahead));
  input.advance(input.ahead.length);
  const whole = parseRow(text);
  if (whole !== undefined) return void rows.row(whole);

  const values = text.trimStart().startsWith('{') ? text.split(/\n(?=\{)/) : [];
  const left = values.length === 1 ? salvage(text) : undefined;
  if (left && rows.isLog(left.document)) {
    rows.row(left.document);
    Object.assign(rows.broken, { count: left.brokenLines.length, firstLine: left.brokenLines[0] ?? 0 });
    damage.isCutShort ||= left.isCutShort;
  } else {
    // A log that went through `jq .` is one indented value after another.
    rows.lineNumber = 1;
    for (const value of values) {
      rows.text(value);
      rows.lineNumber += value.split('\n').length;
    }
  }
  if (rows.sink || rows.unclaimed.length) return undefined;
  return LOG_KEY.test(text) ? brokenJson(text) : notALog('json');
}

function whatItIs(head: string, rows: Rows): Problem {
  const nearMiss = firstNearMiss(rows.unclaimed);
  if (nearMiss) return nearMiss;
  if (rows.long.count) return overLimit('lineBytes');
  if (rows.broken.count && STARTS_AS_JSON.test(head)) return { code: 'broken-json', line: rows.broken.firstLine };
  if (rows.unclaimed.length > rows.broken.count) return notALog('json');
  if (!rows.broken.count) return { code: 'empty' };
  return notALog(/^\s*<(!doctype html|html)/i.test(head) ? 'web-page' : 'text');
}

/** Gives a file of JSON lines, or one JSON document, to the reader that recognises it, or says why none did. */
export async function readText(
  input: Cursor,
  detector: Detector,
  damage: FileDamage,
  size = 0,
): Promise<Problem | undefined> {
  const head = await headOf(input);
  const known = knownByStart(head);
  if (known) return known;
  const isMultiline = isDocument(head);
  // One large value cannot be judged until it has been parsed whole, so its keys are looked at first.
  if ((isMultiline || !head.includes('\n')) && (await input.fill(LIMITS.probeBytes))) {
    const probe = isMultiline ? textOf(input.ahead, LIMITS.probeBytes) : head;
    if (!LOG_KEY.test(probe)) return notALog(STARTS_AS_JSON.test(head) ? 'json' : 'text');
  }

  const rows = new Rows(detector);
  const problem = isMultiline
    ? await readDocument(input, rows, damage, size)
    : void (await readLines(input, head, rows, damage));
  if (!rows.sink) {
    const found = problem ?? whatItIs(head, rows);
    // The second byte of a GBK or Big5 character can be a backslash, which breaks the JSON around it.
    return found.code === 'broken-json' && !rows.isUtf8 ? { code: 'not-utf-8' } : found;
  }
  damage.lines = rows.notices;
  rows.close(damage.notices);
  return undefined;
}
