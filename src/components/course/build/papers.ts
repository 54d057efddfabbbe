/** What each built-in lesson and its worksheet ask. It runs at build time. */
import { locales, type Locale } from '#i18n/locales.ts';
import { loadWords } from '#i18n/words.ts';
import { paperOf, worksheetKey, type Paper } from '#marking/paper.ts';
import { widgetNames } from '../widgets/words/index.ts';
import { lessonsIn, type CourseLesson } from './course.ts';

export interface LessonPapers {
  readonly number: number;
  readonly href: string;
  readonly lesson: Paper;
  readonly worksheet?: Paper;
}

const worksheetOf = ({ sheets }: CourseLesson) => sheets.find(({ name }) => name === 'worksheet');

const inEveryEdition = async (slug: string): Promise<CourseLesson[]> =>
  (await Promise.all(locales.map(lessonsIn))).flat().filter((lesson) => lesson.slug === slug);

/** A worksheet's parts in each language that it has. */
export const worksheetEditions = async (slug: string) =>
  Promise.all(
    (await inEveryEdition(slug)).flatMap((lesson) => worksheetOf(lesson) ?? []).map(({ parts, href }) => parts(href)),
  );

async function papersOf(lesson: CourseLesson, locale: Locale): Promise<LessonPapers> {
  await loadWords(locale);
  const { slug, number, href, title, goal } = lesson;
  const outlines = await Promise.all((await inEveryEdition(slug)).map(({ outline }) => outline()));
  const sheet = worksheetOf(lesson);
  return {
    number,
    href,
    lesson: paperOf(
      slug,
      await lesson.outline(),
      outlines.map(({ parts }) => parts),
      widgetNames(locale),
    ),
    worksheet:
      sheet &&
      paperOf(worksheetKey(slug), { title, goal, parts: await sheet.parts(sheet.href) }, await worksheetEditions(slug)),
  };
}

/** In the course's order. One lesson at a time, or every scenario would wait for all the others and pass its time limit. */
export async function papersIn(locale: Locale): Promise<LessonPapers[]> {
  const papers: LessonPapers[] = [];
  for (const lesson of await lessonsIn(locale)) papers.push(await papersOf(lesson, locale));
  return papers;
}
