/** Short, and the same on every device. It need not resist anyone. Stored ids are made with it, so it never changes. */
export const fingerprint = (text: string): string =>
  [...text].reduce((hash, character) => (Math.imul(hash, 31) + (character.codePointAt(0) ?? 0)) >>> 0, 7).toString(36);
