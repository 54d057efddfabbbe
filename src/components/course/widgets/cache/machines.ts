import { finishedWhen, walkthrough } from '#machines/walkthrough.ts';
import { oneOf, placeFormat } from '#outline/place.ts';
import type { prefixDataOf } from '#runs/widgets/cache.ts';
import { experimentsFor } from './experiments.ts';

/** `change` is an experiment's name, so that in another language it changes that language's text, or typed changes. */
export const prefixLogic = ({ first }: ReturnType<typeof prefixDataOf>) =>
  finishedWhen(
    walkthrough(
      placeFormat({ change: { initial: 'same', parse: (text) => text || undefined } }),
      experimentsFor(first).map((change) => ({ change })),
    ),
    ({ change }) => change !== 'same',
  );

export const UNITS = ['tokens', 'money'] as const;

export const unitLogic = () =>
  walkthrough(
    placeFormat({ unit: oneOf(UNITS) }),
    UNITS.map((unit) => ({ unit })),
  );
