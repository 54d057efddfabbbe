import { parsedArguments } from '#session/arguments.ts';
import { isRecord } from '#session/json.ts';

/** Views of parsed JSON that give an empty value, never an error, when a row has the wrong shape. */
export type Row = Readonly<Record<string, unknown>>;

const NO_FIELDS: Row = {};
const NO_ITEMS: readonly unknown[] = [];
const LAST_DATE_MS = 8.64e15;

export const isRow = isRecord;

export const row = (value: unknown): Row => (isRow(value) ? value : NO_FIELDS);

export const list = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : NO_ITEMS);

/** An empty string says nothing, so it counts as absent. */
export const string = (value: unknown): string | undefined =>
  typeof value === 'string' && value !== '' ? value : undefined;

export const whole = (value: unknown): number | undefined =>
  typeof value === 'number' && Number.isSafeInteger(value) && value >= 0 ? value : undefined;

/** From milliseconds or an ISO date. */
export function time(value: unknown): number | undefined {
  const ms = typeof value === 'string' ? Date.parse(value) : value;
  return typeof ms === 'number' && ms > 0 && ms <= LAST_DATE_MS ? ms : undefined;
}

/** Tool arguments, which some formats hold as a string that need not be valid JSON. */
export const argumentsOf = (value: unknown): Row => row(parsedArguments({ arguments: value }));
