import { concat, findSignature, type Bytes, type Chunks } from './source.ts';

/** A position in a stream of chunks, with as much lookahead as its user asks for. */
export class Cursor {
  /** The bytes in hand, from `position` on. */
  ahead: Bytes = new Uint8Array(0);
  position = 0;
  readonly #chunks: AsyncIterator<Bytes>;

  constructor(chunks: Chunks) {
    this.#chunks = chunks[Symbol.asyncIterator]();
  }

  /** Reads until `length` bytes are in hand. False if the stream ends first. */
  async fill(length: number): Promise<boolean> {
    const pieces = this.ahead.length ? [this.ahead] : [];
    let held = this.ahead.length;
    while (held < length) {
      const next = await this.#chunks.next();
      if (next.done) break;
      pieces.push(next.value);
      held += next.value.length;
    }
    this.ahead = concat(pieces);
    return held >= length;
  }

  /** Moves past bytes that are in hand. */
  advance(length: number): void {
    this.position += Math.min(length, this.ahead.length);
    this.ahead = this.ahead.subarray(length);
  }

  /** Moves past any number of bytes without holding them. False if the stream ends first. */
  async skip(length: number): Promise<boolean> {
    const target = this.position + length;
    while (this.position < target && (await this.fill(1))) this.advance(target - this.position);
    return this.position === target;
  }

  /** Moves to the next four-byte `signature`. False, and at the end, if there is none. */
  async seek(signature: number): Promise<boolean> {
    while (this.ahead.length >= 4 || (await this.fill(4))) {
      const at = findSignature(this.ahead, signature);
      this.advance(at < 0 ? this.ahead.length - 3 : at);
      if (at >= 0) return true;
    }
    this.advance(this.ahead.length);
    return false;
  }

  async *rest(): Chunks {
    while (await this.fill(1)) {
      const chunk = this.ahead;
      this.advance(chunk.length);
      yield chunk;
    }
  }

  async close(): Promise<void> {
    await this.#chunks.return?.();
  }
}
