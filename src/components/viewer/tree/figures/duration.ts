import { count } from '#i18n/format.ts';
import type { StatisticsWords } from '../words/index.ts';

const twoDigits = (value: number) => String(value).padStart(2, '0');

/**
 * "2m 05s", and from one hour "1h 05m 03s". Less than a minute is "14.9 s" or "89 ms", except on a clock, which keeps
 * to whole seconds. Nothing is rounded up, so no unit ever reads 60.
 */
export function duration({ units: t }: StatisticsWords, ms: number, style: 'measure' | 'clock' = 'measure'): string {
  if (style === 'measure' && ms < 1000) return `${Math.floor(ms)}${t.milliseconds}`;
  if (style === 'measure' && ms < 60_000) return `${(Math.floor(ms / 100) / 10).toFixed(1)}${t.aloneSeconds}`;
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const start = hours ? `${count(hours)}${t.hours}${twoDigits(minutes)}` : minutes;
  return `${start}${t.minutes}${twoDigits(seconds % 60)}${t.seconds}`;
}
