import { LIMITS } from '../limits.ts';
import { concat, type Bytes } from '../source.ts';

export interface LineHandler {
  /** The line is `bytes` from `start` to `end`, so that one which is skipped costs no allocation. */
  line(bytes: Bytes, start: number, end: number): void;
  longLine(): void;
}

/** Splits bytes, not text: a chunk may end inside a character, and a whole file may not fit in one string. */
export class LineSplitter {
  readonly #handler: LineHandler;
  readonly #lineEnd: number;
  #pieces: Bytes[] = [];
  #heldBytes = 0;

  constructor(handler: LineHandler, lineEnd: '\n' | '\r') {
    this.#lineEnd = lineEnd.charCodeAt(0);
    this.#handler = handler;
  }

  push(chunk: Bytes): void {
    let start = 0;
    for (let end = chunk.indexOf(this.#lineEnd); end >= 0; end = chunk.indexOf(this.#lineEnd, start)) {
      if (this.#heldBytes || end - start > LIMITS.lineBytes) {
        this.#hold(chunk.subarray(start, end));
        this.flush();
      } else this.#handler.line(chunk, start, end);
      start = end + 1;
    }
    if (start < chunk.length) this.#hold(chunk.subarray(start));
  }

  /** Ends the line in progress, if there is one. */
  flush(): void {
    if (this.#heldBytes > LIMITS.lineBytes) this.#handler.longLine();
    else if (this.#heldBytes) this.#handler.line(concat(this.#pieces), 0, this.#heldBytes);
    this.#pieces = [];
    this.#heldBytes = 0;
  }

  #hold(piece: Bytes): void {
    this.#heldBytes += piece.length;
    if (this.#heldBytes > LIMITS.lineBytes) this.#pieces = [];
    else this.#pieces.push(piece);
  }
}
