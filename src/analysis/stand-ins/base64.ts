/** Finds known values inside base64, as in a `Basic` header, a web token or the output of `base64 .env`. */
import type { Place } from './finder.ts';

/** Either alphabet. Only a long line is taken to be wrapped, by a line break or by JSON's escape for one. */
const ENCODED = /[\w+/-]{8,}(?:(?<=[\w+/-]{60})(?:\n *|(?:\\r)?\\n)[\w+/-]+)*={0,2}/g;
/** Anything can be decoded, and a shorter value would turn up in the noise. */
const SHORTEST_BYTES = 6;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

function decoded(digits: string): string {
  // A last digit that stands alone holds no whole byte.
  const bytes = atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  return decoder.decode(new Uint8Array(bytes.length).map((_, index) => bytes.charCodeAt(index)));
}

/** Each place is a whole run of base64, since what stands beside a value there cannot be reviewed. */
export function* encodedPlaces<Owner>(text: string, find: (plain: string) => Place<Owner>[]): Generator<Place<Owner>> {
  for (const { 0: run, index: start } of text.matchAll(ENCODED)) {
    const digits = run
      .replace(/\\[rn]|[\s=]/g, '')
      .replaceAll('-', '+')
      .replaceAll('_', '/');
    // A run can begin with letters that are no part of the encoding, such as those of an address.
    const plain = [0, 1, 2, 3].map((skipped) => decoded(digits.slice(skipped))).join('\0');
    const found = find(plain).filter(
      (place) => encoder.encode(plain.slice(place.start, place.end)).length >= SHORTEST_BYTES,
    );
    for (const owner of new Set(found.map((place) => place.owner))) yield { start, end: start + run.length, owner };
  }
}
