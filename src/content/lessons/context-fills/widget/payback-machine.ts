import type { Price } from '#analysis/cost/prices.ts';
import { finishedWhen, walkthrough } from '#machines/walkthrough.ts';
import { oneOf, placeFormat, wholeNumber } from '#outline/place.ts';
import { billsOf, CASES, MOST_REQUESTS, withoutCache, type Case, type Sizes } from './payback.ts';

export interface PaybackData {
  readonly cases: Readonly<Record<Case, Sizes>>;
  readonly price: Price;
  readonly date: string;
}

export const CACHES = ['on', 'off'] as const;

const format = placeFormat({ history: oneOf(CASES), cache: oneOf(CACHES), further: wholeNumber(0, MOST_REQUESTS) });
type Values = ReturnType<typeof format.read>;

/** The order in which a clicker comes to each setting of the two switches. */
const rankOf = ({ history, cache }: Values) => CACHES.indexOf(cache) * CASES.length + CASES.indexOf(history);

export const billsAt = (
  { history, cache }: Pick<Values, 'history' | 'cache'>,
  { cases, price }: Omit<PaybackData, 'date'>,
) => billsOf(cases[history], cache === 'on' ? price : withoutCache(price));

export function paybackLogic({ cases, price }: PaybackData) {
  const { payback = 2 } = billsOf(cases.trip, price).compact;
  return finishedWhen(
    walkthrough(
      format,
      [
        ...[0, 1, payback, MOST_REQUESTS].map((further): Values => ({ history: 'trip', cache: 'on', further })),
        { history: 'day', cache: 'on', further: MOST_REQUESTS },
        { history: 'trip', cache: 'off', further: MOST_REQUESTS },
      ],
      (values, stop) => values.further >= stop.further && rankOf(values) >= rankOf(stop),
    ),
    (values) => values.further >= (billsAt(values, { cases, price }).compact.payback ?? Infinity),
  );
}
