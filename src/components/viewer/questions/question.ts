import type { Tariff } from '../../../analysis/cost/prices.ts';
import type { Spend } from '../../../analysis/cost/session-cost.ts';
import { count, dollars } from '../../../i18n/format.ts';
import type { Locale } from '../../../i18n/locales.ts';
import { peakWords } from '../../../i18n/peaks/words/index.ts';
import type { MessageId, Session } from '../../../session/types.ts';
import type { Ask } from '../../../workers/queries.ts';

/** Selects a request, or lights messages, on a request map. */
export type Show = (what: { request?: number; lit?: readonly MessageId[] }) => void;

/** A question belongs to one session: put it in `{#key session}` if that can change. */
export interface QuestionProps {
  session: Session;
  ask: Ask;
  tariff: Tariff;
  /** Without it there is no "Show on the map". */
  onshow?: Show;
  /** Its place among several questions. */
  number?: number;
}

/** "12,000 tokens (US$0.04)". `sign` is ≈ for an estimate. */
export function spendText(locale: Locale, spend: Spend, sign: string): string {
  const tokens = peakWords(locale).tokens(sign + count(spend.tokens));
  return spend.dollars === undefined ? tokens : peakWords(locale).withCost(tokens, dollars(spend.dollars));
}
