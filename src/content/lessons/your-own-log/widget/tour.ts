import type { QUESTIONS } from '#components/viewer/questions/question.ts';

export interface TourStop {
  /** A file of `public/samples`. */
  readonly sample: string;
  readonly part: 'figures' | 'map' | 'takeaways' | (typeof QUESTIONS)[number];
  readonly isAnswered?: true;
}

const LONG = 'long.dsh.jsonl.zstd';

const asked = (part: TourStop['part'], sample = LONG): TourStop[] => [
  { sample, part },
  { sample, part, isAnswered: true },
];

/** What each press of a clicker shows. The long session never goes in circles, so that question uses another sample. */
export const TOUR: readonly TourStop[] = [
  { sample: LONG, part: 'figures' },
  { sample: LONG, part: 'map' },
  { sample: LONG, part: 'takeaways' },
  ...asked('peaks'),
  ...asked('restart'),
  ...asked('circles', 'loop.codex.jsonl'),
  ...asked('exposure'),
];
