/** Where in a scenario's YAML a fault lies. */
import { isAlias, isMap, isNode, isScalar, isSeq, parse, type Document, type Scalar } from 'yaml';
import type { Locale } from '#i18n/locales.ts';
import { fallbacksOf } from './editions.ts';
import type { Fault } from './problems.ts';

/** One character as each style writes it. */
const CHARACTER = {
  QUOTE_DOUBLE: /\\(?:x..|u.{4}|U.{8}|[^])|[^]/g,
  QUOTE_SINGLE: /''|[^]/g,
  PLAIN: /[^]/g,
};

/** The offset in the source of each character of a text. Styles differ only in their white space and escapes. */
function layoutOf({ type, range, value }: Scalar, source: string): number[] {
  const [start = 0, end = 0] = range ?? [];
  const quotes = type === 'QUOTE_DOUBLE' || type === 'QUOTE_SINGLE' ? type : undefined;
  const from = quotes ? start + 1 : type === 'PLAIN' ? start : source.indexOf('\n', start) + 1;
  const visible: number[] = [];
  for (const { 0: written, index } of source.slice(from, end).matchAll(CHARACTER[quotes ?? 'PLAIN'])) {
    const meant: string = written.length === 1 ? written : written === "''" ? "'" : parse(`"${written}"`);
    if (meant.trim()) visible.push(...Array<number>(meant.length).fill(from + index));
  }
  // White space goes with the character before it, so that the end of a text is on its last line.
  let seen = -1;
  return String(value)
    .split('')
    .map((character) => visible[character.trim() ? ++seen : seen] ?? start);
}

/** Gives the function that finds a fault's offset in `source`. */
export function faultLocator(document: Document, source: string, locale: Locale): (fault: Fault) => number {
  const layouts = new Map<Scalar, number[]>();

  /** The value at `place` and where it is named, or failing that where the nearest value around it is. */
  function find(place: Fault['place']): { node: unknown; offset: number } {
    let node: unknown = document.contents;
    let offset = document.contents?.range?.[0] ?? 0;
    for (const step of place) {
      // A single item can stand for a list of one.
      if (step === 0 && !isSeq(node)) continue;
      const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
      node = isSeq(node) ? node.get(step, true) : pair?.value;
      const named = pair?.key ?? node;
      if (!isNode(named)) break;
      offset = named.range?.[0] ?? offset;
      if (isAlias(node)) node = node.resolve(document);
    }
    return { node, offset };
  }

  function offsetIn(node: unknown, within: number): number | undefined {
    if (!isScalar(node)) return undefined;
    const layout = layouts.get(node) ?? layoutOf(node, source);
    layouts.set(node, layout);
    return layout[Math.min(within, layout.length - 1)];
  }

  return ({ place, within }) => {
    const { node, offset } = find(place);
    if (within === undefined) return offset;
    if (isMap(node)) {
      const editions = fallbacksOf(locale).map((name) => find([...place, name]));
      const edition = editions.find((each) => isScalar(each.node) && each.node.value);
      return edition ? (offsetIn(edition.node, within) ?? edition.offset) : offset;
    }
    return offsetIn(node, within) ?? offset;
  };
}
