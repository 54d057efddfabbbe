import { beatsOf, type Beat } from '../../analysis/beats.ts';
import { sceneAt } from '../../analysis/scene.ts';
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
  return { ...playable, runs };
}
