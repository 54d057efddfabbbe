import xxhash, { type XXHashAPI } from 'xxhash-wasm';
import type { Cursor } from '../cursor.ts';
import { LIMITS, overLimit } from '../limits.ts';
import { concat, findSignature, uintAt, type Bytes, type Chunks } from '../source.ts';
import type { FileDamage, Rejections } from './damage.ts';
import { decodeSmallFrame, largeFrameDecoder, SMALL_FRAME_BLOCKS } from './zstd-decoder.ts';
import {
  BLOCK_HEADER_BYTES,
  blockAt,
  CHECKSUM_BYTES,
  FRAME_MAGIC,
  frameHeader,
  isSkippable,
  MAX_HEADER_BYTES,
  type ZstdBlock,
  type FrameHeader,
} from './zstd-layout.ts';

/** Small frames are passed on in batches, since each `yield` costs about as much as decoding one. */
const BATCH_BYTES = 256 * 1024;
/** Stands for lost bytes, so that the halves of two lines cannot join into one that parses. */
const GAP = Uint8Array.of(0x0a);

let hashing: Promise<XXHashAPI> | undefined;

const checksumAt = (bytes: Bytes, offset: number, hash: bigint): boolean =>
  Number(BigInt.asUintN(32, hash)) === uintAt(bytes, offset, CHECKSUM_BYTES);

/** The whole blocks of the frame at the start of `bytes`, and the length that it needs as far as they tell. */
function walk(bytes: Bytes, header: FrameHeader): { blocks: ZstdBlock[]; length: number } | 'large' | 'invalid' {
  const blocks: ZstdBlock[] = [];
  for (let start = header.length; blocks.length < SMALL_FRAME_BLOCKS;) {
    if (start + BLOCK_HEADER_BYTES > bytes.length) return { blocks, length: start + BLOCK_HEADER_BYTES };
    const block = blockAt(bytes, start);
    if (!block) return 'invalid';
    if (block.end > bytes.length) return { blocks, length: block.end };
    blocks.push(block);
    if (block.isLast) return { blocks, length: block.end + (header.hasChecksum ? CHECKSUM_BYTES : 0) };
    start = block.end;
  }
  return 'large';
}

/** Turns back-to-back zstd frames into their content, leaving out each frame that is damaged. */
export class ZstdFrames {
  readonly #input: Cursor;
  readonly #damage: FileDamage;
  readonly #rejections: Rejections;
  #batch = new Uint8Array(0);
  #batched = 0;
  #ready: Bytes[] = [];

  constructor(input: Cursor, damage: FileDamage, rejections: Rejections) {
    this.#input = input;
    this.#damage = damage;
    this.#rejections = rejections;
  }

  async *content(): Chunks {
    const hasher = await (hashing ??= xxhash());
    const input = this.#input;
    while (!this.#damage.problem) {
      if (input.ahead.length < MAX_HEADER_BYTES && !(await input.fill(MAX_HEADER_BYTES)) && !input.ahead.length) break;
      const header = frameHeader(input.ahead);
      const frame = header ? walk(input.ahead, header) : 'invalid';

      if (!header || frame === 'invalid') await this.#skipNonFrame();
      else if (frame === 'large') yield* this.#largeFrame(header, hasher);
      else if (frame.length > input.ahead.length) {
        if (!(await input.fill(frame.length))) await this.#tornFrame(frame.blocks);
      } else if (!this.#smallFrame(header, frame.blocks, frame.length, hasher)) await this.#skipBadFrame();

      if (this.#ready.length) yield concat(this.#ready.splice(0));
    }
    yield this.#flush();
  }

  #smallFrame(header: FrameHeader, blocks: ZstdBlock[], length: number, hasher: XXHashAPI): boolean {
    const bytes = this.#input.ahead;
    const content = decodeSmallFrame(bytes, blocks);
    if (!content || content.length !== (header.contentBytes ?? content.length)) return false;
    if (header.hasChecksum && !checksumAt(bytes, length - CHECKSUM_BYTES, hasher.h64Raw(content))) return false;
    this.#emit(content);
    this.#input.advance(length);
    return true;
  }

  /** The file ends inside this frame, unless a damaged length only makes it seem to and other frames follow. */
  async #tornFrame(blocks: ZstdBlock[]): Promise<void> {
    const input = this.#input;
    if (findSignature(input.ahead, FRAME_MAGIC, 1) >= 0) return this.#skipBadFrame();
    const content = decodeSmallFrame(input.ahead, blocks);
    if (content) this.#emit(content);
    this.#damage.isCutShort = true;
    input.advance(input.ahead.length);
  }

