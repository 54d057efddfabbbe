import type { Locale } from '#i18n/locales.ts';
import { fileNameOf } from '../../ui/save-text.ts';
import { saveFile } from '../../ui/save-file.ts';
import type { PackagedLesson } from './contents.ts';

/** The code that makes a package is large, so it is fetched only now. Rejects if something could not be fetched. */
export async function downloadPackage(
  loading: PackagedLesson | Promise<PackagedLesson>,
  locale: Locale,
): Promise<void> {
  const [{ packageOf }, lesson] = await Promise.all([import('./make-package.ts'), loading]);
  saveFile(fileNameOf(`${lesson.outline.title} scorm`, 'zip'), await packageOf(lesson, locale));
}
