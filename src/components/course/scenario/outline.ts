import type { Outline, WidgetPart } from '#outline/types.ts';
import type { Show } from '../../stage/show.ts';

export const STAGE = 'stage';
export const MAP = 'map';

export const stageParts = (show: Show): [WidgetPart, WidgetPart] => [
  { kind: 'widget', id: STAGE, view: 'Simulator', data: show },
  { kind: 'widget', id: MAP, view: 'RunMap', data: undefined, follows: STAGE },
];

/** A scenario with no lesson around it. */
export const scenarioOutline = (show: Show, goal = ''): Outline => ({
  title: show.title,
  goal,
  parts: stageParts(show),
});

/**
 * A lesson with another scenario on its stage. Whatever was written about the original is left out, and `notice`
 * says so. The title and the goal can state its results too.
 */
export function swappedOutline({ parts }: Outline, show: Show, notice: string): Outline {
  const [original] = parts.find(({ id }) => id === STAGE)?.about ?? [];
  const swapped = parts.flatMap((part): Outline['parts'] => {
    if (part.id === STAGE) return [...stageParts(show), { kind: 'notice', id: 'swap-notice', body: [notice] }];
    return part.about?.includes(original ?? '') ? [] : [part];
  });
  return { title: show.title, goal: '', parts: swapped };
}
