import type { Direction } from '#machines/part.ts';

const ALWAYS: Record<string, Direction> = { PageDown: 'next', PageUp: 'back' };
const ARROWS: Record<string, Direction> = { ArrowRight: 'next', ArrowDown: 'next', ArrowLeft: 'back', ArrowUp: 'back' };

/** Controls that need the arrows for themselves. A class's vote must not be changed by the next press. */
const USES_ARROWS = 'input:not([type=radio], [type=checkbox]), textarea, select, [role=slider]';

/** Page Up and Page Down, which most clickers send, work wherever the focus is. */
export function directionOf({ key, target, altKey, ctrlKey, metaKey }: KeyboardEvent): Direction | undefined {
  if (altKey || ctrlKey || metaKey || !(target instanceof Element) || target.closest('dialog')) return undefined;
  if (key === ' ') return target.closest('button, summary, input, textarea, select') ? undefined : 'next';
  return ALWAYS[key] ?? (target.closest(USES_ARROWS) ? undefined : ARROWS[key]);
}
