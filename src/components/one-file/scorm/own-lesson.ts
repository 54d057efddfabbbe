import type { Locale } from '#i18n/locales.ts';
import { acceptingEditions } from '#marking/paper.ts';
import { isQuestion, type Part } from '#outline/types.ts';
import { lessonEditions } from '#workers/engine-client.ts';
import { scenarioOutline } from '../../course/scenario/outline.ts';
import { sharedClaimOf } from '../../share/claim.ts';
import { languageOf } from '../../share/language.ts';
import type { Show } from '../../stage/show.ts';
import type { PackagedLesson } from './contents.ts';

/** A number is right if it is in any of the lesson's languages, as it is on the class page. */
async function withEveryKey(parts: readonly Part[], yaml: string, locale: Locale): Promise<readonly Part[]> {
  if (!parts.some((part) => isQuestion(part) && part.number)) return parts;
  const made = await lessonEditions(yaml, locale);
  if (!made.ok) throw new Error('The lesson could not be played in its other languages.');
  return acceptingEditions(parts, made.editions);
}

/** An instructor's lesson as its package carries it. `show` is the run of `yaml`. */
export async function ownLesson(yaml: string, show: Show, locale: Locale): Promise<PackagedLesson> {
  const claim = sharedClaimOf(show, locale);
  const outline = scenarioOutline(show, claim);
  return {
    key: show.lesson.key,
    outline: { ...outline, parts: await withEveryKey(outline.parts, yaml, locale) },
    language: languageOf(show),
    note: show.lesson.goal && claim,
  };
}
