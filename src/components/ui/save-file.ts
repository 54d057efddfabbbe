/** Long enough for a browser that asks where to save. */
const KEEP_MS = 60_000;

/** The name is always the same, since a log's own name can tell of its project. */
export function saveFile(blob: Blob, extension: string): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(blob),
    download: `session-figures.${extension}`,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
