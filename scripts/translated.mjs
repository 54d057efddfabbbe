// Records that the given translations have been brought up to date with their English text.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { englishFingerprint } from './translations.mjs';

const files = process.argv.slice(2).filter((file) => basename(file) !== 'en.mdx');
if (!files.length) {
  console.error('Usage: npm run translated -- TRANSLATION.mdx...');
  process.exit(2);
}
for (const file of files) {
  const [, fields = '', body] = readFileSync(file, 'utf8').match(/^(?:---\n([^]*?)---\n\n?)?([^]*)$/);
  writeFileSync(
    file,
    `---\n${fields.replace(/^translates:.*\n/m, '')}translates: ${englishFingerprint(file)}\n---\n\n${body}`,
  );
}
