import { sum } from '#session/lookup.ts';
import type { Exchange, Usage } from '#session/types.ts';
import { inputOf } from '#session/usage.ts';
import type { Entry } from '../common/entries.ts';
import { row, whole, type Row } from '../common/json.ts';
import type { Losses } from '../common/losses.ts';
import { usageOf } from './events.ts';

export const COUNTS = ['uncachedInput', 'cacheRead', 'cacheWrite', 'output'] as const;
export type Counts = Record<(typeof COUNTS)[number], number>;

export const countsOf = (count: (name: keyof Counts) => number): Counts => ({
  uncachedInput: count('uncachedInput'),
  cacheRead: count('cacheRead'),
  cacheWrite: count('cacheWrite'),
  output: count('output'),
});

type Paid = Entry & { readonly exchange: Exchange };

interface Metric {
  readonly requests: number;
  readonly usage: Usage | undefined;
}

/** What one model was sent in one run of the program, beyond the requests that have a count of their own. */
export interface Run {
  readonly counts: Counts;
  readonly requests: number;
  /** Those of these requests that the log holds. */
  readonly entries: readonly Entry[];
  /** Any entry of the run, by which to tell whether this log counts it. */
  readonly witness: Entry | undefined;
}

const requestsIn = (metrics: ReadonlyMap<string, Metric>): number =>
  sum([...metrics.values()], (each) => each.requests);

/** Matches the totals of each `session.shutdown` with the requests that they cover. */
export class Totals {
  readonly runs: Run[] = [];
  readonly #losses: Losses;
  /** Since the last totals. Side requests seldom name their model, so they are matched last. */
  #main: Paid[] = [];
  #side: Paid[] = [];
  #sinceResume = 0;
  #before = new Map<string, Metric>();

  constructor(losses: Losses) {
    this.#losses = losses;
  }

  add(entry: Paid, isSide: boolean): void {
    (isSide ? this.#side : this.#main).push(entry);
    this.#sinceResume++;
  }

  resume(): void {
    this.#sinceResume = 0;
  }

  shutdown({ modelMetrics, currentModel }: Row): void {
    const metrics = new Map<string, Metric>();
    for (const [model, value] of Object.entries(row(modelMetrics))) {
      const { requests, usage } = row(value);
      metrics.set(model, { requests: whole(row(requests).count) ?? 0, usage: usageOf(usage, this.#losses) });
    }
    if (!metrics.size) return;
    const before = this.#isCumulative(metrics) ? this.#before : undefined;
    const paid = [...this.#main, ...this.#side];
    const strays = paid.filter(({ exchange }) => !metrics.has(exchange.model ?? ''));
    const inOrder = [...metrics].sort(([a], [b]) => Number(b === currentModel) - Number(a === currentModel));
    for (const [model, { requests: all, usage }] of inOrder) {
      const earlier = before?.get(model);
      const requests = all - (earlier?.requests ?? 0);
      const named = paid.filter(({ exchange }) => exchange.model === model);
      // A run that crashed left no totals, and the next one's may not cover it.
      const covered = named.slice(Math.max(0, named.length - requests));
      for (const stray of strays.splice(0, requests - covered.length)) {
        Object.assign(stray.exchange, { model });
        covered.push(stray);
      }
      const own = covered.map(({ exchange }) => exchange.usage).filter((each) => inputOf(each) !== undefined);
      const known = [earlier?.usage, ...own];
      this.runs.push({
        counts: countsOf((name) => Math.max(0, (usage?.[name] ?? 0) - sum(known, (each) => each?.[name] ?? 0))),
        requests: requests - own.length,
        entries: covered.filter(({ type, exchange }) => type === 'reply' && inputOf(exchange.usage) === undefined),
        witness: paid.findLast(({ type }) => type === 'reply'),
      });
    }
    [this.#before, this.#main, this.#side, this.#sinceResume] = [metrics, [], [], 0];
  }

  /** Later releases carry their totals over a resume, and earlier ones start again. The count of requests tells. */
  #isCumulative(metrics: ReadonlyMap<string, Metric>): boolean {
    const hasGrown = [...this.#before].every(([model, { requests, usage }]) => {
      const now = metrics.get(model);
      return now && now.requests >= requests && (inputOf(now.usage) ?? 0) >= (inputOf(usage) ?? 0);
    });
    const extra = requestsIn(metrics) - this.#sinceResume;
    return hasGrown && Math.abs(extra - requestsIn(this.#before)) <= Math.abs(extra);
  }
}
