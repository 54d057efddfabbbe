export const PREFERENCES = ['compact', 'detailed'] as const;
export type Preference = (typeof PREFERENCES)[number];

const KEY = 'agent-loop-lab:tree-figures';

/** How many figures the pills and footers spell out. A browser may refuse storage; the choice then lasts for the page. */
export class FigurePreference {
  value = $state<Preference>('detailed');

  load(): void {
    try {
      if (localStorage.getItem(KEY) === 'compact') this.value = 'compact';
    } catch {
      // The default stands.
    }
  }

  choose(value: Preference): void {
    this.value = value;
    try {
      localStorage.setItem(KEY, value);
    } catch {
      // It holds until the page is closed.
    }
  }
}
