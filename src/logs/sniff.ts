/** What a file is, from its first bytes. */
import { DIRECTORY_END, LOCAL_HEADER } from './containers/zip-directory.ts';
import { FRAME_MAGIC, isSkippable } from './containers/zstd-layout.ts';
import { notALog, type Lookalike, type Problem } from './problems.ts';
import { findSignature, uintAt, type Bytes } from './source.ts';

export const SNIFF_BYTES = 1024;

/** Each pattern is matched against the bytes in hexadecimal. */
const SIGNATURES: readonly (readonly [RegExp, Lookalike])[] = [
  [/^255044462d/, 'pdf'],
  [/^(89504e47|ffd8ff|47494638|52494646.{8}57454250|.{8}6674797068656963)/, 'image'],
  [/^(d0cf11e0|7b5c727466)/, 'office'],
  [/^53514c69746520666f726d6174/, 'database'],
  // gzip, bzip2, xz, 7z, RAR and tar
  [/^(1f8b|425a683.314159|fd377a585a|377abcaf|526172211a|.{514}7573746172)/, 'archive'],
];
const UTF_16 = /^(fffe|feff|([^0].00|0[9ad]00){4}|(00[^0].|000[9ad]){4})/;
const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

export function sniff(bytes: Bytes): 'zip' | 'zstd' | 'text' | Problem {
  const head = bytes.subarray(0, SNIFF_BYTES);
  const magic = uintAt(head, 0, 4);
  if (magic === LOCAL_HEADER || magic === DIRECTORY_END) return 'zip';
  if (magic === FRAME_MAGIC || isSkippable(head)) return 'zstd';
  // A log with a few damaged bytes is still a log.
  if (uintAt(head, 0, 2) === 0x227b) return 'text';

  const hex = Array.from(head.subarray(0, 262), (byte) => HEX[byte]).join('');
  const known = SIGNATURES.find(([pattern]) => pattern.test(hex));
  if (known) return notALog(known[1]);
  if (UTF_16.test(hex)) return { code: 'utf-16' };
  // The first frame is damaged, and the second shows what the file is.
  if (findSignature(head, FRAME_MAGIC) >= 0) return 'zstd';
  const controls = head.filter((byte) => byte < 0x09).length;
  return controls > head.length / 100 ? notALog('binary') : 'text';
}
