import { buffer } from 'node:stream/consumers';
import zlib from 'node:zlib';
import { WRITERS, type WritableFormat } from '#scenario/export/index.ts';
import { zipExport } from '#scenario/export/zip.ts';
import type { Run } from '#scenario/run.ts';
import { Refusal } from '../refusal.ts';

/** Streaming leaves the size out of the header, which then reads 28b52ffd0458, as dsh's does. */
function frame(batch: string): Promise<Buffer> {
  if (!zlib.createZstdCompress)
    throw new Refusal('Writing zstd needs Node 22.15 or later. Name the file .jsonl or .zip instead.');
  const compressor = zlib.createZstdCompress({ params: { [zlib.constants.ZSTD_c_checksumFlag]: 1 } });
  compressor.write(batch, () => compressor.end());
  return buffer(compressor);
}

/** A run as a tool would log it. The ending of `name` chooses the container: `.zip`, `.zstd` or none. */
export async function logBytes(run: Run, folder: string, format: WritableFormat, name: string): Promise<Buffer> {
  const write = await WRITERS[format]();
  const files = write(run, folder);
  // A ZIP holds local time, so a fixed local date gives the same bytes in every time zone.
  if (/\.zip$/i.test(name)) return Buffer.concat(zipExport(files, new Date(2026, 11, 28, 12)));
  const [file, ...others] = files;
  if (!file || others.length)
    throw new Refusal('This run has a subagent, whose log is a second file. Use --out with a name that ends in .zip.');
  if (!/\.zstd?$/i.test(name)) return Buffer.from(file.text);
  // One at a time, since each compressor takes megabytes and a long run has thousands of batches.
  const frames: Buffer[] = [];
  for (const batch of file.batches ?? [file.text]) frames.push(await frame(batch));
  return Buffer.concat(frames);
}
