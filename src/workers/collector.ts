/** Below this, garbage is too small to matter and a collection would only cost time. */
const AFTER_BYTES = 120_000_000;
const EVERY_BYTES = 30_000_000;
/** It must exceed the room that the collector allows itself: a quarter of this had little effect at 500 MB. */
const BALLAST_BYTES = 2 ** 30;

/**
 * Keeps a large log's peak memory near what it really needs.
 *
 * Chromium holds each decoded line outside the JavaScript heap until a full collection, and a growing heap makes those
 * rare: left alone, dead lines take nearly as much room as the log. A large ArrayBuffer brings the next collection
 * forward. It is never written to, so it occupies address space only.
 */
export class Collector {
  #bytes = 0;
  #nextAt = AFTER_BYTES;

  decoded(bytes: number): void {
    if ((this.#bytes += bytes) >= this.#nextAt) this.prompt();
  }

  prompt(): void {
    if (this.#bytes < AFTER_BYTES) return;
    this.#nextAt = this.#bytes + EVERY_BYTES;
    try {
      // A minifier drops a plain `new` whose result is unused.
      Reflect.construct(ArrayBuffer, [BALLAST_BYTES]);
    } catch {
      // A device with no room for it has collected already, in trying to make some.
    }
  }
}
