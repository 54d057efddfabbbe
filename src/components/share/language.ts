import { locales, type Locale } from '#i18n/locales.ts';
import type { Playable } from '#scenario/run.ts';

/** Common words and characters that only one of the editions uses. */
const MARKS: Partial<Record<Locale, RegExp>> = {
  en: /\b(the|and|of|to|is|it|that|you)\b/gi,
  'zh-hans': /[这们个为说没请读写对时会来过还发现么应该经问题计数开关试错档]/g,
  'zh-hant': /[這們個為說沒請讀寫對時會來過還發現麼應該經問題計數開關試錯檔]/g,
};

/** What the person and the model say on the first path, in order. */
export const dialogueOf = ({ runs: [run] }: Pick<Playable, 'runs'>): string[] =>
  run.session.messages.flatMap(({ kind }, id) =>
    kind === 'user' || kind === 'assistant'
      ? (run.content.parts[id] ?? []).flatMap((part) => (part.type === 'text' ? [part.text] : []))
      : [],
  );

/** A plain string in a scenario does not name its language, so the words have to tell. */
export function languageOf(playable: Playable): Locale | undefined {
  const text = [playable.title, ...dialogueOf(playable)].join('\n');
  const scores = locales.map((locale) => (MARKS[locale] && text.match(MARKS[locale]))?.length ?? 0);
  const best = Math.max(...scores);
  return best > 0 ? locales[scores.indexOf(best)] : undefined;
}
