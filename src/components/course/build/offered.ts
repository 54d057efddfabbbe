/** The built-in lessons as a hand-in offers them. It runs at build time. */
import type { Locale } from '#i18n/locales.ts';
import type { Paper } from '#marking/paper.ts';
import { at } from '#session/lookup.ts';
import type { OfferedLesson } from '../hand-in/lessons.ts';
import { lessonsIn } from './course.ts';
import { papersIn } from './papers.ts';

/** Feedback is most of a paper's size, and a hand-in shows none. */
const withoutFeedback = (paper: Paper): Paper => ({
  ...paper,
  questions: paper.questions.map(({ options, number, ...question }) => ({
    ...question,
    options: options.map((option) => ({ ...option, feedback: [] })),
    number: number && { ...number, feedback: [] },
  })),
});

export async function offeredIn(locale: Locale): Promise<OfferedLesson[]> {
  const lessons = await lessonsIn(locale);
  return Promise.all(
    (await papersIn(locale)).map(async ({ number, href, lesson, worksheet }, index) => ({
      key: lesson.key,
      number,
      title: lesson.title,
      sheets: [
        { paper: withoutFeedback(lesson), progress: await at(lessons, index).progress(), href },
        ...(worksheet
          ? [{ paper: withoutFeedback(worksheet), progress: { lesson: worksheet.key }, href: `${href}worksheet/` }]
          : []),
      ],
    })),
  );
}
