/** Long enough for a browser that asks where to save. */
const KEEP_MS = 60_000;

/** Saves a text under a name made from a scenario's title. */
export function download(text: string, title: string, extension: 'yaml' | 'html'): void {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['scenario'];
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(new Blob([text], { type: `text/${extension};charset=utf-8` })),
    download: `${words.join('-').slice(0, 60)}.${extension}`,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
