import type { Losses } from './losses.ts';

/** Follows row numbers that should run without gaps, to find rows that are lost and rows that are written twice. */
export class Sequence {
  /** The number that the next row should have. */
  next = 0;
  readonly #losses: Losses;
  #latestMs = 0;
  #gap = { from: 0, until: 0, isCounted: false };

  constructor(losses: Losses) {
    this.#losses = losses;
  }

  /** False for a row that has been read already. `isGapExpected` says that rows before it were skipped on purpose. */
  accept(number: number, timeMs = 0, length = 1, isGapExpected = false): boolean {
    if (number > this.next) {
      this.#gap = { from: this.next, until: number, isCounted: !isGapExpected };
      if (!isGapExpected) this.#losses.count('rows-missing', number - this.next);
    } else if (number < this.next) {
      const gap = this.#gap;
      // One number that is far too high must not make every later row look like a repeat.
      if (number >= gap.from && number < gap.until) {
        if (gap.isCounted) this.#losses.count('rows-missing', number - gap.until);
        gap.until = number;
        // Nor is a row from a later time one: two processes can write to the same file.
      } else if (timeMs <= this.#latestMs) return false;
    }
    this.#latestMs = Math.max(this.#latestMs, timeMs);
    this.next = number + length;
    return true;
  }
}
