/** A day on the reader's own calendar, as 2026-12-01. Days in this form sort as text. */
export type Day = string;

const DAY_MS = 86_400_000;

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** Undefined for a time that is missing, or so far off that the log must be wrong. */
export function dayOf(timeMs: number | undefined): Day | undefined {
  const date = new Date(timeMs ?? NaN);
  const year = date.getFullYear();
  if (!(year >= 1000 && year <= 9999)) return undefined;
  return `${year}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/** The local time of day, as 09:05. */
export const clockOf = (timeMs: number): string => new Date(timeMs).toTimeString().slice(0, 5);

/** Both ends are in it. A missing end is open. */
export interface DayRange {
  readonly since?: Day;
  readonly until?: Day;
}

export const isBounded = ({ since, until }: DayRange): boolean => (since ?? until) !== undefined;

/** What has no date is only in the range that has no ends. */
export const isWithin = (day: Day | undefined, range: DayRange): boolean =>
  day === undefined ? !isBounded(range) : (range.since ?? day) <= day && day <= (range.until ?? day);

/** Counts on the calendar, where every day is as long as any other. */
export const daysSince1970 = (day: Day): number => Date.parse(day) / DAY_MS;
export const daysAfter = (day: Day, days: number): Day =>
  new Date((daysSince1970(day) + days) * DAY_MS).toISOString().slice(0, 10);

/** Reads a date that begins with its year. Any other order means different days in different countries. */
export function typedDay(text: string): Day | undefined {
  const typed = text.normalize('NFKC').trim();
  const [, year, month, date] =
    /^([1-9]\d{3})(\d\d)(\d\d)$/.exec(typed) ?? /^([1-9]\d{3})[-/.年](\d\d?)[-/.月](\d\d?)日?$/.exec(typed) ?? [];
  const day = `${year}-${twoDigits(Number(month))}-${twoDigits(Number(date))}`;
  // 30 February parses, as a day in March.
  return year && !Number.isNaN(daysSince1970(day)) && daysAfter(day, 0) === day ? day : undefined;
}
