import { withStorage } from '../../../ui/storage.ts';

export const PREFERENCES = ['compact', 'detailed'] as const;
export type Preference = (typeof PREFERENCES)[number];

const KEY = 'agent-loop-lab:tree-figures';

// Read as the page loads, since a page's first look at storage can block it for tens of milliseconds.
let chosen = $state<Preference>(withStorage((storage) => storage.getItem(KEY)) === 'compact' ? 'compact' : 'detailed');

/** How many figures the pills and footers spell out. */
export const preference = (): Preference => chosen;

export function prefer(value: Preference): void {
  chosen = value;
  withStorage((storage) => storage.setItem(KEY, value));
}
