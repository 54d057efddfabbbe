import { priceList } from '#analysis/cost/price-list.ts';
import { peaksOf } from '#analysis/findings/peaks.ts';
import type { Tags } from '#components/course/build/extensions.ts';
import { peakPrice } from '#components/course/build/price.ts';
import { builtInScenario } from '#components/course/build/scenarios.ts';
import { requestToBreak } from './request.ts';

export const tags: Tags = {
  async BreakPrefix({ scenario }, locale) {
    const [run] = (await builtInScenario(scenario, locale)).runs;
    return {
      id: 'break-prefix',
      view: 'BreakPrefix',
      data: { first: requestToBreak(run), price: peakPrice(run.session), date: priceList.date },
    };
  },

  async LargestDearest({ scenario }, locale) {
    const [{ session }] = (await builtInScenario(scenario, locale)).runs;
    const price = peakPrice(session);
    const { largest, dearest } = peaksOf(session, () => price) ?? {};
    if (!largest || !dearest) throw new Error(`Scenario "${scenario}" makes no request.`);
    return {
      id: 'largest-dearest',
      view: 'LargestDearest',
      data: { session, price, date: priceList.date, largest, dearest },
    };
  },
};
