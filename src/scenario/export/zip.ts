import { strToU8, Zip, ZipDeflate } from 'fflate';
import type { ExportedFile } from './events.ts';

/** The chunks of an archive like the one that dsh's /export saves: streamed, so the sizes are only in its central directory. */
export function zipExport(files: readonly ExportedFile[], modified: Date): Uint8Array[] {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const { path, text } of files) {
    const entry = new ZipDeflate(path);
    entry.mtime = modified;
    zip.add(entry);
    entry.push(strToU8(text), true);
  }
  zip.end();
  return chunks;
}
