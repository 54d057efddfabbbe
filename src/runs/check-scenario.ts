import type { ScenarioProblem } from '../scenario/format/problems.ts';
import { FALLBACKS, type ScenarioLocale } from '../scenario/format/schema.ts';
import { playScenario } from './play-scenario.ts';
import type { CheckEvent } from '../machines/studio.ts';

/**
 * The whole check of a scenario, for the page and the command line alike. It can hang, so call it only in a Worker.
 * The run in `locale` is told first, so that nobody waits for the other languages.
 */
export async function checkScenario(
  yaml: string,
  locale: ScenarioLocale,
  tell: (event: CheckEvent) => void,
): Promise<void> {
  // Each language has its own texts, files and arguments, so each can fail alone.
  const editions = /zh-han[st]/.test(yaml) ? FALLBACKS[locale] : [locale];
  for (const edition of editions) {
    const marked = (problem: ScenarioProblem) => (edition === locale ? problem : { ...problem, edition });
    if (edition !== locale) tell({ type: 'nextEdition' });
    const played = await playScenario(yaml, edition, {
      onSuspect: (problem) => tell({ type: 'testing', suspect: problem && marked(problem) }),
    });
    if (edition === locale && played.playable) tell({ type: 'played', playable: played.playable });
    if (!played.ok) return tell({ type: 'checked', problems: played.problems.map(marked) });
  }
  tell({ type: 'checked', problems: [] });
}
