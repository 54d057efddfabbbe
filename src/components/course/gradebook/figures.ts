import { count } from '#i18n/format.ts';
import type { SharedSession } from '#marking/shared-session.ts';

const exact = new Intl.NumberFormat('en', { maximumSignificantDigits: 12 });

/** Undefined for an answer that is no number. */
export const shownNumber = (value: number, unit = ''): string | undefined =>
  Number.isFinite(value) ? `${exact.format(value)} ${unit}`.trim() : undefined;

export const turnsOf = ({ turns, mayHaveMoreTurns }: SharedSession): string =>
  (mayHaveMoreTurns ? '≥' : '') + count(turns);

/** An export has only the size of each request. */
export const hasBlocks = ({ rows }: SharedSession): boolean => rows.some((row) => /^\D/.test(row));
