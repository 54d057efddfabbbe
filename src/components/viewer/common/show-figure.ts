import type { Figure } from '#analysis/figures.ts';
import { count } from '#i18n/format.ts';

const SIGNS = { reported: '', 'at-least': '≥', estimated: '≈' };

/** A figure with ≈ if it is an estimate and ≥ if it is a lower bound, or `unknown` if the log does not report it. */
export const showFigure = (figure: Figure, format = count, unknown = '–'): string =>
  figure.basis === 'not-reported' ? unknown : SIGNS[figure.basis] + format(figure.value);
