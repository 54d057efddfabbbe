import type { Draft } from '#session/types.ts';
import type { Block } from './blocks.ts';

/** Positions are in the map's unit: tokens, or dollars. */
export interface MapBlock extends Block {
  readonly start: number;
  readonly end: number;
}

/** Joins neighbours narrower than `least` into one block with the colour that most of it has. */
export function coarsen(blocks: readonly MapBlock[], least: number): MapBlock[] {
  const joined: Draft<MapBlock>[] = [];
  let widest = 0;
  for (const block of blocks) {
    const run = joined.at(-1);
    const width = block.end - block.start;
    if (!run || run.state !== block.state || width >= least || run.end - run.start >= least) {
      joined.push({ ...block });
      widest = width;
      continue;
    }
    run.end = block.end;
    run.tokens += block.tokens;
    if (width > widest) [run.message, run.kind, widest] = [block.message, block.kind, width];
  }
  return joined;
}
