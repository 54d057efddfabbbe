import { on } from 'svelte/events';

interface Options {
  /** Whether there is a list, and whether a session from it is open or being opened. */
  readonly place: () => 'none' | 'list' | 'away';
  /** The browser's Back or Forward button was pressed. Either may leave the place as it is. */
  readonly onback: () => void;
  readonly onforward: () => void;
}

/**
 * Gives an open session an entry in the browser's history, so that Back returns to the list. The address stays the
 * same, and the entry holds only a random mark, which tells it from those of an earlier visit.
 */
export function followBackButton({ place, onback, onforward }: Options): void {
  const id = Math.random();
  const marked = (entry: 'list' | 'away') => ({ ...history.state, viewer: { id, entry } });
  const currentEntry = () => (history.state?.viewer?.id === id ? history.state.viewer.entry : undefined);
  const isAway = $derived(place() === 'away');
  const hasList = $derived(place() !== 'none');
  /** Our own step back is under way. */
  let isReturning = false;

  function matchHistory(): void {
    if (isReturning || isAway === (currentEntry() === 'away')) return;
    if (isAway) {
      history.replaceState(marked('list'), '');
      history.pushState(marked('away'), '');
    } else {
      isReturning = true;
      history.back();
    }
  }

  function onpopstate(): void {
    const [entry, wasOurs] = [currentEntry(), isReturning];
    isReturning = false;
    // A link within the page makes an entry with no mark.
    if (!entry) return;
    if (!wasOurs && entry === 'list' && isAway) onback();
    if (!wasOurs && entry === 'away' && !isAway) onforward();
    // Forward to a session that is gone must not bounce back, or nothing beyond it could be reached.
    if (wasOurs || isAway) matchHistory();
  }

  $effect(() => on(window, 'popstate', onpopstate));
  $effect(() => {
    void isAway;
    matchHistory();
  });
  // The list puts its own scroll back, and the browser would move it again.
  $effect(() => {
    if (!hasList) return;
    history.scrollRestoration = 'manual';
    return () => (history.scrollRestoration = 'auto');
  });
}
