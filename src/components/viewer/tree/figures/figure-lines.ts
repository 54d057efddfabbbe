import type { Figure } from '../../../../analysis/figures.ts';
import type { Statistics, TokenUsage } from '../../../../analysis/statistics.ts';
import { duration } from './duration.ts';
import { showFigure } from '../../common/show-figure.ts';
import { compact, count, percent } from '../../../../i18n/format.ts';
import type { Locale } from '../../../../i18n/locales.ts';
import { statisticsWords } from './words/index.ts';
import type { Preference } from './preference.svelte.ts';

export interface FigureLine {
  readonly metric: string;
  readonly label: string;
  readonly value: number | undefined;
  readonly text: string;
}

type Format = (value: number) => string;
type RowName = keyof ReturnType<typeof statisticsWords>['statistics']['rows'];

const lineOf = (locale: Locale, metric: string, name: RowName, figure: Figure, format: Format = count): FigureLine => ({
  metric,
  label: statisticsWords(locale).statistics.rows[name],
  value: figure.value,
  text: showFigure(locale, figure, format),
});

/** Nothing for a figure that the log does not report. */
const phrase = (locale: Locale, words: (value: string) => string, figure: Figure, format: Format): string[] =>
  figure.value === undefined ? [] : [words(showFigure(locale, figure, format))];

export function sessionLines(locale: Locale, statistics: Statistics): FigureLine[] {
  const time = (ms: number) => duration(locale, ms);
  const counted = (metric: string, name: 'turns' | 'automaticTurns' | 'steps') =>
    lineOf(locale, metric, name, { basis: 'reported', value: statistics[name] });
  return [
    counted('turns', 'turns'),
    ...(statistics.automaticTurns ? [counted('automatic-turns', 'automaticTurns')] : []),
    counted('steps', 'steps'),
    lineOf(locale, 'model-ms', 'modelMs', statistics.modelMs, time),
    lineOf(locale, 'tool-ms', 'toolMs', statistics.toolMs, time),
    lineOf(locale, 'cache-hit-rate', 'cacheHitRate', statistics.cacheHitRate, percent),
  ];
}

/** Only some providers charge for writing to the cache, so that line is left out where nothing was. */
export const usageLines = (locale: Locale, usage: TokenUsage): FigureLine[] =>
  (['uncached', 'cached', 'written', 'output', 'total'] as const)
    .filter((name) => name !== 'written' || usage.written.value)
    .map((name) => lineOf(locale, `tokens-${name}`, name, usage[name]));

export function sessionSummary(locale: Locale, statistics: Statistics, preference: Preference): string {
  const t = statisticsWords(locale).statistics.pills;
  const time = (ms: number) => duration(locale, ms);
  const details = [
    ...phrase(locale, t.modelMs, statistics.modelMs, time),
    ...phrase(locale, t.toolMs, statistics.toolMs, time),
    ...phrase(locale, t.cacheHitRate, statistics.cacheHitRate, percent),
  ];
  return [t.turns(statistics.turns), t.steps(statistics.steps), ...(preference === 'detailed' ? details : [])].join(
    ' · ',
  );
}

export function usageSummary(locale: Locale, usage: TokenUsage, preference: Preference): string {
  const t = statisticsWords(locale).statistics.pills;
  const names = preference === 'detailed' ? (['input', 'output'] as const) : (['total'] as const);
  return names.flatMap((name) => phrase(locale, t[name], usage[name], compact)).join(' · ') || t.noUsage;
}
