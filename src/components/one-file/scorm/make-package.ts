/** Puts a SCORM package together, in the teacher's browser. */
import { strToU8, zip } from 'fflate';
import type { Locale } from '#i18n/locales.ts';
import { loadWords } from '#i18n/words.ts';
import { LAUNCH_FILE, manifestOf } from '#marking/scorm/manifest.ts';
import { oneFilePage } from '../page.ts';
import { scriptsFor } from '../scripts.ts';
import { titleOf, type PackagedLesson } from './contents.ts';
import bundle from './entry.ts?one-file=package';

/** Rejects if a script that the lesson needs could not be fetched. */
export async function packageOf(lesson: PackagedLesson, locale: Locale): Promise<Blob> {
  const { key, outline } = lesson;
  // The teacher's notes are for class mode, which a package does not have.
  const parts = outline.parts.map((part) => ({ ...part, notes: undefined }));
  const [scripts] = await Promise.all([scriptsFor(parts), loadWords(locale)]);
  const props = { ...lesson, outline: { ...outline, parts }, scripts };
  const title = titleOf(lesson);
  const files = {
    'imsmanifest.xml': strToU8(manifestOf(key, title)),
    [LAUNCH_FILE]: strToU8(oneFilePage({ bundle, title, data: { locale, props } })),
  };
  const bytes = await new Promise<Uint8Array<ArrayBuffer>>((resolve, reject) =>
    zip(files, (error, zipped) => (error ? reject(error) : resolve(zipped))),
  );
  return new Blob([bytes], { type: 'application/zip' });
}
