import type { Locale } from '#i18n/locales.ts';
import { loadWords } from '#i18n/words.ts';
import { paperOf, type Paper } from '#marking/paper.ts';
import type { Outline } from '#outline/types.ts';
import type { ScenarioProblem } from '#scenario/format/problems.ts';
import type { RunProblem } from '#scenario/format/refusals.ts';
import { lessonEditions } from '#workers/engine-client.ts';
import { widgetNames } from '../widgets/words/index.ts';
import type { Sheet } from './lessons.ts';

export type OwnPaper =
  { ok: true; paper: Paper; outline: Outline } | { ok: false; problems: readonly (ScenarioProblem | RunProblem)[] };

/** What an instructor's own lesson asks. The engine plays it in each of its languages, to work out its key. */
export async function ownPaper(yaml: string, locale: Locale): Promise<OwnPaper> {
  const [made] = await Promise.all([lessonEditions(yaml, locale), loadWords(locale)]);
  if (!made.ok) return made;
  const { key, outline, editions } = made;
  return { ok: true, paper: paperOf(key, outline, editions, widgetNames(locale)), outline };
}

/** None for a lesson that does not play. It rejects if the engine could not be fetched, which is worth another try. */
export async function ownSheets(yaml: string, locale: Locale): Promise<Sheet[]> {
  const made = await ownPaper(yaml, locale);
  if (!made.ok && made.problems[0]?.code === 'no-engine') throw new Error('The engine could not be fetched.');
  return made.ok ? [{ paper: made.paper, progress: { lesson: made.paper.key } }] : [];
}
