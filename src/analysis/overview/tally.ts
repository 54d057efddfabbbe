import { sum } from '#session/lookup.ts';
import { isEstimatedCause, type CauseKind } from '../cost/causes/charges.ts';
import { NOT_REPORTED, type Figure } from '../figures.ts';

/** What some exchanges used and cost. Subagents, auxiliary requests and failed attempts that report usage are in it. */
export interface Tally {
  /** Those that got a reply. */
  requests: number;
  /** Every token sent, cached or not. */
  input: number;
  output: number;
  /** Exchanges whose tokens are partly our estimate. */
  estimated: number;
  /** Exchanges of whose output the log counts only a part. */
  partialOutput: number;
  /** Exchanges whose model has a price. `dollars` covers only these. */
  priced: number;
  unpriced: number;
  dollars: number;
}

export const emptyTally = (): Tally => ({
  requests: 0,
  input: 0,
  output: 0,
  estimated: 0,
  partialOutput: 0,
  priced: 0,
  unpriced: 0,
  dollars: 0,
});

/** The fields are spelt out, since a loop over their names takes several times as long on a large folder. */
export function addTally(to: Tally, more: Readonly<Tally>): Tally {
  to.requests += more.requests;
  to.input += more.input;
  to.output += more.output;
  to.estimated += more.estimated;
  to.partialOutput += more.partialOutput;
  to.priced += more.priced;
  to.unpriced += more.unpriced;
  to.dollars += more.dollars;
  return to;
}

export const sumOf = (tallies: readonly Readonly<Tally>[]): Tally => tallies.reduce(addTally, emptyTally());

/** A log never holds every request, so a cost is at best a lower bound. With nothing priced it is unknown, not zero. */
export const costFigure = ({ priced, estimated, dollars }: Tally): Figure =>
  priced ? { basis: estimated ? 'estimated' : 'at-least', value: dollars } : NOT_REPORTED;

/** A log can hold a conversation and no answered request. What was sent is then unknown, not zero. */
const hasExchanges = ({ priced, unpriced }: Tally): boolean => priced + unpriced > 0;

export const inputFigure = (tally: Tally): Figure =>
  hasExchanges(tally) ? { basis: tally.estimated ? 'estimated' : 'reported', value: tally.input } : NOT_REPORTED;

export function outputFigure(tally: Tally): Figure {
  const basis = tally.estimated ? 'estimated' : tally.partialOutput ? 'at-least' : 'reported';
  return hasExchanges(tally) ? { basis, value: tally.output } : NOT_REPORTED;
}

/** One cause's part of `cost`, or that of several others together. */
export const causeFigure = (kind: CauseKind | 'others', value: number, cost: Figure): Figure => ({
  basis: kind === 'others' || isEstimatedCause(kind, cost) ? 'estimated' : 'reported',
  value,
});

/** The most expensive first. What has no price comes last, by its tokens. */
export const byCost = (a: Tally, b: Tally): number => b.dollars - a.dollars || b.input - a.input;

export type DollarsByCause = Partial<Record<CauseKind, number>>;

export interface RankedCause {
  readonly kind: CauseKind;
  readonly dollars: number;
}

/** The largest first. They add up to the dollars of `spend`. */
export function rankedCauses(spend: readonly { readonly causes: DollarsByCause }[]): RankedCause[] {
  const totals = new Map<CauseKind, { kind: CauseKind; dollars: number }>();
  for (const { causes } of spend) {
    for (const name in causes) {
      const kind = name as CauseKind;
      const total = totals.get(kind);
      if (total) total.dollars += causes[kind] ?? 0;
      else totals.set(kind, { kind, dollars: causes[kind] ?? 0 });
    }
  }
  return [...totals.values()].sort((a, b) => b.dollars - a.dollars);
}

const TOP_CAUSES = 5;

/** The largest causes by name, and the others in one line, so that the lines still add up. */
export function topCauses(
  causes: readonly RankedCause[],
  nameOf: (kind: CauseKind) => string,
  othersName: (count: number) => string,
): { kind: CauseKind | 'others'; name: string; dollars: number }[] {
  const lines = causes.map(({ kind, dollars }) => ({ kind, name: nameOf(kind), dollars }));
  if (lines.length <= TOP_CAUSES + 1) return lines;
  const others = lines.splice(TOP_CAUSES);
  return [
    ...lines,
    { kind: 'others', name: othersName(others.length), dollars: sum(others, ({ dollars }) => dollars) },
  ];
}
