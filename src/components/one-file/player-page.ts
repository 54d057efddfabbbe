import type { Locale } from '#i18n/locales.ts';
import { LONGEST_LINK, pack, SOURCE_META } from '#scenario/format/share-link.ts';
import { ownSheets } from '../course/hand-in/own-paper.ts';
import { progressKeyOf } from '../course/scenario/outline.ts';
import { sharedClaimOf } from '../share/claim.ts';
import type { Show } from '../stage/show.ts';
import { link } from '../ui/links.ts';
import { oneFilePage } from './page.ts';
import bundle from './player-entry.ts?one-file';
import { scriptsFor } from './scripts.ts';

/** Rejects if a script that the page needs could not be fetched. */
export async function playerPage(yaml: string, show: Show, locale: Locale): Promise<string> {
  const fragment = await pack(yaml);
  // A student's phone cannot open a file on the teacher's disk, so the link for students leads to the site.
  const address = `${location.origin}${link(`${locale}/play/`)}#${fragment}`;
  const links = fragment.length > LONGEST_LINK ? { canLink: false } : { address };
  const sheets = progressKeyOf(show) ? await ownSheets(yaml, locale) : [];
  const data = {
    locale,
    props: {
      show,
      sheets,
      description: sharedClaimOf(show, locale),
      ...links,
      scripts: await scriptsFor(show.lesson.parts),
    },
  };
  return oneFilePage({ bundle, title: show.title, data, meta: { [SOURCE_META]: fragment } });
}
