/** The headers of zstd frames and blocks (RFC 8878), which give every boundary without any decoding. */
import { uintAt, type Bytes } from '../source.ts';

export const FRAME_MAGIC = 0xfd2fb528;
export const MAX_HEADER_BYTES = 18;
export const BLOCK_HEADER_BYTES = 3;
export const MAX_BLOCK_BYTES = 128 * 1024;
export const CHECKSUM_BYTES = 4;
const [RLE, COMPRESSED, RESERVED] = [1, 2, 3];

export const isSkippable = (bytes: Bytes): boolean => uintAt(bytes, 0, 4) >>> 4 === 0x184d2a5;

export interface FrameHeader {
  readonly length: number;
  readonly windowBytes: number;
  readonly contentBytes: number | undefined;
  readonly hasChecksum: boolean;
}

/** Undefined unless a frame that needs no dictionary starts here. */
export function frameHeader(bytes: Bytes): FrameHeader | undefined {
  const flags = uintAt(bytes, 4, 1);
  if (uintAt(bytes, 0, 4) !== FRAME_MAGIC || flags & 8) return undefined;
  const singleSegment = (flags >> 5) & 1;
  const dictionaryAt = 6 - singleSegment;
  const dictionaryLength = (1 << (flags & 3)) >> 1;
  if (uintAt(bytes, dictionaryAt, dictionaryLength) !== 0) return undefined;

  const sizeAt = dictionaryAt + dictionaryLength;
  const sizeLength = flags >> 6 ? 1 << (flags >> 6) : singleSegment;
  const contentBytes = sizeLength ? uintAt(bytes, sizeAt, sizeLength) + (sizeLength === 2 ? 256 : 0) : undefined;
  const descriptor = uintAt(bytes, 5, 1);
  const declared = singleSegment ? Infinity : 2 ** (10 + (descriptor >> 3)) * (1 + (descriptor & 7) / 8);
  return {
    length: sizeAt + sizeLength,
    windowBytes: Math.min(declared, contentBytes ?? Infinity),
    contentBytes,
    hasChecksum: (flags & 4) !== 0,
  };
}

export interface ZstdBlock {
  readonly start: number;
  /** Can lie beyond the bytes in hand. */
  readonly end: number;
  readonly isLast: boolean;
  readonly isCompressed: boolean;
}

/** Undefined for a header that no encoder writes. */
export function blockAt(bytes: Bytes, start: number): ZstdBlock | undefined {
  const header = uintAt(bytes, start, BLOCK_HEADER_BYTES);
  const [type, size] = [(header >> 1) & 3, header >> 3];
  if (type === RESERVED || size > MAX_BLOCK_BYTES) return undefined;
  const end = start + BLOCK_HEADER_BYTES + (type === RLE ? 1 : size);
  return { start, end, isLast: (header & 1) === 1, isCompressed: type === COMPRESSED };
}
