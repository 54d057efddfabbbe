import type { Recording } from '#session/types.ts';

const FNV_START = 0x811c9dc5;
const encoder = new TextEncoder();

/** FNV-1a, continued from `state`. */
function fnv(state: number, bytes: Uint8Array): number {
  for (let index = 0; index < bytes.length; index++) state = Math.imul(state ^ (bytes[index] ?? 0), 0x01000193);
  return state;
}

/** Ids that look random and depend only on the recording, so that an export can be made again byte for byte. */
export class Ids {
  readonly #seed: Uint8Array;

  constructor({ session }: Recording) {
    this.#seed = encoder.encode(` ${session.startMs} ${session.messages.map(({ tokens }) => tokens).join()}`);
  }

  /** The same name always gives the same digits. */
  hex(name: string, length: number): string {
    let state = fnv(fnv(FNV_START, encoder.encode(name)), this.#seed);
    return Array.from({ length }, () => {
      state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 1;
      return (state >>> 28).toString(16);
    }).join('');
  }

  uuid(name: string): string {
    return this.hex(name, 30).replace(/(.{8})(.{4})(.{3})(.{3})/, '$1-$2-4$3-8$4-');
  }
}
