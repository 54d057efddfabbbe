import type { Figure } from '../../../analysis/figures.ts';
import { count } from '../../../i18n/format.ts';
import type { Locale } from '../../../i18n/locales.ts';
import { reportWords } from '../report/words/index.ts';

const SIGNS = { reported: '', 'at-least': '≥', estimated: '≈' };

/** A figure with the sign of its basis. An unknown one is never shown as a number. */
export const showFigure = (locale: Locale, figure: Figure, format = count): string =>
  figure.basis === 'not-reported'
    ? reportWords(locale).figures.bases[figure.basis]
    : SIGNS[figure.basis] + format(figure.value);
