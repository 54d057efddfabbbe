import type { Part, WidgetPart } from './types.ts';

/** The widgets that any scenario can have. Each name is also the id of its part. */
export const WIDGETS = [
  'stage',
  'map',
  'be-the-model',
  'draw-curve',
  'find-sentence',
  'break-prefix',
  'largest-dearest',
  'gate-approve',
  'gate-stop',
  'gate-verify',
] as const;
export type WidgetName = (typeof WIDGETS)[number];

/** What a widget can miss in a scenario. */
export type Need = 'two-requests' | 'short-run' | 'priced-model' | 'approval' | 'repeat' | 'tests';

/** The stage is given its data by the page. The map shares it. */
export const STAGE: WidgetPart = { kind: 'widget', id: 'stage', view: 'Simulator', data: undefined };
export const MAP: WidgetPart = { kind: 'widget', id: 'map', view: 'RunMap', data: undefined, follows: STAGE.id };

/** The widget in which a student writes code. Its stages are checks, so it has no goal of its own. */
export const WORKSHOP = 'workshop';

/** The widgets that follow a swapped scenario. The gate's lesson is about several scenarios at once. */
export const swappableIn = (parts: readonly Part[]): WidgetName[] =>
  WIDGETS.filter((name) => !name.startsWith('gate') && parts.some(({ id }) => id === name));

/** The id of the part after which a swap is offered. */
export const swapFollows = (parts: readonly Part[]): string | undefined =>
  swappableIn(parts).find((name) => name !== STAGE.id);
