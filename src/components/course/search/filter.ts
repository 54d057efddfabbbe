const AROUND = 70;

/** Plain substring matching needs no word boundaries, so it serves Chinese as well as English. */
const fold = (text: string): string => text.toLowerCase().replaceAll('’', "'");

/** The nearest place, going `by` one letter at a time, that is not inside an English word. */
function wordEdge(text: string, place: number, by: 1 | -1): number {
  let edge = Math.max(0, place);
  while (/\w/.test(text.charAt(edge - 1)) && /\w/.test(text.charAt(edge))) edge += by;
  return edge;
}

function excerpt(text: string, word: string): (string | Node)[] {
  const found = fold(text).indexOf(word);
  const after = found + word.length;
  const end = wordEdge(text, found < 0 ? 2 * AROUND : after + AROUND, 1);
  const more = end < text.length ? '…' : '';
  if (found < 0) return [text.slice(0, end), more];
  const start = wordEdge(text, found - AROUND, -1);
  const mark = Object.assign(document.createElement('mark'), { textContent: text.slice(found, after) });
  return [start > 0 ? '…' : '', text.slice(start, found), mark, text.slice(after, end), more];
}

/** Gives a function that leaves in `list` the sections with every word of a query, best first, and counts them. */
export function filterFor(list: HTMLElement): (query: string) => number {
  const sections = [...list.querySelectorAll('li')].map((item) => {
    item.hidden = false;
    const [heading = '', text = ''] = ['a', 'p'].map((part) => item.querySelector(part)?.textContent ?? '');
    return { item, text, heading: fold(heading), all: fold(`${heading} ${text}`) };
  });
  return (query) => {
    const words = fold(query.normalize('NFKC'))
      .split(/[\s,、。]+/)
      .filter(Boolean);
    const inHeading = ({ heading }: { heading: string }) => words.filter((word) => heading.includes(word)).length;
    const found = sections
      .filter(({ all }) => words.length && words.every((word) => all.includes(word)))
      .sort((a, b) => inHeading(b) - inHeading(a));
    for (const { item, text } of found) item.querySelector('p')?.replaceChildren(...excerpt(text, words[0] ?? ''));
    list.replaceChildren(...found.map(({ item }) => item));
    return found.length;
  };
}
