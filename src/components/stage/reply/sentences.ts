import type { Locale } from '../../../i18n/locales.ts';
import { replyWords } from './words/index.ts';
import type { PlayedReplies } from '../../../runs/play-replies.ts';
import { changedOn, failuresIn } from '../../../scenario/evidence.ts';
import { lossOf, type SeenBlock } from '../../../scenario/engine/model-knowledge.ts';

export const keptOf = (blocks: readonly SeenBlock[], dropped: readonly number[]): SeenBlock[] =>
  blocks.filter((_, position) => !dropped.includes(position));

export function lossSentence(locale: Locale, block: SeenBlock, kept: readonly SeenBlock[]): string {
  const t = replyWords(locale);
  const loss = lossOf(block, kept);
  return loss.what === 'file' ? t.lostFile(loss.path) : t.lost[loss.what];
}

/** What has just happened. */
export function statusSentence(locale: Locale, sitting: PlayedReplies, dropped: readonly number[]): string {
  const t = replyWords(locale);
  const { blocks, disk, heard, outcome } = sitting;
  if (disk) {
    const failed = failuresIn(disk.tests);
    const verdict = disk.tests?.length && (failed ? t.failing(failed) : t.passing);
    return [t.ended, !changedOn(disk).length && t.untouched, verdict].filter(Boolean).join(locale === 'en' ? ' ' : '');
  }
  const block = blocks[dropped.at(-1) ?? -1];
  if (block) return t.dropped(lossSentence(locale, block, keptOf(blocks, dropped)));
  return t.status[outcome ?? (heard ? 'fresh' : 'first')];
}
