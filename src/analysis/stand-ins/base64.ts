/** Finds known values inside base64, as in a `Basic` header, a web token or the output of `base64 .env`. */
import type { Place } from './finder.ts';

/** Either alphabet. One pattern for a whole wrapped run would overflow the stack on a large one. */
const DIGITS = /[\w+/-]+=*/g;
/** A line break, or JSON's escape for one. Only a line this long is taken to be wrapped. */
const [WRAP, SHORTEST_LINE] = [/^(?:\n *|(?:\\r)?\\n)(?=[\w+/-])/, 60];
const SHORTEST_RUN = 8;
/** Anything can be decoded, and a shorter value would turn up in the noise. */
const SHORTEST_BYTES = 6;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

function* runsIn(text: string): Generator<{ start: number; end: number; digits: string }> {
  const pattern = new RegExp(DIGITS);
  let [start, digits] = [0, ''];
  for (let match; (match = pattern.exec(text));) {
    const [[line], end] = [match, pattern.lastIndex];
    if (!digits) start = match.index;
    digits += line;
    const wrap = line.length >= SHORTEST_LINE && !line.endsWith('=') && WRAP.exec(text.slice(end, end + SHORTEST_LINE));
    if (wrap) pattern.lastIndex += wrap[0].length;
    else {
      if (digits.length >= SHORTEST_RUN) yield { start, end, digits };
      digits = '';
    }
  }
}

function decoded(digits: string): string {
  const standard = digits.replaceAll('=', '').replaceAll('-', '+').replaceAll('_', '/');
  // A last digit that stands alone holds no whole byte.
  const bytes = atob(standard.length % 4 === 1 ? standard.slice(0, -1) : standard);
  return decoder.decode(new Uint8Array(bytes.length).map((_, index) => bytes.charCodeAt(index)));
}

/** Each place is a whole run of base64, since what stands beside a value there cannot be reviewed. */
export function* encodedPlaces<Owner>(text: string, find: (plain: string) => Place<Owner>[]): Generator<Place<Owner>> {
  for (const { start, end, digits } of runsIn(text)) {
    // A run can begin with letters that are no part of the encoding, such as those of an address.
    const plain = [0, 1, 2, 3].map((skipped) => decoded(digits.slice(skipped))).join('\0');
    const found = find(plain).filter(
      (place) => encoder.encode(plain.slice(place.start, place.end)).length >= SHORTEST_BYTES,
    );
    for (const owner of new Set(found.map((place) => place.owner))) yield { start, end, owner };
  }
}
