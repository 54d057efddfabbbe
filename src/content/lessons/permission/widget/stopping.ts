/** What stopping a turn would save, after each of its steps. */
import { at } from '../../../../session/lookup.ts';
import type { Recording } from '../../../../session/types.ts';
import { circlesOf } from '../../../../analysis/findings/circles/circles.ts';
import type { Pricing } from '../../../../analysis/cost/prices.ts';
import { spendOf, type Spend } from '../../../../analysis/cost/session-cost.ts';

export interface Stop {
  /** Whether this step's call had been made before, with the same result and nothing changed since. */
  readonly isRepeat: boolean;
  /** The requests of this turn that come after this one. */
  readonly rest: Spend;
}

/** One for each request of the first turn. */
export function stopsIn(recording: Recording, pricing: Pricing): Stop[] {
  const { session } = recording;
  const requests = session.threads[0].requests.slice(0, at(session.turns, 0).until);
  const repeats = circlesOf(recording, pricing).circles.flatMap((circle) => circle.repeats);
  return requests.map((_, request) => ({
    isRepeat: repeats.some((repeat) => repeat.requests.indexOf(request) > 0),
    rest: spendOf(session, requests.slice(request + 1), pricing),
  }));
}
