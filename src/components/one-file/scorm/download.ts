import type { Locale } from '#i18n/locales.ts';
import { saveFile } from '../../ui/save-file.ts';
import { fileNameOf } from '../../ui/save-text.ts';
import { titleOf, type PackagedLesson } from './contents.ts';

/** All that a Moodle takes until its administrator allows more. */
export const UPLOAD_BYTES = 2_000_000;

/** Gives the package's size in bytes, and rejects if something could not be fetched. Its large code is fetched only now. */
export async function downloadPackage(loading: Promise<PackagedLesson>, locale: Locale): Promise<number> {
  const [{ packageOf }, lesson] = await Promise.all([import('./make-package.ts'), loading]);
  const zip = await packageOf(lesson, locale);
  saveFile(fileNameOf(titleOf(lesson), 'scorm.zip'), zip);
  return zip.size;
}
