// Stands in for viewer/samples.ts, whose modules a file on a disk cannot import.
import type { DroppedFile } from '#machines/viewer.ts';
import { pageData } from '../ui/page-data.ts';

/** @public */
export async function loadSample(path: string): Promise<DroppedFile> {
  const bytes = atob(pageData<{ samples: Record<string, string> }>().props.samples[path] ?? '');
  return { path, blob: new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))]) };
}
