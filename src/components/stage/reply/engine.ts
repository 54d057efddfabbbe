import type { Locale } from '../../../i18n/locales.ts';
import { loadWords } from '../../../i18n/words.ts';
import type { ScenarioProblem } from '../../../scenario/format/problems.ts';
import type { RemoteHarness } from '../../../workers/be-the-model-client.ts';
import type { Engine } from './machine.ts';

let harness: RemoteHarness | undefined;

export async function loadEngine(): Promise<RemoteHarness> {
  const { RemoteHarness } = await import('../../../workers/be-the-model-client.ts');
  return (harness ??= new RemoteHarness());
}

async function describe(problem: ScenarioProblem, locale: Locale): Promise<string> {
  const [{ problemText }, { scenarioWords }] = await Promise.all([
    import('../../../i18n/scenario/sentences.ts'),
    import('../../../i18n/scenario/words/index.ts'),
  ]);
  await loadWords(locale);
  return problemText(scenarioWords(locale), problem);
}

/** Takes any scenario. Its own replies are ignored. */
export const engineFor =
  (yaml: string, locale: Locale): Engine =>
  async (replies) => {
    const result = await (await loadEngine()).playReplies(yaml, locale, replies);
    if (result?.ok) return { played: result.sitting };
    const problem = result?.problems[0];
    return { problem: problem && (await describe(problem, locale)) };
  };
