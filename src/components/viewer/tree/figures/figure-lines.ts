import type { Figure } from '#analysis/figures.ts';
import type { Statistics, TokenUsage } from '#analysis/statistics.ts';
import { compact, percent } from '#i18n/format.ts';
import { showFigure } from '../../common/show-figure.ts';
import type { StatisticsWords } from '../words/index.ts';
import { duration } from './duration.ts';
import type { Preference } from './preference.svelte.ts';

export interface FigureLine {
  readonly metric: string;
  readonly label: string;
  readonly figure: Figure;
  readonly format?: Format;
}

type Format = (value: number) => string;

/** Nothing for a figure that the log does not report. */
const phrase = (words: (value: string) => string, figure: Figure, format: Format): string[] =>
  figure.value === undefined ? [] : [words(showFigure(figure, format))];

export function sessionLines(t: StatisticsWords, statistics: Statistics): FigureLine[] {
  const time = (ms: number) => duration(t, ms);
  const counted = (metric: string, name: 'turns' | 'automaticTurns' | 'steps') =>
    ({ metric, label: t.rows[name], figure: { basis: 'reported', value: statistics[name] } }) as const;
  return [
    counted('turns', 'turns'),
    ...(statistics.automaticTurns ? [counted('automatic-turns', 'automaticTurns')] : []),
    counted('steps', 'steps'),
    { metric: 'model-ms', label: t.rows.modelMs, figure: statistics.modelMs, format: time },
    { metric: 'tool-ms', label: t.rows.toolMs, figure: statistics.toolMs, format: time },
    { metric: 'cache-hit-rate', label: t.rows.cacheHitRate, figure: statistics.cacheHitRate, format: percent },
  ];
}

/** Only some providers charge for writing to the cache, so that line is left out where nothing was. */
export const usageLines = (t: StatisticsWords, usage: TokenUsage): FigureLine[] =>
  (['uncached', 'cached', 'written', 'output', 'total'] as const)
    .filter((name) => name !== 'written' || usage.written.value)
    .map((name) => ({ metric: `tokens-${name}`, label: t.rows[name], figure: usage[name] }));

export function sessionSummary(t: StatisticsWords, statistics: Statistics, preference: Preference): string {
  const time = (ms: number) => duration(t, ms);
  const details = [
    ...phrase(t.pills.modelMs, statistics.modelMs, time),
    ...phrase(t.pills.toolMs, statistics.toolMs, time),
    ...phrase(t.pills.cacheHitRate, statistics.cacheHitRate, percent),
  ];
  return [
    t.pills.turns(statistics.turns),
    t.pills.steps(statistics.steps),
    ...(preference === 'detailed' ? details : []),
  ].join(' · ');
}

export function usageSummary(t: StatisticsWords, usage: TokenUsage, preference: Preference): string {
  const names = preference === 'detailed' ? (['input', 'output'] as const) : (['total'] as const);
  return names.flatMap((name) => phrase(t.pills[name], usage[name], compact)).join(' · ') || t.pills.noUsage;
}
