// Stands in for viewer/samples.ts, whose modules a file on a disk cannot import.
import type { DroppedFile } from '../../machines/viewer.ts';
import { pageData } from './data.ts';

/** As base64, by file name. */
export const samplesInPage = () => pageData<{ samples: Record<string, string> }>().samples;

/** @public */
export async function loadSample(path: string): Promise<DroppedFile> {
  const bytes = atob(samplesInPage()[path] ?? '');
  return { path, blob: new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))]) };
}
