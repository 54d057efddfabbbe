import { beatsOf, type Beat } from '../../analysis/playback/beats.ts';
import { withoutRoute } from '../../analysis/cost/model-names.ts';
import { priceList } from '../../analysis/cost/price-list.ts';
import { pricingOf, type Price } from '../../analysis/cost/prices.ts';
import { sceneAt } from '../../analysis/playback/scene.ts';
import type { Locale } from '../../i18n/locales.ts';
import type { Playable, Run } from '../../scenario/run.ts';
import { captionOf } from './caption.ts';

export interface ShowRun extends Run {
  readonly beats: readonly Beat[];
  /** By step. */
  readonly sentences: readonly string[];
}

/** A scenario made ready for the stage. A lesson does this at build time, and ships neither the code nor its words. */
export interface Show extends Omit<Playable, 'runs'> {
  readonly runs: readonly ShowRun[];
  /** The scenario's model, with its price if it is listed. */
  readonly cost: { readonly model: string; readonly price: Price | undefined; readonly date: string };
}

export function showOf(locale: Locale, playable: Playable): Show {
  const runs = playable.runs.map((run) => {
    const beats = beatsOf(run.session);
    const sentences = beats.map(
      ({ phase, request }, step) =>
        (phase === 'reply' && run.captions[request]) ||
        captionOf(locale, run.session, (message) => run.content.parts[message], sceneAt(run.session, beats, step)),
    );
    return { ...run, beats, sentences };
  });
  const model = withoutRoute(playable.runs[0].session.threads[0].requests[0]?.model);
  return { ...playable, runs, cost: { model, price: pricingOf(priceList)(model), date: priceList.date } };
}
