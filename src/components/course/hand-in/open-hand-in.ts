import { MOST_HAND_IN_BYTES } from '#marking/hand-in.ts';
import { readHandIn, utf8Text, type ReadHandIn } from '#marking/read-hand-in.ts';

/** The text of a hand-in or a figures export, or why the file has none. */
export async function textOfFile(
  file: Blob,
): Promise<{ text: string } | { problem: 'too-large' | 'damaged' | 'not-utf8' }> {
  if (file.size > MOST_HAND_IN_BYTES) return { problem: 'too-large' };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { problem: 'damaged' };
  const text = utf8Text(bytes);
  return text === undefined ? { problem: 'not-utf8' } : { text };
}

export async function openHandIn(file: Blob): Promise<ReadHandIn> {
  const opened = await textOfFile(file);
  return 'text' in opened ? readHandIn(opened.text) : { ok: false, problem: { code: opened.problem } };
}
