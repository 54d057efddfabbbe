// Shared by the tests of everything between a file and its reader.
import { constants, zstdCompressSync } from 'node:zlib';
import { readFiles } from '../../../src/logs/read-files.ts';

export const bytesOf = (content) => new Uint8Array(Buffer.from(content));
export const joined = (...pieces) => new Uint8Array(Buffer.concat(pieces.map(bytesOf)));
export const jsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

/** A file whose bytes arrive in chunks of the given sizes, in rotation. */
export function fileOf(path, content, sizes = [2 ** 20]) {
  const bytes = bytesOf(content);
  async function* chunks(start, end) {
    for (let at = start, turn = 0; at < end; turn++) {
      yield bytes.subarray(at, (at = Math.min(end, at + sizes[turn % sizes.length])));
    }
  }
  return { path, source: { size: bytes.length, chunks } };
}

/** A file of `size` bytes that is never in memory: `head`, then `filler` again and again. It counts what is read. */
export function endlessFile(path, head, filler, size) {
  const chunk = bytesOf(filler.repeat(Math.ceil(2 ** 20 / filler.length)));
  const file = { path, bytesRead: 0 };
  async function* chunks(start, end) {
    if (end < file.source.size) return yield joined(head, chunk).subarray(start, end);
    yield bytesOf(head);
    for (let at = 0; at < size; at += chunk.length) {
      file.bytesRead += chunk.length;
      yield chunk;
    }
  }
  return Object.assign(file, { source: { size, chunks } });
}

/** A frame as dsh writes it: with a checksum, no content size and a 2 MiB window. */
export function dshFrame(content) {
  const params = { [constants.ZSTD_c_checksumFlag]: 1, [constants.ZSTD_c_contentSizeFlag]: 0 };
  const frame = new Uint8Array(zstdCompressSync(content, { params }));
  frame[5] = 0x58;
  return frame;
}

export function flipped(bytes, offset, mask = 0x10) {
  const copy = bytes.slice();
  copy[offset < 0 ? copy.length + offset : offset] ^= mask;
  return copy;
}

/** Text that compresses about as well as a log does, and is the same for the same seed. */
export function prose(length, seed = 1) {
  const words = ['const ', 'total', ' = ', 'price', '(', ');', ' 預算', 'read ', 'the ', 'file ', 'é', 'Zq'];
  let [text, state] = ['', seed];
  while (text.length < length) {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    text += state % 5 ? words[(state >>> 16) % words.length] : (state >>> 8).toString(36);
  }
  return text.slice(0, length);
}

export const HEADER = { log: 'test' };
export const rowsOf = (count, length = 200) => [
  HEADER,
  ...Array.from({ length: count }, (_, n) => ({ n, text: prose(length, n + 1) })),
];

/** Claims any file with a `log` row and keeps all that it is given, so that a test sees exactly what got through. */
const keeper = {
  format: 'messages',
  recognises: (row) => row?.log === 'test',
  start() {
    const recordings = [];
    return {
      open(path) {
        const rows = [];
        return {
          skipPrefixes: ['{"noise"'],
          row: (row) => rows.push(row),
          close: (notices) =>
            recordings.push({
              session: { notices, threads: [{ requests: [] }] },
              content: { path, paths: [path], rows },
            }),
        };
      },
      finish: () => recordings,
    };
  },
};

export async function readRows(files, options) {
  const { recordings, ...rest } = await readFiles(files, { readers: [keeper], ...options });
  return {
    logs: recordings.map(({ session, content }) => ({
      path: content.path,
      rows: content.rows,
      notices: session.notices,
    })),
    ...rest,
  };
}

/** The rows and notices of one file, or its problem. */
export async function readOne(content, { path = 'file', sizes } = {}) {
  const { logs, problems } = await readRows([fileOf(path, content, sizes)]);
  return logs.length ? { rows: logs.flatMap((log) => log.rows), notices: logs[0].notices } : { problem: problems[0] };
}
