/** A session as a class compares it. Every field is a number or one of our own words. */
import type { Figure } from '#analysis/figures.ts';
import type { Block } from '#analysis/requests/blocks.ts';
import type { Session } from '#session/types.ts';

export interface SharedSession {
  readonly format: Session['format'];
  readonly turns: number;
  readonly requests: number;
  readonly totalSent: Figure;
  /** A small request map. */
  readonly rows: readonly (readonly Pick<Block, 'kind' | 'tokens' | 'state'>[])[];
}
