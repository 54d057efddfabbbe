import type { CacheMiss } from '#analysis/cost/cache-misses.ts';
import type { Dearest, Largest } from '#analysis/findings/peaks.ts';
import type en from './words/en.ts';

const MINUTE_MS = 60_000;
const NOTABLE_FIXED_SHARE = 0.5;
const NOTABLE_TIMES = 1.1;

export function whyLargest(t: typeof en, { place, heavy, tokens, fixedTokens, isEstimate }: Largest): string[] {
  const fixed = fixedTokens / tokens;
  return [
    t.places[place],
    ...(heavy ? [t.heavy(t.blocks[heavy.kind], heavy.tokens, heavy.since + 1)] : []),
    ...(fixed >= NOTABLE_FIXED_SHARE ? [t.fixed(fixed)] : []),
    ...(isEstimate ? [t.estimated] : []),
  ];
}

export const missReason = (t: typeof en, { cause, cachedTokens, pauseMs = 0 }: CacheMiss): string => {
  if (cause === 'pause') return t.pause(Math.round(pauseMs / MINUTE_MS));
  return cause === 'early-change' ? t.earlyChange(cachedTokens) : t.causes[cause];
};

function reasonOf(t: typeof en, { reason, tokens }: Dearest): string[] {
  if (reason.code === 'output') return [t.output(reason.tokens, reason.share)];
  if (reason.code === 'block') return [t.block(t.blocks[reason.block.kind], reason.block.tokens)];
  if (reason.code !== 'miss') return [t[reason.code](reason.tokens)];
  return [t.miss(reason.miss.cachedTokens, tokens), missReason(t, reason.miss)];
}

export function whyDearest(t: typeof en, dearest: Dearest, largest: Largest): string[] {
  const { request, dollars, largestDollars, hasDearerModel, isEstimate } = dearest;
  const times = dollars / largestDollars;
  const versus = largestDollars > 0 ? [times < NOTABLE_TIMES ? t.barely : t.versus(times, largestDollars)] : [];
  return [
    ...reasonOf(t, dearest),
    ...(hasDearerModel ? [t.dearerModel] : []),
    ...(request === largest.request ? [t.same] : versus),
    ...(isEstimate ? [t.estimated] : []),
  ];
}
