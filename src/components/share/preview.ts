import type { Locale } from '../../i18n/locales.ts';
import type { Playable } from '../../scenario/run.ts';
import { showOf, type Show } from '../stage/show.ts';
import { languageOf } from './language.ts';

export interface Preview {
  readonly show: Show;
  /** What the scenario's own words are in, if that can be told. */
  readonly language: Locale | undefined;
}

export const previewOf = (playable: Playable, locale: Locale): Preview => ({
  show: showOf(locale, playable),
  language: languageOf(playable),
});
