import { pack, SOURCE_META } from '../../scenario/format/share-link.ts';
import type { Locale } from '../../i18n/locales.ts';
import type { HighlightedLoop } from '../stage/loop-code.ts';
import type { Show } from '../stage/show.ts';
import { oneFilePage } from './page.ts';
import bundle from './player-entry.ts?one-file';

/** Every path is played already, so the file needs no engine and runs none of the scenario's code. */
export const playerPage = async (yaml: string, data: { locale: Locale; show: Show; loop: HighlightedLoop }) =>
  oneFilePage({ bundle, title: data.show.title, data, meta: { [SOURCE_META]: await pack(yaml) } });
