/** A session as figures only. Every field is a number, a truth value or one of our own words. */
import { turnNumbers } from '#session/turns.ts';
import type { Exchange, Request, Session, Thread, ThreadRole } from '#session/types.ts';
import { inputOf } from '#session/usage.ts';
import { billOf, requestDollars, rounded } from './cost/cost.ts';
import { pricingFrom, pricingOf, type Pricing, type Tariff } from './cost/prices.ts';
import { costOf, modelOfAttempt, unpricedModels } from './cost/session-cost.ts';
import { figuresOf, type Figure, type Figures } from './figures.ts';
import type { Block } from './requests/blocks.ts';
import { coarsen } from './requests/map-blocks.ts';
import { mapRows } from './requests/request-map.ts';

const COLUMNS = [
  'role',
  'thread',
  'request',
  'turn',
  'failed',
  'basis',
  'input',
  'uncachedInput',
  'cacheRead',
  'cacheWrite',
  'cacheWrite1h',
  'output',
  'outputIsLowerBound',
  'costUsd',
] as const;

type Cell = number | boolean | ThreadRole | Figure['basis'] | undefined;
type Row = Record<(typeof COLUMNS)[number], Cell>;

interface Totals {
  readonly format: Session['format'];
  readonly figures: Figures;
  readonly costUsd: Figure;
  /** `standIn` says that an unlisted model has a price that the user chose. Saved exports use this name. */
  readonly prices: { readonly date: string; readonly edited: boolean; readonly standIn: boolean };
}

export interface Card extends Totals {
  /** The request map. */
  readonly rows: readonly (readonly Block[])[];
}

const CARD = { rows: 40, leastBlock: 1 / 300 };

function totalsOf(session: Session, tariff: Tariff): Totals {
  const pricing = pricingOf(tariff);
  const { total, prices } = costOf(session, pricing);
  const hasChosenPrice = unpricedModels(session.threads, pricingFrom(tariff.models)).some(({ model }) =>
    pricing(model),
  );
  return {
    format: session.format,
    figures: figuresOf(session),
    costUsd: total.value === undefined ? total : { ...total, value: rounded(total.value) },
    prices: { date: tariff.date, edited: prices.some(({ isOwn }) => isOwn), standIn: hasChosenPrice },
  };
}

export function cardOf(session: Session, tariff: Tariff): Card {
  const rows = mapRows(session, { maxRows: CARD.rows });
  const longest = Math.max(1, ...rows.map(({ inputEnd }) => inputEnd));
  const drawn = rows.map(({ blocks }) =>
    coarsen(blocks, longest * CARD.leastBlock).map(({ kind, tokens, state }) => ({ kind, tokens, state })),
  );
  return { ...totalsOf(session, tariff), rows: drawn };
}

/** Requests and turns are numbered from 1, as on the page; a failed attempt and an automatic turn have no number. */
function rowsOf(session: Session, pricing: Pricing): Row[] {
  const numbers = turnNumbers(session);

  const rowsOfThread = (thread: Thread, id: number): Row[] => {
    const row = (exchange: Exchange & Partial<Request>, request: number | undefined, dollars?: number): Row => {
      const { usage, turn, inputTokens } = exchange;
      const reported = inputOf(usage);
      return {
        role: thread.role,
        thread: id,
        request,
        turn: turn === undefined ? undefined : numbers[turn],
        failed: request === undefined,
        basis: reported !== undefined ? session.usageBasis : inputTokens === undefined ? 'not-reported' : 'estimated',
        input: reported ?? inputTokens,
        uncachedInput: usage?.uncachedInput,
        cacheRead: usage?.cacheRead,
        cacheWrite: usage?.cacheWrite,
        cacheWrite1h: usage?.cacheWrite1h,
        output: usage?.output,
        outputIsLowerBound: usage?.outputIsLowerBound ?? false,
        costUsd: dollars && rounded(dollars),
      };
    };
    const answered = thread.requests.map((request, index) =>
      row(request, index + 1, requestDollars(session, request, pricing)),
    );
    const failed = thread.failedAttempts.map((attempt) => {
      const price = attempt.usage && pricing(modelOfAttempt(thread, attempt));
      return row(attempt, undefined, price && billOf(attempt, price).dollars);
    });
    return [...answered, ...failed];
  };
  return session.threads.flatMap(rowsOfThread);
}

/** An unknown value is an empty cell. No cell needs quoting, and none can be a formula. */
export function toCsv(session: Session, tariff: Tariff): string {
  const rows = rowsOf(session, pricingOf(tariff)).map((row) => COLUMNS.map((column) => row[column]));
  return [COLUMNS, ...rows].map((cells) => `${cells.join(',')}\r\n`).join('');
}

/** An unknown value is null. */
export function toJson(session: Session, tariff: Tariff): string {
  const whole = { version: 1, ...totalsOf(session, tariff), requests: rowsOf(session, pricingOf(tariff)) };
  return `${JSON.stringify(whole, (_, value: unknown) => value ?? null, 2)}\n`;
}
