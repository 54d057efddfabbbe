import type { Locale } from '#i18n/locales.ts';
import { lossOf, type SeenBlock } from '#scenario/engine/model-knowledge.ts';
import { changedOn, failuresIn } from '#scenario/evidence.ts';
import type { ReplySnapshot } from './machine.ts';
import { replyWords } from './words/index.ts';

export const keptOf = (blocks: readonly SeenBlock[], dropped: readonly number[]): SeenBlock[] =>
  blocks.filter((_, position) => !dropped.includes(position));

export function lossSentence(locale: Locale, block: SeenBlock, kept: readonly SeenBlock[]): string {
  const t = replyWords(locale);
  const loss = lossOf(block, kept);
  return loss.what === 'file' ? t.lostFile(loss.path) : t.lost[loss.what];
}

/** What has just happened. */
export function statusSentence(locale: Locale, snapshot: ReplySnapshot): string {
  const t = replyWords(locale);
  const { work, played, problem, failures } = snapshot.context;
  if (failures) return t.status.offline;
  if (snapshot.matches('unplayable')) return problem ?? t.status.crashed;
  if (snapshot.matches('waiting') || !played) return t.status.running;
  const { blocks, disk, heard, outcome } = played;
  if (disk) {
    const failed = failuresIn(disk.tests);
    const verdict = disk.tests?.length && (failed ? t.failing(failed) : t.passing);
    return [t.ended, !changedOn(disk).length && t.untouched, verdict].filter(Boolean).join(locale === 'en' ? ' ' : '');
  }
  const block = blocks[work.dropped.at(-1) ?? -1];
  if (block) return t.dropped(lossSentence(locale, block, keptOf(blocks, work.dropped)));
  return t.status[outcome ?? (heard ? 'fresh' : 'first')];
}
