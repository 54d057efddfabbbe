import type { Locale } from '#i18n/locales.ts';
import type { Outline, Part } from '#outline/types.ts';
import { otherEditionsIn } from '#scenario/format/editions.ts';
import type { ScenarioProblem } from '#scenario/format/problems.ts';
import type { Playable } from '#scenario/run.ts';
import { playScenario } from './play-scenario.ts';

export type Editions =
  /** `outline` is in the language that was asked for, and `editions` are its parts in the others. */
  { ok: true; key: string; outline: Outline; editions: Part[][] } | { ok: false; problems: ScenarioProblem[] };

const partsOf = ({ lesson }: Playable): Part[] =>
  lesson.parts.map((part) => (part.kind === 'widget' ? { ...part, data: undefined } : part));

/** What an own lesson asks in each of its languages, without its widgets' data. It can hang, so call it only in a Worker. */
export async function lessonEditions(yaml: string, locale: Locale): Promise<Editions> {
  const played = await playScenario(yaml, locale);
  const { playable } = played;
  if (!playable) return { ok: false, problems: played.ok ? [] : played.problems };
  const editions: Part[][] = [];
  for (const edition of otherEditionsIn(yaml, locale)) {
    // Nobody can have answered in an edition that does not play.
    const other = (await playScenario(yaml, edition)).playable;
    if (other) editions.push(partsOf(other));
  }
  const { title, lesson } = playable;
  return { ok: true, key: lesson.key, outline: { title, goal: lesson.goal ?? '', parts: partsOf(playable) }, editions };
}
