import { courseOf, extraOver, paysBackAfter, type Way } from './payback.ts';
import { count } from '../../../../i18n/format.ts';
import type { Playable } from '../../../../scenario/run.ts';
import { at } from '../../../../session/lookup.ts';
import { peakPrice } from '../../../../components/course/build/price.ts';
import { casesOf, MOST_REQUESTS, type Case } from './cases.ts';
import type { Facts } from '../../../../components/course/build/extensions.ts';
import { timesIn } from '../../../../components/course/build/price.ts';

const course = ({ runs: [run] }: Playable, way: Way, name: Case = 'trip') =>
  courseOf(way, casesOf(run)[name], peakPrice(run.session), MOST_REQUESTS);

const payback = (way: Way, name: Case) => (playable: Playable) =>
  paysBackAfter(extraOver(course(playable, 'continue', name), course(playable, way, name)))?.toString();

export const facts: Facts = {
  'uncompacted-request': (playable) => count(at(course(playable, 'continue').nextTokens, 0)),
  'compacted-request': (playable) => count(at(course(playable, 'compact').nextTokens, 0)),
  'compact-first-factor': (playable, locale) =>
    timesIn(locale, at(course(playable, 'compact').dollars, 1) / at(course(playable, 'continue').dollars, 1)),
  'compact-payback': payback('compact', 'trip'),
  'restart-payback': payback('restart', 'trip'),
  'long-day-payback': payback('compact', 'day'),
};
