import { Zip, ZipDeflate, zipSync } from 'fflate';
import { bytesOf, joined } from './kit.js';

/** `files` maps names to content. Level 0 stores them. */
export const zipOf = (files, level = 6) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytesOf(content)])), {
    level,
    mtime: '2026-01-01',
  });

/** As dsh's export button writes it: the local headers give no sizes. */
export function streamedZipOf(files) {
  const pieces = [];
  const zip = new Zip((_, piece) => pieces.push(piece));
  for (const [name, content] of Object.entries(files)) {
    const entry = Object.assign(new ZipDeflate(name), { mtime: '2026-01-01' });
    zip.add(entry);
    entry.push(bytesOf(content), true);
  }
  zip.end();
  return joined(...pieces);
}

/** Where the first directory entry starts. */
export const directoryAt = (zip) => Buffer.from(zip).indexOf('PK\x01\x02', 0, 'latin1');
