import type { Losses } from '../containers/losses.ts';
import type { Cursor } from '../cursor.ts';
import { LIMITS, overLimit } from '../limits.ts';
import { notALog, type Problem } from '../problems.ts';
import type { Bytes } from '../source.ts';
import { LineSplitter } from './lines.ts';
import { firstNearMiss } from './near-misses.ts';
import { parseJson, Rows, type Detector } from './rows.ts';

const utf8 = new TextDecoder();
const HEAD_BYTES = 16 * 1024;
/** A file that opens with this many lines and no JSON among them is not a log. */
const MOST_OPENING_LINES = 50;
const STARTS_AS_JSON = /^\s*(\{\s*["'}]|\[\s*[{\]])/;
/** Every supported format has one of these keys early on. */
const LOG_KEY = /["'](role|call_id|sessionId|seq|payload|messages)["']\s*:/;

const textOf = (bytes: Bytes, length: number): string => utf8.decode(bytes.subarray(0, length));

/** Whether the first value runs over several lines, as opposed to a first line that is whole or merely damaged. */
function isDocument(head: string): boolean {
  const text = head.trimStart();
  const lineEnd = text.indexOf('\n');
  if (lineEnd < 0 || !STARTS_AS_JSON.test(text)) return false;
  const first = text.slice(0, lineEnd).trimEnd();
  const isFollowedByRow = /^[\r\n]*\{"/.test(text.slice(lineEnd));
  if (isFollowedByRow && first.startsWith('{') && !/\[$|\},$/.test(first)) return false;
  return parseJson(first) === undefined;
}

async function readLines(input: Cursor, rows: Rows, losses: Losses): Promise<void> {
  const lines = new LineSplitter(rows);
  for await (const chunk of input.rest()) {
    lines.push(chunk);
    if (rows.sink) continue;
    const isProse = !rows.unclaimed.length && rows.broken.count > MOST_OPENING_LINES;
    const isOtherJson = rows.unclaimed.length > MOST_OPENING_LINES && input.position > LIMITS.probeBytes;
    if (isProse || isOtherJson) return;
    if (!rows.lineNumber && input.position > LIMITS.lineBytes) return rows.longLine();
  }
  const before = rows.broken.count;
  lines.flush();
  // A last line with neither a line end nor valid JSON was still being written.
  if (rows.sink && rows.broken.count > before) {
    rows.broken.count--;
    losses.isCutShort = true;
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

async function readDocument(input: Cursor, rows: Rows, size: number): Promise<Problem | undefined> {
  if (size > LIMITS.lineBytes || (await input.fill(LIMITS.lineBytes + 1))) return overLimit('lineBytes');
  const text = utf8.decode(input.ahead);
  input.advance(input.ahead.length);
  const whole = parseJson(text);
  if (whole !== undefined) return void rows.row(whole);

  // A log that went through `jq .` is one indented value after another.
  if (text.trimStart().startsWith('{')) {
    rows.lineNumber = 1;
    for (const value of text.split(/\n(?=\{)/)) {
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
  losses: Losses,
  size = 0,
): Promise<Problem | undefined> {
  await input.fill(HEAD_BYTES);
  let head = textOf(input.ahead, HEAD_BYTES);
  const hasLongFirstLine = !head.trimStart().includes('\n') && input.ahead.length >= HEAD_BYTES;
  if (hasLongFirstLine || isDocument(head)) {
    // One large value cannot be judged until it has been parsed whole, so its keys are looked at first.
    const isLarge = await input.fill(LIMITS.probeBytes);
    const probe = textOf(input.ahead, LIMITS.probeBytes);
    if (isLarge && !LOG_KEY.test(probe)) return notALog(STARTS_AS_JSON.test(probe) ? 'json' : 'text');
    head = probe;
  }

  const rows = new Rows(detector);
  const problem = isDocument(head)
    ? await readDocument(input, rows, size)
    : void (await readLines(input, rows, losses));
  if (!rows.sink) return problem ?? whatItIs(head, rows);
  losses.lines = rows.notices;
  rows.sink.close(losses.notices);
  return undefined;
}
