import { MOST_HAND_IN_BYTES } from '#marking/hand-in.ts';
import { readHandIn, type ReadHandIn } from '#marking/read-hand-in.ts';

/** Unlike `file.text()`, a `FileReader` follows a byte order mark, so it reads what Notepad saves as "Unicode". */
export function openHandIn(file: Blob): Promise<ReadHandIn> {
  return new Promise((resolve) => {
    if (file.size > MOST_HAND_IN_BYTES) return resolve({ ok: false, problem: { code: 'too-large' } });
    const reader = new FileReader();
    reader.onload = () => resolve(readHandIn(reader.result as string));
    reader.onerror = () => resolve({ ok: false, problem: { code: 'damaged' } });
    reader.readAsText(file);
  });
}
