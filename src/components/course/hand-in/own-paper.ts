import type { Locale } from '#i18n/locales.ts';
import { loadWords } from '#i18n/words.ts';
import { paperOf, type Paper } from '#marking/paper.ts';
import type { ScenarioProblem } from '#scenario/format/problems.ts';
import type { RunProblem } from '#scenario/format/refusals.ts';
import { lessonEditions } from '#workers/engine-client.ts';
import { widgetNames } from '../widgets/words/index.ts';

export type OwnPaper = { ok: true; paper: Paper } | { ok: false; problems: readonly (ScenarioProblem | RunProblem)[] };

/** What an instructor's own lesson asks. The engine plays it in each of its languages, to work out its key. */
export async function ownPaper(yaml: string, locale: Locale): Promise<OwnPaper> {
  const [made] = await Promise.all([lessonEditions(yaml, locale), loadWords(locale)]);
  return made.ok ? { ok: true, paper: paperOf(made.key, made.outline, made.editions, widgetNames(locale)) } : made;
}
