/**
 * Everything that depends on how fzstd 0.1.1 works inside. The version is pinned, and the tests compare this file
 * with Node's own zstd.
 *
 * Used as documented, fzstd allocates the declared window for each frame, and dsh writes a thousand frames with a
 * 2 MiB window for each megabyte of text.
 */
import { decompress, Decompress } from 'fzstd';
import { concat, uintAt, type Bytes } from '../source.ts';
import { BLOCK_HEADER_BYTES, MAX_BLOCK_BYTES, MAX_HEADER_BYTES, type ZstdBlock } from './zstd-layout.ts';

/** A frame of up to this many blocks is decoded in one call, into a buffer that all frames share. */
export const SMALL_FRAME_BLOCKS = 16;

const MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
/** No checksum, no content size, and a window that allows full blocks. */
const SMALL_HEADER = [...MAGIC, 0x00, 0x58];
const EMPTY_LAST_BLOCK = [1, 0, 0];

/**
 * fzstd never returns from a Huffman table whose weights are coded with a single symbol, since that symbol consumes
 * no bits. No encoder writes one, but a damaged byte can.
 */
function wouldHang(bytes: Bytes, { start, isCompressed }: ZstdBlock): boolean {
  const literals = uintAt(bytes, start + BLOCK_HEADER_BYTES, 1);
  if (!isCompressed || (literals & 3) !== 2) return false;
  const table = start + BLOCK_HEADER_BYTES + Math.max(3, ((literals >> 2) & 3) + 2);
  if (uintAt(bytes, table, 1) >= 128) return false;

  const bitsAt = (bit: number, count: number) =>
    (uintAt(bytes, table + 1 + (bit >> 3), 3) >> (bit & 7)) & ((1 << count) - 1);
  const accuracy = bitsAt(0, 4) + 5;
  let bit = 4;
  // Symbols that never occur come as the value 1, followed by two-bit repeat counts.
  while (bitsAt(bit, accuracy) === 1) {
    bit += accuracy + 2;
    while (bitsAt(bit - 2, 2) === 3) bit += 2;
  }
  return bitsAt(bit, accuracy + 1) === (2 << accuracy) - 1;
}

const input = new Uint8Array(SMALL_FRAME_BLOCKS * (MAX_BLOCK_BYTES + BLOCK_HEADER_BYTES) + MAX_HEADER_BYTES);
input.set(SMALL_HEADER);

let written = 0;
const outputBuffer = new ArrayBuffer(SMALL_FRAME_BLOCKS * MAX_BLOCK_BYTES);
const output = Object.assign(new Uint8Array(outputBuffer), {
  // fzstd compares the buffer with a number, which would otherwise turn all of it into a string.
  valueOf: () => 0,
  // fzstd does not say how much it wrote, but it copies a raw block to the end of its output with `set`.
  // Each frame is given an empty raw block to finish with.
  set(block: ArrayLike<number>, offset: number) {
    Uint8Array.prototype.set.call(output, block, offset);
    written = offset;
  },
});

/** The content of consecutive `blocks`, valid until the next call. Undefined if they do not decode. */
export function decodeSmallFrame(bytes: Bytes, blocks: readonly ZstdBlock[]): Bytes | undefined {
  let length = SMALL_HEADER.length;
  for (const block of blocks) {
    if (wouldHang(bytes, block)) return undefined;
    input.set(bytes.subarray(block.start, block.end), length);
    input[length] = uintAt(input, length, 1) & ~1;
    length += block.end - block.start;
  }
  input.set(EMPTY_LAST_BLOCK, length);
  try {
    decompress(input.subarray(0, length + EMPTY_LAST_BLOCK.length), output);
    return new Uint8Array(outputBuffer, 0, written);
  } catch {
    return undefined;
  }
}

/** Decodes one large frame a block at a time. The function gives undefined for a block that does not decode. */
export function largeFrameDecoder(windowBytes: number): (bytes: Bytes, block: ZstdBlock) => Bytes | undefined {
  const pieces: Bytes[] = [];
  const stream = new Decompress((piece) => pieces.push(piece as Bytes));
  // fzstd decodes nothing until it holds the longest possible header, so this one has every optional field.
  const header = new Uint8Array(MAX_HEADER_BYTES);
  header.set([...MAGIC, 0xc3, (Math.ceil(Math.log2(Math.max(windowBytes, MAX_BLOCK_BYTES))) - 10) << 3]);
  stream.push(header);

  return (bytes, block) => {
    if (wouldHang(bytes, block)) return undefined;
    try {
      stream.push(bytes.subarray(block.start, block.end));
      return concat(pieces.splice(0));
    } catch {
      return undefined;
    }
  };
}
