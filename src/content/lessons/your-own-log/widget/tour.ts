export interface TourStop {
  /** A file of `public/samples`. */
  readonly sample: string;
  readonly part: 'figures' | 'map' | 'takeaways' | 'peaks' | 'restart' | 'circles' | 'exposure';
  readonly isAnswered?: boolean;
}

const LONG = 'long.dsh.jsonl.zstd';

const asked = (part: TourStop['part'], sample = LONG): TourStop[] => [
  { sample, part },
  { sample, part, isAnswered: true },
];

/** What each press of a clicker shows. The long session never goes in circles, so that question has another. */
export const TOUR: readonly TourStop[] = [
  { sample: LONG, part: 'figures' },
  { sample: LONG, part: 'map' },
  { sample: LONG, part: 'takeaways' },
  ...asked('peaks'),
  ...asked('restart'),
  ...asked('circles', 'loop.codex.jsonl'),
  ...asked('exposure'),
];
