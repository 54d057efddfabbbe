import type { QUESTIONS } from '#components/viewer/questions/question.ts';

/** Files of `public/samples`. */
export const SAMPLES = { long: 'long.dsh.jsonl.zstd', loop: 'loop.codex.jsonl' } as const;
export type Sample = keyof typeof SAMPLES;

export interface TourStop {
  readonly sample: Sample;
  readonly part: 'figures' | 'map' | 'takeaways' | (typeof QUESTIONS)[number] | 'causes';
  readonly isAnswered?: true;
}

const asked = (part: TourStop['part'], sample: Sample = 'long'): TourStop[] => [
  { sample, part },
  { sample, part, isAnswered: true },
];

/**
 * What each press of a clicker shows. The long session never goes in circles, so that question uses another sample.
 * The causes come last, since they would give the questions away.
 */
export const TOUR: readonly TourStop[] = [
  { sample: 'long', part: 'figures' },
  { sample: 'long', part: 'map' },
  { sample: 'long', part: 'takeaways' },
  ...asked('peaks'),
  ...asked('restart'),
  ...asked('circles', 'loop'),
  ...asked('exposure'),
  { sample: 'long', part: 'causes' },
];
