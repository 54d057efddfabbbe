import { peaksOf } from '#analysis/findings/peaks.ts';
import type { Facts } from '#components/course/build/extensions.ts';
import { peakPrice, timesIn } from '#components/course/build/price.ts';
import { COPIES } from '#components/course/copies.ts';
import { count, dollars } from '#i18n/format.ts';
import type { Playable } from '#scenario/run.ts';
import { resend } from './broken-prefix.ts';
import { EXPERIMENTS, experimentsOn } from './experiments.ts';
import { requestToBreak } from './request.ts';

function billAfter({ runs: [run] }: Playable, experiment: (typeof EXPERIMENTS)[number]): number {
  const blocks = requestToBreak(run);
  return resend(blocks, experimentsOn(blocks)[experiment], peakPrice(run.session)).bill.dollars * COPIES;
}

const peaks = ({ runs: [{ session }] }: Playable) => peaksOf(session, () => peakPrice(session));
const numbered = (peak: { request: number } | undefined) => peak && count(peak.request + 1);

export const facts: Facts = {
  ...Object.fromEntries(
    EXPERIMENTS.map((name) => [`prefix-${name}-bill`, (playable: Playable) => dollars(billAfter(playable, name))]),
  ),
  'prefix-top-factor': (playable, locale) => timesIn(locale, billAfter(playable, 'top') / billAfter(playable, 'same')),
  'hit-price-fraction': ({ runs: [{ session }] }) => {
    const { input, cacheRead } = peakPrice(session);
    return `1/${count(input / cacheRead)}`;
  },
  'largest-request-number': (playable) => numbered(peaks(playable)?.largest),
  'dearest-request-number': (playable) => numbered(peaks(playable)?.dearest),
};
