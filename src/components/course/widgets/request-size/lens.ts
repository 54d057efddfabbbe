/** A lens that slides along request 1, and shows the text under it. */
import { tokensIn } from '#analysis/requests/blocks.ts';
import type { TextBlock } from '#analysis/requests/request-text.ts';
import { finishedWhen, walkthrough } from '#machines/walkthrough.ts';
import { placeFormat, wholeNumber } from '#outline/place.ts';
import type { LensData } from '#runs/widgets/request-size.ts';

export const LAST_POSITION = 50;

/** Wide enough that one of its positions holds the whole sentence. */
export function lensTokens(blocks: readonly TextBlock[]): number {
  const [total, sentence] = [tokensIn(blocks), tokensIn(blocks.filter(({ kind }) => kind === 'user'))];
  return Math.min(total, Math.max(80, sentence + total / LAST_POSITION));
}

/** Within a block, tokens are taken to be evenly spread. */
export function textUnder(blocks: readonly TextBlock[], position: number): TextBlock[] {
  const width = lensTokens(blocks);
  const from = (position / LAST_POSITION) * (tokensIn(blocks) - width);
  let end = 0;
  return blocks.flatMap(({ kind, text, tokens }) => {
    const start = end;
    end += tokens;
    const [first, last] = [Math.max(from, start), Math.min(from + width, end)];
    const offset = (token: number) => Math.round(((token - start) / tokens) * text.length);
    return first < last ? [{ kind, tokens: last - first, text: text.slice(offset(first), offset(last)) }] : [];
  });
}

export const holdsSentence = (blocks: readonly TextBlock[], position: number): boolean =>
  textUnder(blocks, position).some(({ text }) => text === blocks.find(({ kind }) => kind === 'user')?.text);

/** Once `found` is 1, the student can slide on with the colours showing. A step back takes them off again. */
export function lensLogic({ blocks }: LensData) {
  const target = [...Array(LAST_POSITION + 1).keys()].findIndex((position) => holdsSentence(blocks, position));
  return finishedWhen(
    walkthrough(
      placeFormat({ lens: wholeNumber(0, LAST_POSITION), found: wholeNumber(0, 1) }),
      [0, 0.25, 0.5, 0.75, 1].map((share) => ({ lens: Math.round(share * target), found: Math.floor(share) })),
      (values, stop) => !stop.found && (values.found === 1 || values.lens > stop.lens),
    ),
    ({ found }) => found === 1,
  );
}
