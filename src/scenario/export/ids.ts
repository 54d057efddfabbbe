import { at } from '#session/lookup.ts';
import type { Recording } from '#session/types.ts';

const [FNV_START, FNV_PRIME] = [0x811c9dc5, 0x01000193];
const ASCII = 128;

/** FNV-1a, continued from `state`. */
function fnv(state: number, text: string): number {
  for (let index = 0; index < text.length; index++) state = Math.imul(state ^ text.charCodeAt(index), FNV_PRIME);
  return state;
}

/**
 * `fnv` of one long ASCII text from any state, without reading the text each time. The text touches only a state's
 * low seven bits, and the rest is merely multiplied by the prime once for each character.
 */
function fnvOf(text: string): (state: number) => number {
  const byLowBits = Array.from({ length: ASCII }, (_, low) => fnv(low, text));
  const power = fnv(1, '\0'.repeat(text.length));
  return (state) => (at(byLowBits, state & (ASCII - 1)) + Math.imul(state & -ASCII, power)) | 0;
}

/** Ids that look random and depend only on the recording, so that an export can be made again byte for byte. */
export class Ids {
  readonly #withSeed: (state: number) => number;

  constructor({ session }: Recording) {
    this.#withSeed = fnvOf(` ${session.startMs} ${session.messages.map(({ tokens }) => tokens).join()}`);
  }

  /** The same name always gives the same digits. */
  hex(name: string, length: number): string {
    let state = this.#withSeed(fnv(FNV_START, name));
    return Array.from({ length }, () => {
      state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 1;
      return (state >>> 28).toString(16);
    }).join('');
  }

  uuid(name: string): string {
    return this.hex(name, 30).replace(/(.{8})(.{4})(.{3})(.{3})/, '$1-$2-4$3-8$4-');
  }
}
