/** A lesson's plan, worksheet or key as the parts of a page, with its buttons and links. */
import type { CourseLesson } from '#components/course/build/course.ts';
import { worksheetEditions } from '#components/course/build/papers.ts';
import { contentsPath } from '#components/one-file/scorm/contents.ts';
import { link } from '#components/ui/links.ts';
import type { Locale } from '#i18n/locales.ts';
import { acceptingEditions } from '#marking/paper.ts';
import { hostOf, type Markup, type Part, type RichText } from '#outline/types.ts';
import { siteWords } from './words/index.ts';

type Sheet = CourseLesson['sheets'][number];

const element = (tag: string, attributes: Markup['attributes'], ...children: RichText): Markup => ({
  tag,
  attributes,
  children,
});

const button = (label: string, attributes: Markup['attributes']) =>
  element('button', { type: 'button', class: 'button small', ...attributes }, label);

function toolsOf(lesson: CourseLesson, { name }: Sheet, locale: Locale): Markup {
  const t = siteWords(locale).course;
  // The worksheet is the students' page, so it leads to neither the key nor the plan.
  const others = name === 'worksheet' ? [] : lesson.sheets.filter((other) => other.name !== name);
  const scorm = [
    button(t.scorm, { 'data-package': link(contentsPath(locale, lesson.slug)), 'data-edition': locale }),
    element('span', { id: 'package-failed', role: 'alert', hidden: true }, t.scormFailed),
  ];
  return element(
    'div',
    { class: 'row sheet-tools', 'data-screen-only': '' },
    element('a', { href: lesson.href }, t.toLesson),
    ...others.map((other) => element('a', { href: other.href }, t.sheets[other.name])),
    button(t.print, { 'data-print': '' }),
    ...(name === 'plan' ? scorm : []),
  );
}

export async function sheetParts(lesson: CourseLesson, sheet: Sheet, locale: Locale): Promise<Part[]> {
  const tools = toolsOf(lesson, sheet, locale);
  const written = await sheet.parts(sheet.href);
  if (sheet.name !== 'worksheet')
    return [{ kind: 'prose', id: 'sheet', body: [tools] }, ...written.filter((part) => !hostOf(part))];

  const t = siteWords(locale).course;
  const note = element('p', { class: 'muted', 'data-screen-only': '' }, t.fillIn);
  const blanks = element('div', { class: 'sheet-blanks' }, ...t.nameAndDate.map((blank) => element('span', {}, blank)));
  const href = link(`${locale}/hand-in/?lesson=${lesson.slug}`);
  const handIn = element('a', { class: 'button primary', href }, t.handInSheet);
  return [
    { kind: 'prose', id: 'sheet', body: [tools, note, blanks] },
    ...acceptingEditions(written, await worksheetEditions(lesson.slug)).map((part) =>
      part.kind === 'exercise' ? { ...part, answer: [] } : part,
    ),
    { kind: 'prose', id: 'hand-in', body: [element('p', { 'data-screen-only': '' }, handIn)] },
  ];
}
