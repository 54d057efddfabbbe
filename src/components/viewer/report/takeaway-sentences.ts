import type { Takeaways } from '#analysis/findings/takeaways.ts';
import { dollars, factor, percent } from '#i18n/format.ts';
import { showFigure } from '../common/show-figure.ts';
import type en from './words/en.ts';

type Words = typeof en.takeaways;

function traffic(t: Words, { requests, typedTokens, totalSent, resendFactor }: Takeaways): string {
  const [sent, times] = [showFigure(totalSent), showFigure(resendFactor, factor)];
  if (requests === 1) return t.oneRequest(sent);
  if (resendFactor.value === undefined) return t.trafficAlone(sent);
  return typedTokens > 0 ? t.traffic(typedTokens, sent, times) : t.trafficUntyped(sent, times);
}

function ownRequests(t: Words, { turns, turnRequests, mostInOneTurn }: Takeaways): string {
  return turns === 1 ? t.oneTurn(turnRequests) : t.manyTurns(turns, turnRequests, mostInOneTurn);
}

/** Accounts for every request of the headline, also those that no prompt in the log led to. */
function requests(t: Words, facts: Takeaways): string {
  const { requests, turns, turnRequests, earlierRequests, mostInOneTurn } = facts;
  if (turns === 0) return t.noTurns(requests);
  if (turnRequests === requests) return mostInOneTurn <= 1 ? t.noRoundTrip : ownRequests(t, facts);
  const automatic = requests - turnRequests - earlierRequests;
  const others = [
    ...(earlierRequests ? [t.earlier(earlierRequests)] : []),
    ...(automatic ? [t.automatic(automatic)] : []),
  ];
  return t.withOthers(ownRequests(t, facts), others, requests);
}

function cache(t: Words, { cacheHitRate, inputCost }: Takeaways): string {
  if (cacheHitRate.value === undefined) return t.cacheUnknown;
  if (cacheHitRate.value === 0) return t.cacheUnused;
  const share = showFigure(cacheHitRate, percent);
  if (!inputCost || dollars(inputCost.withCache) === dollars(inputCost.withoutCache)) return t.cacheUnpriced(share);
  const { withCache, withoutCache } = inputCost;
  return (withCache > withoutCache ? t.cacheLost : t.cacheSaved)(share, withoutCache, withCache);
}

/** Chooses, for each takeaway, the sentence that fits this log. */
export function takeawaySentences(t: Words, facts: Takeaways) {
  const say = (sentence: typeof traffic) => (facts.requests ? sentence(t, facts) : t.noRequests);
  return { traffic: say(traffic), requests: say(requests), cache: say(cache) };
}
