import { plainText } from '#outline/text.ts';
import type { Outline } from '#outline/types.ts';
import type { Section } from './find.ts';

/** A page's prose, cut at its headings. Widgets, notes and answers are left out. */
export function sectionsOf({ title, goal, parts }: Outline, href: string): Section[] {
  let section: { -readonly [Key in keyof Section]: Section[Key] } = { href, heading: title, text: goal };
  const sections = [section];
  for (const part of parts) {
    if (part.kind !== 'prose' && part.kind !== 'summary' && part.kind !== 'entry') continue;
    if (part.heading) {
      section = { href: `${href}#${part.id}`, heading: plainText(part.heading.text), page: title, text: '' };
      sections.push(section);
    }
    section.text = `${section.text} ${plainText(part.body)}`.replace(/\s+/g, ' ').trim();
  }
  return sections;
}
