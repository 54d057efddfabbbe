import type { Takeaways } from '../../../analysis/findings/takeaways.ts';
import { showFigure } from '../common/show-figure.ts';
import { dollars, factor, percent } from '../../../i18n/format.ts';
import type { Locale } from '../../../i18n/locales.ts';
import { reportWords } from './words/index.ts';

function traffic(locale: Locale, { requests, typedTokens, totalSent, resendFactor }: Takeaways): string {
  const t = reportWords(locale).takeaways;
  const [sent, times] = [showFigure(locale, totalSent), showFigure(locale, resendFactor, factor)];
  if (requests === 1) return t.oneRequest(sent);
  return typedTokens > 0 ? t.traffic(typedTokens, sent, times) : t.trafficUntyped(sent, times);
}

function ownRequests(locale: Locale, { turns, turnRequests, mostInOneTurn }: Takeaways): string {
  const t = reportWords(locale).takeaways;
  return turns === 1 ? t.oneTurn(turnRequests) : t.manyTurns(turns, turnRequests, mostInOneTurn);
}

/** Accounts for every request of the headline, also those that no prompt in the log led to. */
function requests(locale: Locale, facts: Takeaways): string {
  const t = reportWords(locale).takeaways;
  const { requests, turns, turnRequests, earlierRequests, mostInOneTurn } = facts;
  if (turns === 0) return t.noTurns(requests);
  if (turnRequests === requests) return mostInOneTurn <= 1 ? t.noRoundTrip : ownRequests(locale, facts);
  const automatic = requests - turnRequests - earlierRequests;
  const others = [
    ...(earlierRequests ? [t.earlier(earlierRequests)] : []),
    ...(automatic ? [t.automatic(automatic)] : []),
  ];
  return t.withOthers(ownRequests(locale, facts), others, requests);
}

function cache(locale: Locale, { cacheHitRate, inputCost }: Takeaways): string {
  const t = reportWords(locale).takeaways;
  if (cacheHitRate.value === undefined) return t.cacheUnknown;
  if (cacheHitRate.value === 0) return t.cacheUnused;
  const share = showFigure(locale, cacheHitRate, percent);
  if (!inputCost || dollars(inputCost.withCache) === dollars(inputCost.withoutCache)) return t.cacheUnpriced(share);
  const { withCache, withoutCache } = inputCost;
  return (withCache > withoutCache ? t.cacheLost : t.cacheSaved)(share, withoutCache, withCache);
}

/** Each takeaway in the sentence that is true of this log. */
export function takeawaySentences(locale: Locale, facts: Takeaways) {
  const say = (sentence: typeof traffic) =>
    facts.requests ? sentence(locale, facts) : reportWords(locale).takeaways.noRequests;
  return { traffic: say(traffic), requests: say(requests), cache: say(cache) };
}
