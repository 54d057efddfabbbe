/** Puts a SCORM package together, in the teacher's browser. */
import { strToU8, zip } from 'fflate';
import type { Locale } from '#i18n/locales.ts';
import { loadWords } from '#i18n/words.ts';
import { LAUNCH_FILE, manifestOf } from '#marking/scorm/manifest.ts';
import type { Part } from '#outline/types.ts';
import { oneFilePage } from '../page.ts';
import { scriptsFor } from '../scripts.ts';
import type { PackagedLesson } from './contents.ts';
import bundle from './entry.ts?one-file=package';

/** A link that opened in the platform's frame would end the visit. The site's own links have no host yet. */
function withLinksLeaving(parts: readonly Part[]): Part[] {
  return JSON.parse(JSON.stringify(parts), (_, value) => {
    const href = value?.tag === 'a' && value.attributes?.href;
    if (!href || href.startsWith('#')) return value;
    const leaving = { href: new URL(href, location.href).href, target: '_blank', rel: 'noopener noreferrer' };
    return { ...value, attributes: { ...value.attributes, ...leaving } };
  });
}

/** Rejects if a script that the lesson needs could not be fetched. */
export async function packageOf(lesson: PackagedLesson, locale: Locale): Promise<Blob> {
  const { key, outline, kicker } = lesson;
  // The teacher's notes are for class mode, which a package does not have.
  const parts = withLinksLeaving(outline.parts.map((part) => ({ ...part, notes: undefined })));
  const [scripts] = await Promise.all([scriptsFor(parts), loadWords(locale)]);
  const props = { ...lesson, outline: { ...outline, parts }, scripts };
  const title = kicker ? `${kicker} · ${outline.title}` : outline.title;
  const files = {
    'imsmanifest.xml': strToU8(manifestOf(key, title)),
    [LAUNCH_FILE]: strToU8(oneFilePage({ bundle, title, data: { locale, props } })),
  };
  const bytes = await new Promise<Uint8Array<ArrayBuffer>>((resolve, reject) =>
    zip(files, (error, zipped) => (error ? reject(error) : resolve(zipped))),
  );
  return new Blob([bytes], { type: 'application/zip' });
}
