// Each translation records a fingerprint of the English text beside it, so that a test can tell when it falls behind.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Spacing and line breaks do not count as a change. */
export function englishFingerprint(translation) {
  const english = readFileSync(join(dirname(translation), 'en.mdx'), 'utf8');
  return `en-${createHash('sha256').update(english.replace(/\s+/g, ' ').trim()).digest('hex').slice(0, 10)}`;
}
