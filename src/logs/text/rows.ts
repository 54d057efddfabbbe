import type { DamageNotice } from '#session/damage.ts';
import { parseJson } from '#session/json.ts';
import { LIMITS } from '../limits.ts';
import type { LogReader, RowSink } from '../reader.ts';
import type { Bytes } from '../source.ts';
import type { LineHandler } from './lines.ts';

export interface Detector {
  readonly readers: readonly LogReader[];
  /** Called once for each reader, when a row has shown that the file holds a log of its format. */
  open(reader: LogReader): RowSink;
}

const utf8 = new TextDecoder();
const strictUtf8 = new TextDecoder('utf-8', { fatal: true });
/** A file gets at least this many lines to show that it is a log, and no more if none of them is JSON. */
const OPENING_LINES = 50;
const encoder = new TextEncoder();
/** A failed parse costs as much as twenty good ones, so prose is not offered to the parser. */
const OPENS_JSON = /^\s*[{[]/;

/** The line before and after JSON that was copied from a chat or a Markdown page. */
export const CODE_FENCE = /^```\w*[ \t]*\r?$/gm;

/** Undefined if the text is not a JSON object or array. */
export const parseRow = (text: string): unknown =>
  text.charCodeAt(0) === 0x7b || OPENS_JSON.test(text) ? parseJson(text) : undefined;

function startsWith(bytes: Bytes, start: number, prefix: Bytes): boolean {
  // From the end, since all rows begin alike.
  for (let index = prefix.length - 1; index >= 0; index--) if (bytes[start + index] !== prefix[index]) return false;
  return true;
}

/** Takes one file's JSON values, holds them until a reader recognises one, and counts those that are lost. */
export class Rows implements LineHandler {
  sink: RowSink | undefined;
  /** The rows so far, while no reader has claimed the file. */
  readonly unclaimed: unknown[] = [];
  readonly broken = { count: 0, firstLine: 0 };
  readonly long = { count: 0, firstLine: 0 };
  lineNumber = 0;
  isUtf8 = true;

  readonly #detector: Detector;
  readonly #sinks = new Map<LogReader, RowSink>();
  #reader: LogReader | undefined;
  #probedBytes = 0;
  #prefixes: readonly string[] | undefined;
  #encodedPrefixes: Bytes[] = [];

  constructor(detector: Detector) {
    this.#detector = detector;
  }

  /** Enough has been seen to say that no reader will claim the file. */
  get isHopeless(): boolean {
    if (this.sink || this.lineNumber < OPENING_LINES) return false;
    return this.#probedBytes > LIMITS.probeBytes || (!this.unclaimed.length && this.broken.count >= OPENING_LINES);
  }

  line(bytes: Bytes, start: number, end: number): void {
    if (this.isHopeless) return;
    this.#probedBytes += end - start + 1;
    this.lineNumber++;
    if (start === end) return;
    // A line that was cut off is parsed even if it is of no use, so that the damage is reported.
    if (bytes[end - 1] === 0x7d && this.#isOfNoUse(bytes, start)) return;
    this.text(this.decode(new Uint8Array(bytes.buffer, bytes.byteOffset + start, end - start)));
  }

  longLine(): void {
    this.lineNumber++;
    this.#count(this.long);
  }

  decode(bytes: Bytes): string {
    try {
      return strictUtf8.decode(bytes);
    } catch {
      this.isUtf8 = false;
      return utf8.decode(bytes);
    }
  }

  /** One JSON value that starts on line `lineNumber`. */
  text(text: string): void {
    const row = parseRow(text);
    if (row !== undefined) this.row(row);
    else if (text.replace(CODE_FENCE, '').trim()) this.#count(this.broken);
  }

  row(row: unknown): void {
    if (this.sink && this.#reader?.recognises(row)) return this.sink.row(row);
    const reader = this.#readerOf(row);
    // Logs of different tools can be joined into one file.
    if (this.sink && (!reader || reader.isGeneric)) return this.sink.row(row);
    if (reader) {
      const sink = (this.sink = this.#sinks.get(reader) ?? this.#detector.open(reader));
      this.#sinks.set((this.#reader = reader), sink);
      for (const earlier of this.unclaimed.splice(0)) sink.row(earlier);
      sink.row(row);
    } else if (Array.isArray(row) && row.some((item) => !Array.isArray(item) && this.#readerOf(item))) {
      // A log's lines gathered into one array, as `jq -s` does.
      for (const item of row) this.row(item);
    } else this.unclaimed.push(row);
  }

  /** Whether a row is from an agent's own log. A part of anything else would pass for the whole. */
  isLog(row: unknown): boolean {
    const reader = this.#readerOf(row);
    return reader !== undefined && !reader.isGeneric;
  }

  close(notices: readonly DamageNotice[]): void {
    for (const sink of this.#sinks.values()) sink.close(notices);
  }

  get notices(): DamageNotice[] {
    const notices: DamageNotice[] = [];
    if (!this.isUtf8) notices.push({ code: 'not-utf-8' });
    if (this.broken.count) notices.push({ code: 'broken-lines', ...this.broken });
    if (this.long.count) notices.push({ code: 'long-lines', ...this.long, limitBytes: LIMITS.lineBytes });
    return notices;
  }

  #readerOf(row: unknown): LogReader | undefined {
    return this.#detector.readers.find((reader) => reader.recognises(row));
  }

  #isOfNoUse(bytes: Bytes, start: number): boolean {
    // A reader can change its prefixes from one row to the next.
    const prefixes = this.sink?.skipPrefixes;
    if (!prefixes?.length) return false;
    if (prefixes !== this.#prefixes) this.#encodedPrefixes = prefixes.map((prefix) => encoder.encode(prefix));
    this.#prefixes = prefixes;
    return this.#encodedPrefixes.some((prefix) => startsWith(bytes, start, prefix));
  }

  #count(lost: { count: number; firstLine: number }): void {
    if (lost.count++ === 0) lost.firstLine = this.lineNumber;
  }
}
