/** The lessons, their sheets and the reference pages, for one edition. It runs at build time. */
import { getCollection, type CollectionEntry } from 'astro:content';
import { locales, type Locale } from '#i18n/locales.ts';
import { isQuestion, type Outline, type Part } from '#outline/types.ts';
import { link } from '../../ui/links.ts';
import type { Move, ProgressKey } from '../progress.ts';
import { joined, type Tags } from './extensions.ts';
import { mdxTree } from './mdx-tree.ts';
import { partsOf, STRUCTURE } from './outline.ts';

type Entry = CollectionEntry<'editions' | 'sheets' | 'reference'>;

const tags = joined(
  import.meta.glob<Tags>(['./tags.ts', '../figures/tags.ts', '/src/content/**/widget/tags.ts'], {
    import: 'tags',
    eager: true,
  }),
);
const built = new Map<string, Promise<Part[]>>();

async function partsIn(entry: Entry, original: Entry, locale: Locale, href: string): Promise<Part[]> {
  const treeOf = ({ filePath = '' }: Entry) => mdxTree(filePath, [...STRUCTURE, ...tags.keys()]);
  try {
    return await partsOf({ tree: await treeOf(entry), original: await treeOf(original), tags, locale, href });
  } catch (cause) {
    throw new Error(`${entry.filePath}: ${(cause as Error).message}`, { cause });
  }
}

/** A folder's text in the reader's language, or else in the first that it was written in. */
function textIn<Found extends Entry>(entries: Found[], folder: string, locale: Locale) {
  const [best, original = best] = [locale, ...locales].flatMap((language) =>
    entries.filter(({ id }) => id === `${folder}/${language}`).map((entry) => ({ entry, language })),
  );
  if (!best || !original) return undefined;
  const parts = (href: string): Promise<Part[]> => {
    // The dev server must see each edit.
    const made = (!import.meta.env.DEV && built.get(href)) || partsIn(best.entry, original.entry, locale, href);
    built.set(href, made);
    return made;
  };
  return { data: best.entry.data as Found['data'], language: best.language, parts };
}

export async function lessonsIn(locale: Locale) {
  const [lessons, editions, sheets] = await Promise.all([
    getCollection('lessons'),
    getCollection('editions'),
    getCollection('sheets'),
  ]);
  const moves = lessons.flatMap(({ id, data: { format1 = {}, moved } }) =>
    moved.flatMap(({ to, parts }): Move[] => {
      const target = lessons.find((each) => `lessons/${each.id}` === to);
      return target ? [{ from: { lesson: id, format1: Object.entries(format1) }, to: target.id, parts }] : [];
    }),
  );
  return lessons
    .sort((a, b) => a.data.number - b.data.number)
    .map(({ id: slug, data: { number, minutes, format1, moved } }) => {
      const text = textIn(editions, slug, locale);
      if (!text) throw new Error(`Lesson "${slug}" needs one of: ${locales.map((each) => `${each}.mdx`).join(', ')}.`);
      const { title, goal, inPackage } = text.data;
      const href = link(`${locale}/lessons/${slug}/`);
      const outline = async (): Promise<Outline> => ({ title, goal, parts: await text.parts(href) });

      /** A lesson that does not record its order under format 1 is taken to be unchanged since. */
      async function progress(): Promise<ProgressKey> {
        const questions = (await outline()).parts.filter(isQuestion);
        const now = questions.map(({ id, options }) => [id, options.map((option) => option.id)] as const);
        const own = moves.filter(({ from, to }) => from.lesson === slug || to === slug);
        return { lesson: slug, format1: format1 ? Object.entries(format1) : now, moves: own };
      }

      const written = (['plan', 'worksheet', 'answers'] as const).flatMap((name) => {
        const sheet = textIn(sheets, `${slug}/${name === 'answers' ? 'worksheet' : name}`, locale);
        return sheet ? [{ name, href: `${href}${name}/`, ...sheet }] : [];
      });
      return {
        slug,
        href,
        number,
        minutes,
        title,
        goal,
        inPackage,
        language: text.language,
        outline,
        progress,
        sheets: written,
        moved: moved.map(({ to, ...rest }) => ({ href: link(`${locale}/${to}/`), ...rest })),
      };
    });
}

export type CourseLesson = Awaited<ReturnType<typeof lessonsIn>>[number];

export async function referenceIn(locale: Locale) {
  const entries = await getCollection('reference');
  const slugs = new Set(entries.map(({ id }) => id.split('/')[0] ?? ''));
  const pages = [...slugs].flatMap((slug) => {
    const text = textIn(entries, slug, locale);
    if (!text) return [];
    const { title, description: goal, order } = text.data;
    const href = link(`${locale}/reference/${slug}/`);
    const outline = async (): Promise<Outline> => ({ title, goal, parts: await text.parts(href) });
    return [{ slug, href, order, title, language: text.language, outline }];
  });
  return pages.sort((a, b) => a.order - b.order);
}
