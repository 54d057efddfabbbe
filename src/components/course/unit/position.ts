/** Where the open lesson stands in the unit that its address names. */
import type { Locale } from '#i18n/locales.ts';
import { at } from '#session/lookup.ts';
import { readUnit } from '#scenario/unit/read.ts';
import { textIn, type Entry } from '#scenario/unit/unit.ts';
import { unitInAddress } from './kept-units.ts';
import { lessonHref, mapHref, pageOf, placeInUnit } from './links.ts';

/** The built-in lessons' titles, by slug. */
export type Titles = Readonly<Record<string, string>>;

export interface FooterProps {
  readonly titles: Titles;
  /** Tells the page its number in the unit, and its entry there: a slug, or an own lesson's text. */
  readonly onfound: (lesson: { kicker: string; source: string }) => void;
}

const titleOf = (entry: Entry, titles: Titles, locale: Locale): string =>
  entry.kind === 'built-in' ? (titles[entry.source] ?? '') : textIn(entry.title, locale);

/** Undefined where this browser does not have the unit, or this page is not that lesson of it. */
export async function positionInUnit(titles: Titles, locale: Locale) {
  const { id, number, yaml = '' } = unitInAddress();
  const read = readUnit(yaml, Object.keys(titles));
  if (!read.ok) return undefined;
  const { entries, title } = read.unit;
  const index = number - 1;
  const entry = entries[index];
  if (!entry || entry.kind === 'faulty' || !location.pathname.startsWith(pageOf(entry, locale))) return undefined;

  const sound = [...entries.keys()].filter((each) => at(entries, each).kind !== 'faulty');
  async function neighbour(step: number) {
    const found = sound[sound.indexOf(index) + step];
    if (found === undefined) return undefined;
    const href = await lessonHref(at(entries, found), placeInUnit(id, found), locale);
    return href ? { href, title: titleOf(at(entries, found), titles, locale) } : undefined;
  }

  /** The place to carry along a link to `path`, if that is this page, or one of the unit's built-in lessons or their worksheets. */
  function placeAt(path: string): string | undefined {
    const isThere = (each: Entry) =>
      each.kind === 'built-in' && pageOf(each, locale) === path.replace(/worksheet\/$/, '');
    const found = path === location.pathname ? index : entries.findIndex(isThere);
    return found < 0 ? undefined : placeInUnit(id, found);
  }

  const [previous, next, map] = await Promise.all([neighbour(-1), neighbour(1), mapHref(yaml, id, locale)]);
  return { id, title: textIn(title, locale), entry, number, count: entries.length, previous, next, map, placeAt };
}

export type Position = NonNullable<Awaited<ReturnType<typeof positionInUnit>>>;
