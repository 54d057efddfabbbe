import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FileDamage, Rejections } from '../../../src/logs/containers/damage.ts';
import { ZstdFrames } from '../../../src/logs/containers/zstd.ts';
import { Cursor } from '../../../src/logs/cursor.ts';
import { bytesOf, dshFrame, fileOf, flipped, joined, jsonLines, prose, readOne, rowsOf } from './kit.js';

const { ZSTD_c_checksumFlag, ZSTD_c_compressionLevel, ZSTD_c_contentSizeFlag } = constants;
const KIB = 1024;

async function decode(bytes, sizes) {
  const { source } = fileOf('', bytes, sizes);
  const losses = new FileDamage();
  const frames = new ZstdFrames(new Cursor(source.chunks(0, source.size)), losses, new Rejections());
  return { content: Buffer.concat(await Array.fromAsync(frames.content())), notices: losses.notices };
}

const noise = (length, seed) => {
  let state = seed;
  return Uint8Array.from({ length }, () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24);
};

describe("agreement with Node's zstd", () => {
  const edges = [64, 128, 256, 2048].flatMap((size) => [size * KIB - 1, size * KIB, size * KIB + 1]);
  test.each([0, 1, ...edges])('a frame of %i bytes', async (length) => {
    for (const content of [bytesOf(prose(length)).subarray(0, length), noise(length, 7), new Uint8Array(length)]) {
      const { content: decoded, notices } = await decode(dshFrame(content));
      expect(decoded.equals(content)).toBe(true);
      expect(notices).toEqual([]);
    }
  });

  test('any run of frames, with any settings, in any chunks', async () => {
    const piece = fc
      .tuple(
        fc.constantFrom(prose, noise, (length) => '\0'.repeat(length)),
        fc.nat(150 * KIB),
        fc.nat(),
      )
      .map(([make, length, seed]) => make(length, seed));
    const frame = fc
      .tuple(fc.array(piece, { maxLength: 3 }), fc.integer({ min: -3, max: 12 }), fc.nat(1), fc.nat(1))
      .map(([pieces, level, checksum, size]) =>
        zstdCompressSync(joined(...pieces), {
          params: { [ZSTD_c_compressionLevel]: level, [ZSTD_c_checksumFlag]: checksum, [ZSTD_c_contentSizeFlag]: size },
        }),
      );
    const sizes = fc.array(fc.integer({ min: 50, max: 200_000 }), { minLength: 1 });
    const agrees = async (frames, chunkSizes) => {
      const { content, notices } = await decode(joined(...frames), chunkSizes);
      expect(content.equals(Buffer.concat(frames.map((each) => zstdDecompressSync(each))))).toBe(true);
      expect(notices).toEqual([]);
    };
    await fc.assert(fc.asyncProperty(fc.array(frame, { maxLength: 4 }), sizes, agrees), { numRuns: 60 });
  });
});

describe('a log of many frames', () => {
  const rows = rowsOf(5);
  const frames = rows.map((row) => dshFrame(jsonLines([row])));
  const withFrame = (index, frame) => joined(...frames.with(index, frame));

  test('skippable frames are passed over wherever they are', async () => {
    const skippable = Uint8Array.of(0x5a, 0x2a, 0x4d, 0x18, 3, 0, 0, 0, 1, 2, 3);
    expect(await readOne(joined(...frames.flatMap((frame) => [skippable, frame]), skippable))).toEqual({
      rows,
      notices: [],
    });
  });

  test.each([
    ['checksum', -1, 0x10],
    ['magic number', 0, 0x10],
    ['block length, made to run past the end of the file', 7, 0x80],
    ['content', 40, 0x10],
  ])('a frame with a damaged %s is the only loss', async (_, offset, mask) => {
    expect(await readOne(withFrame(2, flipped(frames[2], offset, mask)))).toEqual({
      rows: rows.toSpliced(2, 1),
      notices: [{ code: 'bad-frames', count: 1, bytes: frames[2].length }],
    });
  });

  test('a torn last frame is the only loss, wherever it is cut', async () => {
    for (let length = 1; length < frames[5].length - 4; length++) {
      expect(await readOne(withFrame(5, frames[5].subarray(0, length)))).toEqual({
        rows: rows.slice(0, 5),
        notices: [{ code: 'cut-short' }],
      });
    }
  });

  test('a torn frame that others were added after is the only loss', async () => {
    expect((await readOne(withFrame(2, frames[2].subarray(0, 30)))).rows).toEqual(rows.toSpliced(2, 1));
  });

  test('a damaged first frame is reported as damage, not as another kind of file', async () => {
    expect(await readOne(withFrame(0, flipped(frames[0], 0)))).toEqual({ problem: { code: 'damaged' } });
  });

  test('the ends of two lines do not join across a lost frame', async () => {
    const [before, lost, after] = ['{"n":1', '0}\n{"n":2', '0}\n'].map(dshFrame);
    expect((await readOne(joined(frames[0], before, flipped(lost, -1), after))).rows).toEqual([rows[0]]);
  });

  test('a Huffman table that fzstd would never finish is a bad frame', async () => {
    const literals = [0x42, 0x80, 0x01, 0x04, 0xf0, 0x03, 0xff, 0xff, 0x01, 0x00];
    const frame = Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd, 0x00, 0x58, (literals.length << 3) | 5, 0, 0, ...literals);
    expect((await readOne(withFrame(2, frame))).rows).toEqual(rows.toSpliced(2, 1));
  });
});

describe('a log in one large frame', () => {
  const rows = rowsOf(300, 10_000);
  const frame = dshFrame(jsonLines(rows));

  test('is read whole', async () => {
    expect(await readOne(frame, { sizes: [70_001] })).toEqual({ rows, notices: [] });
  });

  test('keeps its whole lines when it is cut', async () => {
    const result = await readOne(frame.subarray(0, frame.length - 5000));
    expect(result.rows.length).toBeGreaterThan(280);
    expect(result).toEqual({ rows: rows.slice(0, result.rows.length), notices: [{ code: 'cut-short' }] });
  });

  test('gives none of its rows if its checksum fails, since any of them may be wrong', async () => {
    const [first, last] = [rows[0], { n: -1 }].map((row) => dshFrame(jsonLines([row])));
    expect(await readOne(joined(first, flipped(frame, -1), last))).toEqual({
      rows: [rows[0], { n: -1 }],
      notices: [{ code: 'bad-frames', count: 1, bytes: frame.length }],
    });
  });

  test('is refused if it needs too large a window, which a small frame never does', async () => {
    const widened = (bytes) => bytes.with(5, 0xa7);
    expect((await readOne(widened(frame))).problem).toMatchObject({ code: 'over-limit', limit: 'windowBytes' });
    expect((await readOne(widened(dshFrame(jsonLines(rowsOf(2)))))).rows).toEqual(rowsOf(2));
  });

  test('is refused if it declares too much content', async () => {
    const declaring = joined([0x28, 0xb5, 0x2f, 0xfd, 0x84, 0x58, 0, 0, 0, 0xf0], frame.subarray(6));
    expect((await readOne(declaring)).problem).toMatchObject({ code: 'over-limit', limit: 'textBytes' });
  });
});
