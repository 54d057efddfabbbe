import { Cursor } from '../cursor.ts';
import { readRange, uintAt, type Bytes, type Source } from '../source.ts';

export const LOCAL_HEADER = 0x04034b50;
export const DIRECTORY_END = 0x06054b50;
const DIRECTORY_ENTRY = 0x02014b50;
const DESCRIPTOR = 0x08074b50;
const ZIP64_LOCATOR = 0x07064b50;
const [LOCAL_HEADER_BYTES, DIRECTORY_ENTRY_BYTES, DIRECTORY_END_BYTES, LOCATOR_BYTES] = [30, 46, 22, 20];
const MAX_COMMENT_BYTES = 0xffff;
const SEE_ZIP64 = 0xffffffff;

export interface ZipEntry {
  readonly name: string;
  /** As it was written, which need not be in UTF-8. */
  readonly nameBytes: Bytes;
  readonly method: number;
  readonly isEncrypted: boolean;
  readonly headerAt: number;
  readonly packedBytes: number;
  /** Missing for the entry in which a ZIP was cut off. */
  readonly content?: { readonly bytes: number; readonly crc: number };
}

export interface ZipListing {
  readonly entries: readonly ZipEntry[];
  /** False if the ZIP may have held more entries than these. */
  readonly isComplete: boolean;
}

const names = new TextDecoder();

/** The fields that a local header and a directory entry share, which start at `at` with the flags. */
function commonFields(bytes: Bytes, at: number, nameAt: number, headerAt: number) {
  const flags = uintAt(bytes, at, 2);
  const extraAt = nameAt + uintAt(bytes, at + 20, 2);
  const end = extraAt + uintAt(bytes, at + 22, 2);
  let field = extraAt;
  while (field < end && uintAt(bytes, field, 2) !== 1) field += 4 + uintAt(bytes, field + 2, 2);
  // The ZIP64 field holds only the values that did not fit, in the order in which they are asked for here.
  let wideAt = field - 4;
  const widen = (value: number) => (value === SEE_ZIP64 && field < end ? uintAt(bytes, (wideAt += 8), 8) : value);
  const entry: ZipEntry = {
    name: names.decode(bytes.subarray(nameAt, extraAt)).replaceAll('\\', '/'),
    // A view would take the whole directory along to whichever thread reads this entry.
    nameBytes: new Uint8Array(bytes.subarray(nameAt, extraAt)),
    method: uintAt(bytes, at + 2, 2),
    isEncrypted: (flags & 1) !== 0,
    content: { crc: uintAt(bytes, at + 8, 4), bytes: widen(uintAt(bytes, at + 16, 4)) },
    packedBytes: widen(uintAt(bytes, at + 12, 4)),
    headerAt: widen(headerAt),
  };
  return { entry, end, hasDescriptor: (flags & 8) !== 0 };
}

const localHeaderLength = (header: Bytes): number => LOCAL_HEADER_BYTES + uintAt(header, 26, 2) + uintAt(header, 28, 2);

/** Where an entry's data starts, or undefined if its header is not where the directory says. */
export async function dataStart(source: Source, { headerAt }: ZipEntry): Promise<number | undefined> {
  const header = await readRange(source, headerAt, headerAt + LOCAL_HEADER_BYTES);
  return uintAt(header, 0, 4) === LOCAL_HEADER ? headerAt + localHeaderLength(header) : undefined;
}

async function findDirectory(source: Source): Promise<{ count: number; start: number; end: number } | undefined> {
  const tailAt = Math.max(0, source.size - LOCATOR_BYTES - DIRECTORY_END_BYTES - MAX_COMMENT_BYTES);
  const tail = await readRange(source, tailAt, source.size);
  let at = tail.length - DIRECTORY_END_BYTES;
  while (at >= 0 && uintAt(tail, at, 4) !== DIRECTORY_END) at--;
  if (at < 0) return undefined;

  let end = tailAt + at;
  let [count, length, start] = [uintAt(tail, at + 10, 2), uintAt(tail, at + 12, 4), uintAt(tail, at + 16, 4)];
  if (uintAt(tail, at - LOCATOR_BYTES, 4) === ZIP64_LOCATOR) {
    end = uintAt(tail, at - LOCATOR_BYTES + 8, 8);
    const record = await readRange(source, end, end + 56);
    [count, length, start] = [uintAt(record, 32, 8), uintAt(record, 40, 8), uintAt(record, 48, 8)];
  }
  // In a ZIP that was cut off, the last end record can belong to another ZIP stored inside it.
  return start + length === end && end <= source.size ? { count, start, end } : undefined;
}

