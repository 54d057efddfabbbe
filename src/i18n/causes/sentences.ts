/** The causes in words, for the page and the command line alike. */
import type { Cause, Causes } from '#analysis/cost/causes/causes.ts';
import { publicName, type MissPart, type NamedPart, type NameSource } from '#analysis/cost/causes/parts.ts';
import type { Remedy } from '#analysis/cost/causes/remedies.ts';
import { RESULT_CAP_TOKENS, SUMMARY_TOKENS, TRIM_TOKENS, USUAL_HEAD_TOKENS } from '#analysis/cost/what-if-sizes.ts';
import type { LimitUse } from '#analysis/cost/rate-limits.ts';
import type { Session } from '#session/types.ts';
import { count, dollars, percent } from '../format.ts';
import { missReason } from '../peaks/sentences.ts';
import type peakWords from '../peaks/words/en.ts';
import type en from './words/en.ts';

type Words = typeof en;

export const amountText = ({ unit }: Causes, amount: number, isEstimate = true): string =>
  (isEstimate ? '≈' : '') + (unit === 'dollars' ? dollars(amount) : count(amount));

export const aboutCause = (t: Words, { hidesHead }: Causes, { kind, size }: Cause): string =>
  t.sentences([t.about[kind](size), ...(kind === 'inherited' && hidesHead ? [t.hidesHead(USUAL_HEAD_TOKENS)] : [])]);

export function actionText(t: Words, remedy: Remedy): string {
  if (remedy.code === 'compact-at') return t.compactAt(remedy.turn, SUMMARY_TOKENS);
  if (remedy.code === 'cap-results') return t.capResults(remedy.results, RESULT_CAP_TOKENS);
  return remedy.code === 'short-results' ? t.shortResults(RESULT_CAP_TOKENS) : t.actions[remedy.code];
}

/** Empty where the action claims no saving. */
export function savingText(t: Words, causes: Causes, { code, saving, isOverall }: Remedy): string {
  if (['none', 'compact', 'carry-on', 'short-results', 'unavoidable'].includes(code)) return '';
  if (saving === undefined) return t.noSaving;
  const amount = amountText(causes, saving);
  const saved = t.ofTotal(causes.unit === 'tokens' ? t.tokens(amount) : amount, percent(saving / causes.total));
  if (code === 'trim-head' || code === 'trim-instructions') return t.savesEach(TRIM_TOKENS, saved);
  if (code === 'smaller-model') return t.savesAlike(saved);
  if (isOverall) return t.savesOverall(saved);
  return code === 'compact-at' ? t.savesOfCause(saved) : t.saves(saved);
}

export const missText = (t: Words, peaks: typeof peakWords, miss: MissPart): string =>
  t.sentences([t.missed(miss.request + 1, miss.tokens), missReason(peaks, miss)]);

/** The lists of named parts that a cause has. */
export function listsOf({ kind, tools = [], files = [] }: Cause) {
  const lists = [
    { list: kind === 'unused-tools' ? 'unused' : 'tools', parts: tools },
    { list: 'files', parts: files },
  ] as const;
  return lists.filter(({ parts }) => parts.length);
}

/** What stands for a part while names are hidden. `index` is its place in its list. */
export const standInFor = (t: Words, session: Session, source: NameSource, index: number): string =>
  publicName(session, source) ?? (source.of === 'file' ? t.file : t.tool)(index + 1);

export const sizeText = (t: Words, { tokens, times }: NamedPart): string => t.sizeTimes(tokens, times);

export function limitText(t: Words, { windowHours, first, last, highest }: LimitUse): string {
  const window = windowHours >= 48 ? t.days(windowHours / 24) : t.hours(windowHours);
  if (highest > last) return t.sentences([t.limit(window, first, last), t.wasReset(highest)]);
  return count(first) === count(last) ? t.steadyLimit(window, last) : t.limit(window, first, last);
}
