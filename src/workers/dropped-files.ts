import type { DroppedFile } from '#machines/viewer.ts';

async function children(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // Chromium gives at most 100 entries a call.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return entries;
    entries.push(...batch);
  }
}

const fileOf = (entry: FileSystemEntry) =>
  new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));

async function walk(entry: FileSystemEntry): Promise<DroppedFile[]> {
  const path = entry.fullPath.slice(1);
  try {
    if (entry.isDirectory) {
      return (await Promise.all((await children(entry as FileSystemDirectoryEntry)).map(walk))).flat();
    }
    return [{ path, blob: await fileOf(entry), reopen: () => fileOf(entry) }];
  } catch {
    return [{ path }];
  }
}

/** From a `drop` event, with every folder walked. Call it within the handler: the browser empties `transfer` after. */
export async function droppedFiles(transfer: DataTransfer): Promise<DroppedFile[]> {
  const items = Array.from(transfer.items).filter((item) => item.kind === 'file');
  const found = items.map(async (item): Promise<DroppedFile[]> => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return walk(entry);
    const file = item.getAsFile();
    return [{ path: file?.name ?? '', blob: file ?? undefined, reopen: entry ? () => fileOf(entry) : undefined }];
  });
  return (await Promise.all(found)).flat();
}
