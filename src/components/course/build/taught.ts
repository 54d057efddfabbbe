/** What the class page knows of the course. It runs at build time. */
import { priceList } from '#analysis/cost/price-list.ts';
import { cardOf } from '#analysis/export.ts';
import type { Locale } from '#i18n/locales.ts';
import { slidesFor, type Taught } from '#marking/class/columns.ts';
import { sharedSessionOf, type SharedSession } from '#marking/shared-session.ts';
import { at } from '#session/lookup.ts';
import { lessonsIn } from './course.ts';
import { papersIn } from './papers.ts';
import { builtInScenario } from './scenarios.ts';

/** Each lesson and then its worksheet, in the course's order. */
export async function taughtIn(locale: Locale): Promise<Taught[]> {
  const lessons = await lessonsIn(locale);
  const taught: Taught[] = [];
  for (const [index, { number, href, lesson: paper, worksheet }] of (await papersIn(locale)).entries()) {
    const { outline, sheets } = at(lessons, index);
    taught.push({ paper, number, href, slides: slidesFor(await outline(), paper) });
    const key = sheets.find(({ name }) => name === 'answers');
    if (worksheet) taught.push({ paper: worksheet, number, href: key?.href, worksheetOf: paper.key });
  }
  return taught;
}

const MADE_UP_RUNS = [
  'sample-long',
  'sample-compaction',
  'sample-loop',
  'sample-cache-miss',
  'sample-personal-data',
  'sample-subagent',
  'class-trip',
  'fix-total',
];

/** The made-up class's sessions are runs of the course's own scenarios. */
export const madeUpSessionsIn = (locale: Locale): Promise<SharedSession[]> =>
  Promise.all(
    MADE_UP_RUNS.map(async (name) => {
      const [{ session }] = (await builtInScenario(name, locale)).runs;
      return sharedSessionOf(cardOf(session, priceList));
    }),
  );
