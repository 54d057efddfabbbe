import { isWorksheet, type Paper } from '#marking/paper.ts';
import type { handInWords } from './words/index.ts';

/** A worksheet has its lesson's title. */
export const titleOf = ({ key, title }: Pick<Paper, 'key' | 'title'>, t: ReturnType<typeof handInWords>): string =>
  isWorksheet(key) ? t.worksheet(title) : title;

/** Every part that a paper asks about, with the words that name it. A written exercise comes just before its blanks. */
export function partsOf({ questions, exercises, widgets }: Paper): { id: string; name: string }[] {
  const blanksOf = (exercise: string) => questions.filter(({ within }) => within === exercise);
  const asked = new Set([...exercises.flatMap((each) => [each, ...blanksOf(each.id)]), ...questions]);
  return [...[...asked].map(({ id, question }) => ({ id, name: question })), ...widgets];
}
