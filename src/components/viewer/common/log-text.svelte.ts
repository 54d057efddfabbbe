/**
 * The one switch over a log's text. Whatever can put such text on screen keeps its "open" here and not in a state of
 * its own, and mounts the text only while that is set. Hiding then leaves a late answer with nowhere to appear.
 */
import { createContext, onDestroy, onMount, tick } from 'svelte';
import { on } from 'svelte/events';
import { SvelteMap } from 'svelte/reactivity';

/** What one view has been asked to show. It is undefined, or false, while the view shows none of the log's text. */
interface Reveal<Value> {
  current: Value | undefined;
}

class LogText {
  /** Each open view's value, and the control that opened it. */
  readonly #open = new SvelteMap<symbol, { value: unknown; opener: Element | null }>();

  get isShown(): boolean {
    return this.#open.size > 0;
  }

  /** For the calling component, for as long as it is mounted. */
  reveal<Value>(): Reveal<Value> {
    const [open, id] = [this.#open, Symbol()];
    onDestroy(() => open.delete(id));
    return {
      get current() {
        return open.get(id)?.value as Value | undefined;
      },
      set current(value) {
        if (value === undefined || value === false) open.delete(id);
        else open.set(id, { value, opener: document.activeElement });
      },
    };
  }

  /** If the focus goes with the text, it returns to the control that showed it. */
  async hide(): Promise<void> {
    const focused = document.activeElement;
    const openers = [...this.#open.values()].map(({ opener }) => opener);
    const near = openers.filter((opener) => opener?.closest('section')?.contains(focused));
    this.#open.clear();
    await tick();
    if (focused?.isConnected) return;
    const opener = [...openers, ...near].findLast((each) => each?.isConnected);
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: !near.includes(opener) });
  }
}

const [get, set] = createContext<LogText>();

/** The switch of the viewer that the calling component is in. */
export const logText = get;

/** Gives the calling component, and all that it holds, a switch that Escape turns off wherever the focus is. */
export function provideLogText(): LogText {
  const text = set(new LogText());
  const hide = () => void text.hide();
  const capture = { capture: true };
  onMount(() => on(window, 'keydown', ({ key, isComposing }) => key === 'Escape' && !isComposing && hide(), capture));
  // In full screen the browser keeps Escape to itself. The stage's own way out clears its mark before this event.
  onMount(() =>
    on(
      window,
      'fullscreenchange',
      () => !document.fullscreenElement && document.querySelector('[data-projector]') && hide(),
      capture,
    ),
  );
  // The Back button can bring a page back just as it was left.
  onMount(() => on(window, 'pagehide', hide));
  return text;
}
