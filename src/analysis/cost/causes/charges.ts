import type { Exchange, Session } from '#session/types.ts';
import type { Figure } from '../../figures.ts';
import { billOf, requestDollars } from '../cost.ts';
import type { Pricing } from '../prices.ts';
import { modelOfAttempt } from '../session-cost.ts';
import { layoutsOf } from './layout.ts';
import { eachSplit, MAIN_KINDS, type MainKind } from './splits.ts';

/** Every dollar belongs to exactly one. docs/causes.md defines them. */
export type CauseKind = MainKind | 'subagents' | 'auxiliary' | 'failed';

/** The last two need the log's text, and are taken out of the others. */
export type CauseName = CauseKind | 'unused-tools' | 'circles';

const COUNTED: readonly CauseName[] = ['output', 'subagents', 'auxiliary', 'failed', 'circles'];

/** Only whole requests and reported counts are exact. The rest divide a request by the estimated sizes of its blocks. */
export const isEstimatedCause = (kind: CauseName, { basis }: Figure): boolean =>
  basis === 'estimated' || !COUNTED.includes(kind);

/**
 * Splits every priced exchange's cost. It needs no text, is linear in requests and spans, and adds up to
 * `costOf().total`. A kind that cost an exchange nothing is left out. A failed attempt that names no model comes
 * with that of its retry.
 */
export function eachCharge(
  session: Session,
  pricing: Pricing,
  onCharge: (exchange: Exchange, kind: CauseKind, dollars: number) => void,
): void {
  const charge = (exchange: Exchange, kind: CauseKind, dollars: number | undefined) => {
    if (dollars) onCharge(exchange, kind, dollars);
  };
  eachSplit(session, layoutsOf(session), pricing, ({ dollars }, request) => {
    for (const kind of MAIN_KINDS) charge(request, kind, dollars[kind]);
  });
  for (const thread of session.threads) {
    if (thread.role !== 'main') {
      const kind = thread.role === 'subagent' ? 'subagents' : 'auxiliary';
      for (const request of thread.requests) charge(request, kind, requestDollars(session, request, pricing));
    }
    for (const attempt of thread.failedAttempts) {
      const model = modelOfAttempt(thread, attempt);
      const price = attempt.usage && pricing(model);
      if (price) charge({ ...attempt, model }, 'failed', billOf(attempt, price).dollars);
    }
  }
}
