import type { Draft, Usage } from '#session/types.ts';
import { ESTIMATE_MARK } from '#session/usage.ts';
import { isRow, row, whole, type Row } from './json.ts';
import type { Losses } from './losses.ts';

/** A usage record's fields as logged, under our names. */
interface Counts {
  readonly input: unknown;
  readonly cacheRead: unknown;
  readonly cacheWrite: unknown;
  readonly output: unknown;
  /** Whether `input` already holds the two cache counts. */
  readonly isInclusive: boolean;
}

const isAbsent = (value: unknown): boolean => value === undefined || value === null;
const isSound = (value: unknown): boolean => isAbsent(value) || whole(value) !== undefined;

/** One bad input count makes the whole input unknown, since the others alone would pass for a smaller request. */
export function readUsage(value: unknown, losses: Losses, fields: (usage: Row) => Counts): Draft<Usage> | undefined {
  if (isAbsent(value)) return undefined;
  const counts = fields(row(value));
  const input = whole(counts.input);
  const cacheRead = whole(counts.cacheRead);
  const cacheWrite = whole(counts.cacheWrite);
  const output = whole(counts.output);
  const cached = (cacheRead ?? 0) + (cacheWrite ?? 0);
  const uncachedInput = (input ?? 0) - (counts.isInclusive ? cached : 0);
  const hasInput = input === undefined ? isAbsent(counts.input) && cached === 0 : uncachedInput >= 0;
  const isInputSound = hasInput && isSound(counts.cacheRead) && isSound(counts.cacheWrite);
  if (!isRow(value) || !isInputSound || !isSound(counts.output)) losses.count('usage-invalid');
  // No real request has an input of nothing: gateways write zeros when they have no count.
  if (!isInputSound || uncachedInput + cached === 0) return output ? { output } : undefined;
  const usage: Draft<Usage> = { uncachedInput, cacheRead, cacheWrite, output };
  if (row(value).estimated === ESTIMATE_MARK.estimated) usage.isEstimate = true;
  return usage;
}

const anthropicCounts = (usage: Row): Counts => ({
  input: usage.input_tokens,
  cacheRead: usage.cache_read_input_tokens,
  cacheWrite: usage.cache_creation_input_tokens,
  output: usage.output_tokens,
  isInclusive: false,
});

/** Notes how much of a cache write is kept for an hour. */
export function withHourlyWrite(
  usage: Draft<Usage> | undefined,
  hour: unknown,
  losses: Losses,
): Draft<Usage> | undefined {
  if (usage?.cacheWrite === undefined || isAbsent(hour) || hour === 0) return usage;
  const kept = whole(hour);
  if (kept !== undefined && kept <= usage.cacheWrite) usage.cacheWrite1h = kept;
  else losses.count('usage-invalid');
  return usage;
}

export const anthropicUsage = (value: unknown, losses: Losses): Draft<Usage> | undefined =>
  withHourlyWrite(
    readUsage(value, losses, anthropicCounts),
    row(row(value).cache_creation).ephemeral_1h_input_tokens,
    losses,
  );
