/** What each command keeps of a session. A thread is told which by name, since a function cannot be sent to it. */
import { pricingOf, type Pricing, type Tariff } from '#analysis/cost/prices.ts';
import { unpricedModels } from '#analysis/cost/session-cost.ts';
import { summaryOf } from '#analysis/overview/summary.ts';
import type { Digest } from '#logs/folder/job.ts';
import { choosableTurns } from '#runs/from-log/turns.ts';
import type { Recording } from '#session/types.ts';
import { sessionName } from './report.ts';
import { sessionJson } from './session-json.ts';

const DIGESTS = {
  summary: summaryOf,
  // As text it takes a fraction of the memory, and crosses between threads in one copy.
  json: ({ session }: Recording, pricing: Pricing) => ({
    json: JSON.stringify(sessionJson(session, pricing)),
    unpriced: unpricedModels(session.threads, pricing),
  }),
  jsonAndSummary: (recording: Recording, pricing: Pricing) => ({
    json: JSON.stringify(sessionJson(recording.session, pricing)),
    summary: summaryOf(recording, pricing),
  }),
  choice: ({ session }: Recording) => ({
    name: sessionName(session),
    turns: choosableTurns(session).filter(({ number }) => number > 0).length,
    requests: session.threads[0].requests.length,
  }),
};

export type DigestName = keyof typeof DIGESTS;
export type RowOf<Name extends DigestName> = ReturnType<(typeof DIGESTS)[Name]>;

export function digestOf<Name extends DigestName>(name: Name, tariff: Tariff): Digest<RowOf<Name>> {
  const pricing = pricingOf(tariff);
  return (recording) => DIGESTS[name](recording, pricing) as RowOf<Name>;
}
