import { figuresOf } from '#analysis/figures.ts';
import { takeawaysOf, type Takeaways } from '#analysis/findings/takeaways.ts';
import type { Facts } from '#components/course/build/extensions.ts';
import { count, percent } from '#i18n/format.ts';
import { readFiles } from '#logs/read-files.ts';
import { bytesSource } from '#logs/source.ts';
import { exportDsh } from '#scenario/export/dsh.ts';
import type { Playable } from '#scenario/run.ts';
import { at } from '#session/lookup.ts';

/** A log's reader sizes messages in its own way, so the run is logged and read back to agree with the viewer. */
const ofTakeaways =
  (print: (takeaways: Takeaways) => string | undefined) =>
  async ({ runs: [run], folder }: Playable) => {
    const files = exportDsh(run, folder).map(({ path, text }) => ({
      path,
      source: bytesSource(new TextEncoder().encode(text)),
    }));
    const { session } = at((await readFiles(files)).recordings, 0);
    return print(takeawaysOf(session, figuresOf(session), () => undefined));
  };

export const facts: Facts = {
  'own-words': ofTakeaways(({ typedTokens }) => count(typedTokens)),
  'own-words-share': ofTakeaways(({ typedTokens, totalSent: { value } }) =>
    value ? percent(typedTokens / value) : undefined,
  ),
  'longest-turn': ofTakeaways(({ mostInOneTurn }) => count(mostInOneTurn)),
};
