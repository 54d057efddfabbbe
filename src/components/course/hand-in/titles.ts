import { isWorksheet, type Paper } from '#marking/paper.ts';
import type { handInWords } from './words/index.ts';

/** A worksheet has its lesson's title. */
export const titleOf = ({ key, title }: Pick<Paper, 'key' | 'title'>, t: ReturnType<typeof handInWords>): string =>
  isWorksheet(key) ? t.worksheet(title) : title;

/** Every part that a paper asks about, with the words that name it. */
export const partsOf = ({ questions, exercises, widgets }: Paper): { id: string; name: string }[] => [
  ...[...questions, ...exercises].map(({ id, question }) => ({ id, name: question })),
  ...widgets,
];
