/** Finds the teacher's copy of each own lesson that a class has worked on, and plays it for its key. */
import type { Locale } from '#i18n/locales.ts';
import { commonest, slidesFor, type Taught } from '#marking/class/columns.ts';
import { chooseCopy, lessonsIn, type Copy, type Origin } from '#marking/class/copies.ts';
import type { Submission } from '#marking/class/submission.ts';
import { fragmentFor } from '#scenario/format/share-link.ts';
import { writeUnit } from '#scenario/unit/unit.ts';
import { groupBy } from '#session/lookup.ts';
import { Drafts, UNIT_DRAFTS } from '../../share/drafts.ts';
import { link } from '../../ui/links.ts';
import { ownPaper, type OwnPaper } from '../hand-in/own-paper.ts';
import { IN_UNIT } from '../unit/address.ts';
import { keepUnit, keptUnits } from '../unit/kept-units.ts';
import { placeInUnit } from '../unit/links.ts';

export interface OwnLessons {
  readonly found: readonly (Taught & { readonly origin: Origin })[];
  /** By key, why the teacher's copy does not play. */
  readonly failed: ReadonlyMap<string, Extract<OwnPaper, { ok: false }>['problems']>;
  /** The copies that hold a lesson as it is being marked. */
  readonly used: ReadonlySet<Copy>;
}

const keptCopies = (): Copy[] =>
  [
    ...keptUnits(),
    ...[UNIT_DRAFTS, undefined].flatMap((shelf) => new Drafts(shelf).list().map(({ yaml }) => yaml)),
  ].map((yaml) => ({ origin: 'kept', yaml }));

/** A lesson that is too long for a link is opened as a unit of one, which the browser keeps. */
async function hrefOf(source: string, title: string, locale: Locale): Promise<string | undefined> {
  const [page, fragment] = [link(`${locale}/play/`), await fragmentFor(source)];
  if (fragment) return page + fragment;
  const unit = keepUnit(writeUnit(title, [source]));
  return unit && `${page}?${IN_UNIT}=${placeInUnit(unit, 0)}`;
}

/** The fullest hand-in comes first, so that a unit's lessons keep their order. */
const ownWorkIn = (submissions: readonly Submission[]) =>
  submissions
    .flatMap((file) => (file.kind === 'hand-in' ? [file.handIn.work] : []))
    .sort((a, b) => b.length - a.length)
    .flat()
    .filter(({ key }) => key.startsWith('own:'));

/** It remembers what it has read and played, so that adding a file does neither again. */
export function lessonFinder(locale: Locale) {
  const read = new Map<string, Map<string, string>>();
  const played = new Map<string, OwnPaper>();

  async function sourceIn({ yaml }: Copy, key: string): Promise<string | undefined> {
    if (!read.has(yaml)) {
      // A browser can keep many drafts, and the page must have its turn between them.
      await new Promise((resolve) => setTimeout(resolve));
      read.set(yaml, lessonsIn(yaml));
    }
    return read.get(yaml)?.get(key);
  }

  async function play(source: string): Promise<OwnPaper> {
    const made = played.get(source) ?? (await ownPaper(source, locale));
    if (made.ok || made.problems[0]?.code !== 'no-engine') played.set(source, made);
    return made;
  }

  return async (submissions: readonly Submission[], given: readonly Copy[]): Promise<OwnLessons> => {
    const [found, failed, used] = [[] as OwnLessons['found'][number][], new Map(), new Set<Copy>()];
    const wanted = groupBy(ownWorkIn(submissions), ({ key }) => key);
    const copies = wanted.size ? [...given, ...keptCopies()] : [];
    for (const [key, works] of wanted) {
      const chosen = await chooseCopy(copies, commonest(works.map(({ revision }) => revision)), async (copy) => {
        const source = await sourceIn(copy, key);
        if (source === undefined) return undefined;
        const made = await play(source);
        if (made.ok) return { ...made, source };
        if (copy.origin !== 'packed' && !failed.has(key)) failed.set(key, made.problems);
        return undefined;
      });
      if (!chosen) continue;
      const { paper, outline, source, copy } = chosen;
      const href = await hrefOf(source, paper.title, locale);
      found.push({ paper, href, slides: slidesFor(outline, paper), origin: copy.origin });
      for (const each of given) if ((await sourceIn(each, key))?.trim() === source.trim()) used.add(each);
    }
    return { found, failed, used };
  };
}
