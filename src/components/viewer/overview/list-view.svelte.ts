import type { DayRange } from '#analysis/overview/days.ts';
import { extentOf, overviewOf, projectNumbers, type Grouping } from '#analysis/overview/overview.ts';
import { sortedRows, type Sort } from '#analysis/overview/sorting.ts';
import { rankedCauses } from '#analysis/overview/tally.ts';
import type { Listed } from '#machines/viewer.ts';

/** How the reader has set up the overview. It outlives the components, so that Back finds it as it was left. */
export class ListView {
  range = $state.raw<DayRange>({});
  sort = $state.raw<Sort>({ column: 'start', isRising: false });
  page = $state(0);
  grouping = $state<Grouping>('day');
  /** Undefined until it is chosen: then it is cost if anything has a price. */
  unit = $state<'cost' | 'input'>();
  showsDays = $state(false);
  showsPrices = $state(false);
  /** The keys of up to two sessions to compare. */
  ticked = $state.raw<readonly number[]>([]);

  readonly #summaries: () => readonly Listed[];
  readonly summaries = $derived.by(() => this.#summaries());
  readonly extent = $derived(extentOf(this.summaries));
  readonly projects = $derived(projectNumbers(this.summaries));
  readonly overview = $derived(overviewOf(this.summaries, this.range));
  readonly causes = $derived(rankedCauses(this.overview.spend));
  readonly sorted = $derived(sortedRows(this.overview.rows, this.sort));

  /** The control that led away from the list, and how far down the window the overview began. */
  #exit: { name: string; top: number } | undefined;

  constructor(summaries: () => readonly Listed[]) {
    this.#summaries = summaries;
  }

  /** A session's number, or 0 if it is not in the list. */
  numberOf(key: number): number {
    return this.summaries.findIndex((row) => row.key === key) + 1;
  }

  /** A third tick takes the place of the second, so that one session can be held against several. */
  tick(key: number): void {
    const { ticked } = this;
    this.ticked = ticked.includes(key) ? ticked.filter((other) => other !== key) : [...ticked.slice(0, 1), key];
  }

  /** `control` has a `data-exit`. The list is drawn anew on return, so it is found again by that name. */
  leaveBy(control: HTMLElement, overview: Element): void {
    this.#exit = { name: control.dataset['exit'] ?? '', top: overview.getBoundingClientRect().top };
  }

  /** Puts the scroll and the focus back. False if the list has not been left before. */
  returnTo(overview: Element): boolean {
    if (!this.#exit) return false;
    scrollBy({ top: overview.getBoundingClientRect().top - this.#exit.top, behavior: 'instant' });
    const control = overview.querySelector<HTMLElement>(`[data-exit="${this.#exit.name}"]`);
    control?.focus({ preventScroll: true });
    // Titles are hidden again, which can have moved its row.
    control?.scrollIntoView({ block: 'nearest' });
    return true;
  }
}
