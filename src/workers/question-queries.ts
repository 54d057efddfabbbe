/** The questions' analyses. Those that need no text are here too, so that a long log does not hold up the page. */
import { partOfCall } from '../session/parts.ts';
import { circlesOf } from '../analysis/findings/circles/circles.ts';
import { cardOf, toCsv, toJson } from '../analysis/export.ts';
import { scanPrivate, scanWord } from '../analysis/findings/privacy/exposure.ts';
import { peaksOf } from '../analysis/findings/peaks.ts';
import { pricingOf, type Tariff } from '../analysis/cost/prices.ts';
import type { Restart } from '../analysis/cost/restart.ts';
import { costOf } from '../analysis/cost/session-cost.ts';
import { whatIf } from '../analysis/cost/what-if.ts';
import type { Recording } from '../session/types.ts';

export const questionQueries = {
  peaks: ({ session }: Recording, tariff: Tariff) => peaksOf(session, pricingOf(tariff)),
  whatIf: ({ session }: Recording, restart: Restart, tariff: Tariff) => whatIf(session, restart, pricingOf(tariff)),
  circles: (recording: Recording, tariff: Tariff) => circlesOf(recording, pricingOf(tariff)),
  partOfCall,
  scanPrivate,
  scanWord,
  cost: ({ session }: Recording, tariff: Tariff) => costOf(session, pricingOf(tariff)),
  card: ({ session }: Recording, tariff: Tariff) => cardOf(session, tariff),
  csv: ({ session }: Recording, tariff: Tariff) => toCsv(session, tariff),
  json: ({ session }: Recording, tariff: Tariff) => toJson(session, tariff),
};
