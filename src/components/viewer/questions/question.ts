import type { Tariff } from '#analysis/cost/prices.ts';
import type { Spend } from '#analysis/cost/session-cost.ts';
import type { MapArea } from '#analysis/requests/map-area.ts';
import { count, dollars } from '#i18n/format.ts';
import type { peakWords } from '#i18n/peaks/words/index.ts';
import type { MessageId, Session } from '#session/types.ts';
import type { Ask } from '#workers/queries.ts';

export const QUESTIONS = ['peaks', 'restart', 'circles', 'exposure'] as const;

/** A request to select on the map, and messages to highlight there. */
export interface MapTarget {
  readonly request?: number;
  readonly lit?: readonly MessageId[];
  /** An area to show with the rest veiled, and what to call it. */
  readonly spotlight?: { readonly label: string; readonly area: MapArea };
}

/** A question belongs to one session: put it in `{#key session}` if that can change. */
export interface QuestionProps {
  session: Session;
  ask: Ask;
  tariff: Tariff;
  /** Without it there is no "Show on the map". */
  onshow?: (target: MapTarget) => void;
  /** Whether the answer is shown. Bind it to show or hide the answer from outside. */
  isOpen?: boolean;
}

/** "12,000 tokens (US$0.04)". `sign` is ≈ for an estimate. */
export function spendText(t: ReturnType<typeof peakWords>, spend: Spend, sign: string): string {
  const tokens = t.tokens(sign + count(spend.tokens));
  return spend.dollars === undefined ? tokens : t.withCost(tokens, dollars(spend.dollars));
}
