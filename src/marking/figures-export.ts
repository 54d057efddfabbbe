/** Reads what the viewer saves under "Share the figures", as JSON or CSV. An export has no name and no blocks. */
import Papa from 'papaparse';
import { z } from '#scenario/format/zod.ts';
import { sum } from '#session/lookup.ts';
import { MOST_ROWS, sharedSessionSchema, type SharedSession } from './shared-session.ts';

/** `foreign` is not an export at all. */
export type ExportReading = { readonly session: SharedSession } | { readonly problem: 'damaged' | 'foreign' };

/** A spreadsheet may have quoted or moved the headings, changed the delimiter, or put a title above them. */
const CSV_HEADINGS = /^(?=.*\brole\b)(?=.*\bthread\b)(?=.*\buncachedInput\b)[^{\r\n]*$/im;
const JSON_START = /^\s*\{\s*"version":\s*1,\s*"format":\s*"[\w-]+",\s*"figures":/;
const START_LENGTH = 1000;

/** Always whole, so a spreadsheet's `1.952` for 1,952 is refused. */
const count = z.int().min(0).nullable();
const requestsSchema = z.array(
  z.object({
    role: z.enum(['main', 'subagent', 'auxiliary']),
    request: count,
    turn: count,
    basis: z.enum(['reported', 'estimated', 'not-reported']),
    input: count,
    uncachedInput: count,
    cacheRead: count,
    cacheWrite: count,
  }),
);
type Row = z.infer<typeof requestsSchema>[number];

const isAnswered = ({ role, request }: Row) => role === 'main' && request !== null;
const isCounted = ({ uncachedInput, cacheRead, cacheWrite }: Row) =>
  (uncachedInput ?? cacheRead ?? cacheWrite) !== null;

/** As on the request map, a row of a long session is the largest of several requests, so that a spike survives. */
function sizesOf(rows: readonly Row[]): string[] {
  const inputs = rows.filter(isAnswered).map(({ input }) => input ?? 0);
  const width = Math.max(1, Math.ceil(inputs.length / MOST_ROWS));
  return Array.from({ length: Math.ceil(inputs.length / width) }, (_, row) =>
    String(Math.max(...inputs.slice(row * width, (row + 1) * width))),
  );
}

/** A CSV has no headline figures, so its rows are added up as `figuresOf` adds up a session's. */
function totalOf(main: readonly Row[]): SharedSession['totalSent'] {
  const counted = main.filter(isCounted);
  const added = counted.length ? counted : main.filter(isAnswered);
  if (!added.length) return { basis: 'not-reported' };
  const value = sum(added, ({ input }) => input ?? 0);
  if (counted.length && !main.filter(isAnswered).every(isCounted)) return { basis: 'at-least', value };
  return { basis: added.every(({ basis }) => basis === 'reported') ? 'reported' : 'estimated', value };
}

function fromCsv(text: string): unknown {
  const { data, errors } = Papa.parse(text, {
    header: true,
    skipEmptyLines: 'greedy',
    dynamicTyping: true,
    transformHeader: (heading) => heading.trim(),
    transform: (cell) => cell.trim(),
  });
  if (errors.length) return undefined;
  const main = requestsSchema.parse(data).filter(({ role }) => role === 'main');
  const answered = main.filter(isAnswered).sort((a, b) => Number(a.request) - Number(b.request));
  if (answered.some(({ request }, index) => request !== index + 1)) return undefined;
  return {
    turns: main.reduce((most, { turn }) => Math.max(most, turn ?? 0), 0),
    mayHaveMoreTurns: true,
    requests: answered.length,
    totalSent: totalOf(main),
    rows: sizesOf(answered),
  };
}

function fromJson(text: string): unknown {
  const { format, figures, requests } = JSON.parse(text);
  return { ...figures, format, rows: sizesOf(requestsSchema.parse(requests)) };
}

export function readFiguresExport(text: string): ExportReading {
  const start = text.slice(0, START_LENGTH);
  const headings = start.search(CSV_HEADINGS);
  if (headings < 0 && !JSON_START.test(start)) return { problem: 'foreign' };
  try {
    const read = headings < 0 ? fromJson(text.trim()) : fromCsv(text.slice(headings));
    return { session: sharedSessionSchema.parse(read) };
  } catch {
    return { problem: 'damaged' };
  }
}
