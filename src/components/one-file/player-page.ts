import type { Locale } from '#i18n/locales.ts';
import { pack, SOURCE_META } from '#scenario/format/share-link.ts';
import { shareWords } from '../share/words/index.ts';
import type { Show } from '../stage/show.ts';
import { oneFilePage } from './page.ts';
import bundle from './player-entry.ts?one-file';

/** Every path is played already, so the file needs no engine and runs none of the scenario's code. */
export async function playerPage(yaml: string, show: Show, locale: Locale): Promise<string> {
  const data = { locale, props: { show, description: shareWords(locale).description } };
  return oneFilePage({ bundle, title: show.title, data, meta: { [SOURCE_META]: await pack(yaml) } });
}
