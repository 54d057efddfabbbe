import { on } from 'svelte/events';

export type Direction = 'forward' | 'back';

/**
 * An attachment by which a widget takes a teacher's clicker presses in class mode.
 * `take` returns false when it has no beat left in that direction, and the class then moves to another slide.
 */
export const clicker = (take: (direction: Direction) => boolean) => (widget: HTMLElement) => {
  widget.dataset['beats'] = '';
  return on(widget, 'beat', (event) => {
    if (take((event as CustomEvent<Direction>).detail)) event.preventDefault();
  });
};
