import type { Direction } from '../../ui/clicker.ts';
import type { Slide } from './slides.ts';

const within = <T extends HTMLElement>({ elements }: Slide, selector: string): T[] =>
  elements
    .flatMap((element) => [
      ...(element.matches(selector) ? [element as T] : []),
      ...element.querySelectorAll<T>(selector),
    ])
    .filter((element) => element.checkVisibility());

function stepWidget(slide: Slide, detail: Direction): boolean {
  // A widget that is still loading holds its slide, or a quick second press would skip it.
  if (detail === 'forward' && slide.elements.some((element) => element.querySelector('astro-island[ssr]'))) return true;
  return within(slide, '[data-beats]').some(
    (widget) => !widget.dispatchEvent(new CustomEvent('beat', { detail, cancelable: true })),
  );
}

/** An answer or an outcome stays hidden until the teacher goes on. */
function stepAnswer(slide: Slide, direction: Direction): boolean {
  const wanted = direction === 'forward';
  const [outcome] = within<HTMLDetailsElement>(slide, '[data-outcome]');
  if (outcome && outcome.open !== wanted) {
    outcome.open = wanted;
    return true;
  }
  const [answer] = within<HTMLInputElement>(slide, '[data-question=check] [data-correct] input');
  if (!answer || answer.checked === wanted) return false;
  answer.checked = wanted;
  return true;
}

/** What does not fit the screen is paged through. */
function stepScroll(direction: Direction): boolean {
  const room = direction === 'forward' ? document.documentElement.scrollHeight - innerHeight - scrollY : scrollY;
  if (room < innerHeight / 20) return false;
  scrollBy(0, innerHeight * (direction === 'forward' ? 0.75 : -0.75));
  return true;
}

/** Spends one clicker press within a slide. False when the slide has nothing left in that direction. */
export const takeBeat = (slide: Slide, direction: Direction): boolean =>
  direction === 'forward'
    ? stepWidget(slide, direction) || stepAnswer(slide, direction) || stepScroll(direction)
    : stepScroll(direction) || stepWidget(slide, direction) || stepAnswer(slide, direction);

const ALWAYS: Record<string, Direction> = { PageDown: 'forward', PageUp: 'back' };
const ARROWS: Record<string, Direction> = {
  ArrowRight: 'forward',
  ArrowDown: 'forward',
  ArrowLeft: 'back',
  ArrowUp: 'back',
};

/** Page Up and Page Down, which most clickers send, work wherever the focus is. */
export function directionOf({ key, target, altKey, ctrlKey, metaKey }: KeyboardEvent): Direction | undefined {
  if (altKey || ctrlKey || metaKey || !(target instanceof Element) || target.closest('dialog')) return undefined;
  if (key === ' ') return target.closest('button, summary, input, textarea, select') ? undefined : 'forward';
  return ALWAYS[key] ?? (target.closest('input, textarea, select, [role=slider]') ? undefined : ARROWS[key]);
}
