import { MOST_HAND_IN_BYTES } from '#marking/hand-in.ts';
import { readHandIn, type ReadHandIn } from '#marking/read-hand-in.ts';

/**
 * Undefined if it cannot be read. Unlike `file.text()`, a `FileReader` follows a byte order mark, so it reads what
 * Notepad saves as "Unicode".
 */
export const textOfFile = (file: Blob): Promise<string | undefined> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve((reader.result as string | null) ?? undefined);
    reader.readAsText(file);
  });

export async function openHandIn(file: Blob): Promise<ReadHandIn> {
  if (file.size > MOST_HAND_IN_BYTES) return { ok: false, problem: { code: 'too-large' } };
  const text = await textOfFile(file);
  return text === undefined ? { ok: false, problem: { code: 'damaged' } } : readHandIn(text);
}
