import type { Locale } from '../../../../i18n/locales.ts';
import { words } from './words/index.ts';
import { at } from '../../../../session/lookup.ts';
import type { Step } from './cases.ts';

/** What the student is told after `seen` steps. While the run goes on, nothing says whether it is a loop. */
export function stopStatus(locale: Locale, steps: readonly Step[], seen: number, isStopped: boolean): string {
  const t = words(locale).stop;
  const repeats = steps.slice(0, seen).filter(({ isRepeat }) => isRepeat).length;
  if (seen === steps.length) return t.neverStopped(repeats);
  if (!isStopped) return t.running(seen);
  if (repeats) return repeats > 2 ? t.late(repeats) : t.inTime;
  const unfixed = at(steps, seen - 1).failing - at(steps, steps.length - 1).failing;
  return unfixed > 0 ? t.early(unfixed) : t.lucky;
}
