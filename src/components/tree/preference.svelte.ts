export const PREFERENCES = ['compact', 'detailed'] as const;
export type Preference = (typeof PREFERENCES)[number];

const KEY = 'agent-loop-lab:tree-figures';

/** A browser may refuse storage; the choice then lasts until the page is closed. */
function withStorage(use: (storage: Storage) => unknown): unknown {
  try {
    return use(window.localStorage);
  } catch {
    return undefined;
  }
}

// Read as the page loads, since a page's first look at storage can block it for tens of milliseconds.
let chosen = $state<Preference>(withStorage((storage) => storage.getItem(KEY)) === 'compact' ? 'compact' : 'detailed');

/** How many figures the pills and footers spell out. */
export const preference = (): Preference => chosen;

export function prefer(value: Preference): void {
  chosen = value;
  withStorage((storage) => storage.setItem(KEY, value));
}
