import type { DamageNotice } from '#session/damage.ts';
import type { Problem } from '../problems.ts';

/** What was lost of one file on the way to its reader. */
export class FileDamage {
  badFrames = 0;
  badFrameBytes = 0;
  isCutShort = false;
  /** Why the device stopped giving the file's bytes. */
  failure: Problem | undefined;
  lines: readonly DamageNotice[] = [];
  /** Set when the file cannot be used at all. */
  problem: Problem | undefined;

  get notices(): DamageNotice[] {
    const notices: DamageNotice[] = [];
    if (this.badFrames) notices.push({ code: 'bad-frames', count: this.badFrames, bytes: this.badFrameBytes });
    if (this.failure) notices.push({ code: 'read-interrupted' });
    else if (this.isCutShort) notices.push({ code: 'cut-short' });
    return [...notices, ...this.lines];
  }
}

/**
 * The checksum of a ZIP entry or a large zstd frame comes after its rows have gone to a reader. If it fails, any of
 * them may be wrong, so that piece is rejected and the drop is read once more without it.
 */
export class Rejections {
  readonly #all: Set<string>;
  readonly #place: string;

  constructor(all = new Set<string>(), place = '') {
    this.#all = all;
    this.#place = place;
  }

  get count(): number {
    return this.#all.size;
  }

  get isRejected(): boolean {
    return this.#all.has(this.#place);
  }

  /** The piece at this index or offset of the present one. */
  at(position: number): Rejections {
    return new Rejections(this.#all, `${this.#place}/${position}`);
  }

  reject(): void {
    this.#all.add(this.#place);
  }
}
