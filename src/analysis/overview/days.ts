/** A day on the reader's own calendar, as 2026-12-01. Days in this form sort as text. */
export type Day = string;

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** Undefined for a time that is missing, or so far off that the log must be wrong. */
export function dayOf(timeMs: number | undefined): Day | undefined {
  const date = new Date(timeMs ?? NaN);
  const year = date.getFullYear();
  if (!(year >= 1000 && year <= 9999)) return undefined;
  return `${year}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}
