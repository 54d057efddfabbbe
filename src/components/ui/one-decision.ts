import { on } from 'svelte/events';

/** How close two taps must be, in time and in pixels, to be a double tap. */
const DOUBLE_TAP = { ms: 350, px: 30 };

/**
 * An attachment that makes a double tap count once when either half lands on a `data-decision` button. A decision
 * often puts the next one under the same finger. Tapping quickly through plain steps still works.
 */
export function oneDecisionPerTap(element: HTMLElement) {
  let isTouch = false;
  let last: { tap: MouseEvent; isDecision: boolean } | undefined;

  // iOS reports each tap as a first click, so `detail` alone does not tell.
  const isSecond = (tap: MouseEvent, first: MouseEvent) =>
    tap.detail > 1 ||
    (isTouch &&
      tap.detail === 1 &&
      tap.timeStamp - first.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(tap.screenX - first.screenX, tap.screenY - first.screenY) < DOUBLE_TAP.px);

  function onclick(tap: MouseEvent) {
    const isDecision = tap.target instanceof Element && tap.target.closest('[data-decision]') !== null;
    if (last && (isDecision || last.isDecision) && isSecond(tap, last.tap)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else last = { tap, isDecision };
  }

  const stops = [
    on(element, 'pointerdown', ({ pointerType }) => (isTouch = pointerType === 'touch'), { capture: true }),
    on(element, 'click', onclick, { capture: true }),
  ];
  return () => stops.forEach((stop) => stop());
}
