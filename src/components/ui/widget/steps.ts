import type { Direction } from '../clicker.ts';

/** Takes a clicker press by showing the next or previous of `count` states. False when there is none. */
export function stepThrough(count: number, current: number, direction: Direction, show: (index: number) => void) {
  const index = current + (direction === 'forward' ? 1 : -1);
  if (index < 0 || index >= count) return false;
  show(index);
  return true;
}
