import type { Card } from '#analysis/export.ts';
import { bandOf, tokensIn } from '#analysis/requests/blocks.ts';
import { count, dollars, factor, percent } from '#i18n/format.ts';
import type { Locale } from '#i18n/locales.ts';
import { viewWords } from '../../views/words/index.ts';
import { showFigure } from '../common/show-figure.ts';
import { costWords } from '../cost/words/index.ts';
import { viewerWords } from '../words/index.ts';
import { exportWords } from './words/index.ts';

export const CARD_SIZE = { width: 1200, height: 630 };
const MARGIN = 56;
const MAP = { left: 620, top: 140, width: 524, height: 300, tallestRow: 44 };
const CELL = { width: 270, height: 100 };
const RESENT_ALPHA = 0.36;

/** The card's labels and figures, which are also its description for a screen reader. */
export function cardCells(locale: Locale, { figures, costUsd, prices }: Card): [label: string, value: string][] {
  const t = viewerWords(locale).figures;
  const unknown = t.bases['not-reported'];
  const costLabel = exportWords(locale)[prices.edited || prices.standIn ? 'cardOwnCost' : 'cardCost'];
  return [
    [t.turns, count(figures.turns)],
    [t.requests, count(figures.requests)],
    [t.toolCalls, count(figures.toolCalls)],
    [t.totalSent, showFigure(figures.totalSent, count, unknown)],
    [t.resendFactor, showFigure(figures.resendFactor, factor, unknown)],
    [t.cacheHitRate, showFigure(figures.cacheHitRate, percent, unknown)],
    [costLabel, showFigure(costUsd, dollars, costWords(locale).noPrice)],
  ];
}

/** A canvas cannot use CSS variables, so each is resolved through the element's computed style. */
function colourOf(canvas: HTMLCanvasElement, token: string, band = ''): string {
  canvas.dataset.band = band;
  canvas.style.color = `var(--${token})`;
  return getComputedStyle(canvas).color;
}

export function drawCard(canvas: HTMLCanvasElement, locale: Locale, card: Card): void {
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const t = exportWords(locale);
  const { fontFamily } = getComputedStyle(canvas);
  const write = (text: string, x: number, y: number, font: string, token: string, width: number) => {
    pen.font = `${font} ${fontFamily}`;
    pen.fillStyle = colourOf(canvas, token);
    pen.fillText(text, x, y, width);
  };

  pen.fillStyle = colourOf(canvas, 'paper');
  pen.fillRect(0, 0, CARD_SIZE.width, CARD_SIZE.height);
  write(t.cardTitle, MARGIN, 92, '700 42px', 'ink', CARD_SIZE.width - 2 * MARGIN);
  write(t.cardFooter, MARGIN, 590, '20px', 'muted', CARD_SIZE.width - 2 * MARGIN);
  cardCells(locale, card).forEach(([label, value], index) => {
    const [x, y] = [MARGIN + (index % 2) * CELL.width, MAP.top + 18 + Math.floor(index / 2) * CELL.height];
    write(label, x, y, '21px', 'muted', CELL.width - 20);
    write(value, x, y + 44, '700 38px', 'ink', CELL.width - 20);
  });
  if (!card.rows.length) return;

  const bands = [...new Set(card.rows.flat().map(({ kind }) => bandOf(kind)))];
  const colours = new Map(bands.map((band) => [band, colourOf(canvas, 'band', band)]));
  const pitch = Math.min(MAP.tallestRow, MAP.height / card.rows.length);
  const pixelsPerToken = MAP.width / Math.max(1, ...card.rows.map(tokensIn));
  card.rows.forEach((blocks, row) => {
    let left = MAP.left;
    for (const { kind, tokens, state } of blocks) {
      pen.fillStyle = colours.get(bandOf(kind)) ?? '';
      pen.globalAlpha = state === 'new' ? 1 : RESENT_ALPHA;
      pen.fillRect(left, MAP.top + row * pitch, tokens * pixelsPerToken, pitch * 0.8);
      left += tokens * pixelsPerToken;
    }
  });
  pen.globalAlpha = 1;
  const below = MAP.top + pitch * card.rows.length + 20;
  write(t.cardMap, MAP.left, below, '16px', 'muted', MAP.width);
  [...colours].forEach(([band, colour], index) => {
    const [x, y] = [MAP.left + ((index % 2) * MAP.width) / 2, below + 28 + Math.floor(index / 2) * 23];
    pen.fillStyle = colour;
    pen.fillRect(x, y - 13, 14, 14);
    write(viewWords(locale).blocks.bands[band], x + 22, y, '16px', 'ink', MAP.width / 2 - 30);
  });
}