async function readDirectory(input: Cursor, count: number): Promise<ZipEntry[] | undefined> {
  const entries: ZipEntry[] = [];
  while (await input.fill(DIRECTORY_ENTRY_BYTES)) {
    const fixed = input.ahead;
    const length = DIRECTORY_ENTRY_BYTES + uintAt(fixed, 28, 2) + uintAt(fixed, 30, 2) + uintAt(fixed, 32, 2);
    if (uintAt(fixed, 0, 4) !== DIRECTORY_ENTRY || entries.length === count || !(await input.fill(length))) return;
    entries.push(commonFields(input.ahead, 8, DIRECTORY_ENTRY_BYTES, uintAt(fixed, 42, 4)).entry);
    input.advance(length);
  }
  return entries.length === count ? entries : undefined;
}

/** A streamed entry gives its sizes after its data, in a descriptor whose packed size is its distance from the start. */
async function seekDescriptor(input: Cursor): Promise<Pick<ZipEntry, 'packedBytes' | 'content'>> {
  const start = input.position;
  for (; await input.seek(DESCRIPTOR); input.advance(1)) {
    const packedBytes = input.position - start;
    if (!(await input.fill(16)) || uintAt(input.ahead, 8, 4) !== packedBytes) continue;
    await input.fill(24);
    // With ZIP64 the sizes take eight bytes each, so the narrow place of the second is the first one's empty half.
    const bytes = uintAt(input.ahead, 12, 4) || (packedBytes > 2 ? uintAt(input.ahead, 16, 4) : 0);
    return { packedBytes, content: { crc: uintAt(input.ahead, 4, 4), bytes } };
  }
  return { packedBytes: input.position - start, content: undefined };
}

/** Finds the entries of a ZIP that has lost its directory, by walking it from the front. */
async function salvage(input: Cursor, mostEntries: number): Promise<ZipListing | undefined> {
  const entries: ZipEntry[] = [];
  while ((await input.fill(LOCAL_HEADER_BYTES)) && uintAt(input.ahead, 0, 4) === LOCAL_HEADER) {
    if (entries.length === mostEntries) return undefined;
    if (!(await input.fill(localHeaderLength(input.ahead)))) break;
    const { entry, end, hasDescriptor } = commonFields(input.ahead, 6, LOCAL_HEADER_BYTES, input.position);
    input.advance(end);
    if (hasDescriptor) {
      entries.push({ ...entry, ...(await seekDescriptor(input)) });
      await input.fill(28);
      const isNarrow = [LOCAL_HEADER, DIRECTORY_ENTRY].includes(uintAt(input.ahead, 16, 4));
      input.advance(isNarrow ? 16 : 24);
    } else entries.push((await input.skip(entry.packedBytes)) ? entry : { ...entry, content: undefined });
  }
  return { entries, isComplete: uintAt(input.ahead, 0, 4) === DIRECTORY_ENTRY };
}

async function walking<T>(source: Source, start: number, end: number, walk: (input: Cursor) => Promise<T>): Promise<T> {
  const input = new Cursor(source.chunks(start, end));
  try {
    return await walk(input);
  } finally {
    await input.close();
  }
}

/** Undefined if there are more than `mostEntries`. */
export async function listZip(source: Source, mostEntries: number): Promise<ZipListing | undefined> {
  const directory = await findDirectory(source);
  if (directory) {
    const { start, end, count } = directory;
    if (count > mostEntries) return undefined;
    const entries = await walking(source, start, end, (input) => readDirectory(input, count));
    if (entries) return { entries, isComplete: true };
  }
  return walking(source, 0, source.size, (input) => salvage(input, mostEntries));
}