  async *#largeFrame(header: FrameHeader, hasher: XXHashAPI): Chunks {
    const input = this.#input;
    const start = input.position;
    const frame = this.#rejections.at(start);
    if (frame.isRejected) return await this.#skipBadFrame();
    if ((header.contentBytes ?? 0) > LIMITS.textBytes) this.#damage.problem = overLimit('textBytes');
    else if (header.windowBytes > LIMITS.windowBytes) this.#damage.problem = overLimit('windowBytes');
    if (this.#damage.problem) return;

    yield this.#flush();
    const decode = largeFrameDecoder(header.windowBytes);
    const hash = hasher.create64();
    let contentBytes = 0;
    /** Whether `length` more bytes are there. If not, the frame is torn, or damaged if another one follows. */
    const has = async (length: number): Promise<boolean> => {
      if (await input.fill(length)) return true;
      if (findSignature(input.ahead, FRAME_MAGIC) >= 0) frame.reject();
      this.#damage.isCutShort = true;
      input.advance(input.ahead.length);
      return false;
    };
    const reject = () => {
      frame.reject();
      return this.#skipBadFrame(start);
    };

    input.advance(header.length);
    for (let isLast = false; !isLast;) {
      if (!(await has(BLOCK_HEADER_BYTES))) return;
      const block = blockAt(input.ahead, 0);
      if (block && !(await has(block.end))) return;
      const content = block && decode(input.ahead, block);
      if (!content) return await reject();
      hash.update(content);
      contentBytes += content.length;
      input.advance(block.end);
      isLast = block.isLast;
      yield content;
    }
    if (contentBytes !== (header.contentBytes ?? contentBytes)) return await reject();
    if (!header.hasChecksum || !(await has(CHECKSUM_BYTES))) return;
    if (!checksumAt(input.ahead, 0, hash.digest())) return await reject();
    input.advance(CHECKSUM_BYTES);
  }

  async #skipNonFrame(): Promise<void> {
    const input = this.#input;
    if (isSkippable(input.ahead)) {
      if (!(await input.skip(8 + uintAt(input.ahead, 4, 4)))) this.#damage.isCutShort = true;
    } else if (input.ahead.length < 4) {
      this.#damage.isCutShort = true;
      input.advance(input.ahead.length);
    } else await this.#skipBadFrame();
  }

  /** A damaged frame's own lengths cannot be trusted, so the next one is found by its magic number. */
  async #skipBadFrame(start = this.#input.position): Promise<void> {
    const input = this.#input;
    if (input.position === start) input.advance(1);
    await input.seek(FRAME_MAGIC);
    this.#damage.badFrames++;
    this.#damage.badFrameBytes += input.position - start;
    this.#emit(GAP);
  }

  #emit(content: Bytes): void {
    if (this.#batched + content.length > this.#batch.length) {
      if (this.#batched) this.#ready.push(this.#flush());
      this.#batch = new Uint8Array(Math.max(BATCH_BYTES, content.length));
    }
    this.#batch.set(content, this.#batched);
    this.#batched += content.length;
  }

  #flush(): Bytes {
    const batch = this.#batch.subarray(0, this.#batched);
    this.#batch = this.#batch.subarray(this.#batched);
    this.#batched = 0;
    return batch;
  }
}
