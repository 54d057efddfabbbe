/** A drop's files, and the entries of its large ZIPs, in the groups that their paths suggest. */
import { groupBy, sum } from '#session/lookup.ts';
import { listZip, type ZipEntry, type ZipListing } from '../containers/zip-directory.ts';
import { isFolderEntry, isOfficeZip } from '../drop.ts';
import { LIMITS } from '../limits.ts';
import { sessionKeyOf } from '../lost-files.ts';
import { entryBytes, type Input } from '../read-files.ts';
import { sniff, SNIFF_BYTES } from '../sniff.ts';
import { knownByPath } from '../other-files.ts';
import { readRange, type Source } from '../source.ts';

/** What any thread needs to open a file. A page and the command line each add their own way to find it. */
export interface ListedFile {
  readonly path: string;
  readonly size: number;
}

export type SourceOf<File> = (file: File) => Source;

export interface Part<File> {
  readonly file: File;
  readonly entry?: ZipEntry;
  /** Its position in the drop. */
  readonly rank: number;
}

/** Opening a file takes about as long as reading this much of one. */
const BYTES_PER_FILE = 50_000;

export const pathOf = ({ file, entry }: Part<ListedFile>): string => (entry ? `${file.path}/${entry.name}` : file.path);

export const bytesIn = (parts: readonly Part<ListedFile>[]): number =>
  sum(parts, ({ file, entry }) => (entry ? entryBytes(entry) : file.size));

export const workOf = (parts: readonly Part<ListedFile>[]): number => bytesIn(parts) + parts.length * BYTES_PER_FILE;

export const inputsOf = <File extends ListedFile>(parts: readonly Part<File>[], sourceOf: SourceOf<File>): Input[] =>
  parts.map(({ file, entry }) => ({ path: file.path, source: sourceOf(file), entry }));

/** Undefined for anything but a ZIP with files to read. Whatever is wrong with it is reported when it is read whole. */
async function listingOf(source: Source): Promise<ZipListing | undefined> {
  try {
    if (sniff(await readRange(source, 0, SNIFF_BYTES)) !== 'zip') return undefined;
    const listing = await listZip(source, LIMITS.zipEntries);
    return listing?.entries.length && !isOfficeZip(listing.entries) ? listing : undefined;
  } catch {
    return undefined;
  }
}

interface Options<File> {
  readonly sourceOf: SourceOf<File>;
  /** Looking into every file would hold up the first rows, so a small ZIP is left to be read whole. */
  readonly smallBytes: number;
  readonly onCutZip: (path: string) => void;
}

/** `batches` must come in order of path. A group is only a guess at one session's files, which saves a second reading. */
export async function* naturalGroups<File extends ListedFile>(
  batches: AsyncIterable<readonly File[]> | Iterable<readonly File[]>,
  { sourceOf, smallBytes, onCutZip }: Options<File>,
): AsyncGenerator<Part<File>[]> {
  let rank = 0;
  const run: Part<File>[] = [];
  let runKey: string | undefined;
  for await (const batch of batches) {
    for (const file of batch) {
      const isLarge = file.size * (/\.zip$/i.test(file.path) ? 8 : 1) >= smallBytes;
      const zip = isLarge && !knownByPath(file.path) ? await listingOf(sourceOf(file)) : undefined;
      const key = sessionKeyOf(file.path);
      if (run.length && (zip || key !== runKey)) yield run.splice(0);
      runKey = key;
      if (!zip) {
        run.push({ file, rank: rank++ });
        continue;
      }
      if (!zip.isComplete) onCutZip(file.path);
      const parts = zip.entries.flatMap((entry) => (isFolderEntry(entry) ? [] : [{ file, entry, rank: rank++ }]));
      yield* groupBy(parts, (part) => sessionKeyOf(pathOf(part))).values();
    }
  }
  if (run.length) yield run;
}
