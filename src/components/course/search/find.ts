/** Plain substring matching needs no word boundaries, so it serves Chinese as well as English. */

export interface Section {
  readonly href: string;
  readonly heading: string;
  /** The title of its page, unless it is that page's opening. */
  readonly page?: string;
  readonly text: string;
}

export interface Found extends Section {
  /** The text before the first match, the match, and the text after it. */
  readonly excerpt: readonly [string, string, string];
}

const AROUND = 70;

/** It keeps the text's length, so a position in one is a position in the other. */
const fold = (text: string): string => text.toLowerCase().replaceAll('’', "'").replaceAll('-', ' ');

/** Quotation marks, question marks and the like are dropped from the ends of each word. */
const wordsOf = (query: string): string[] =>
  fold(query.normalize('NFKC'))
    .split(/[\s,;?!"“”「」、。]+/)
    .map((word) => word.replace(/^\p{P}+|\p{P}+$/gu, ''))
    .filter(Boolean);

/** The nearest place, going `by` one letter at a time, that is not inside an English word. */
function wordEdge(text: string, place: number, by: 1 | -1): number {
  let edge = Math.max(0, place);
  while (/\w/.test(text.charAt(edge - 1)) && /\w/.test(text.charAt(edge))) edge += by;
  return edge;
}

function excerptOf(text: string, candidates: readonly string[]): Found['excerpt'] {
  const match = candidates.find((each) => fold(text).includes(each)) ?? '';
  const found = fold(text).indexOf(match);
  const after = found + match.length;
  const [start, end] = [wordEdge(text, found - AROUND, -1), wordEdge(text, Math.max(after, AROUND) + AROUND, 1)];
  return [
    (start > 0 ? '…' : '') + text.slice(start, found),
    text.slice(found, after),
    text.slice(after, end) + (end < text.length ? '…' : ''),
  ];
}

/** The sections that hold every word of a query. Words in the heading count most, and then the words side by side. */
export function find(sections: readonly Section[], query: string): Found[] {
  const words = wordsOf(query);
  const phrase = words.join(' ');
  const score = ({ heading, text }: Section) =>
    2 * words.filter((word) => fold(heading).includes(word)).length + Number(fold(text).includes(phrase));
  return sections
    .filter(({ heading, text }) => words.length && words.every((word) => fold(`${heading} ${text}`).includes(word)))
    .sort((a, b) => score(b) - score(a))
    .map((section) => ({ ...section, excerpt: excerptOf(section.text, [phrase, ...words]) }));
}
