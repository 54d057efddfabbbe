import { walkthrough } from '#machines/walkthrough.ts';
import { oneOf, placeFormat } from '#outline/place.ts';
import { EXPERIMENTS } from './experiments.ts';

/** `change` is an experiment's name, so that in another language it changes that language's text, or typed changes. */
export const prefixLogic = () =>
  walkthrough(
    placeFormat({ change: { initial: 'same', parse: (text) => text || undefined } }),
    EXPERIMENTS.map((change) => ({ change })),
  );

export const UNITS = ['tokens', 'money'] as const;

export const unitLogic = () =>
  walkthrough(
    placeFormat({ unit: oneOf(UNITS) }),
    UNITS.map((unit) => ({ unit })),
  );
