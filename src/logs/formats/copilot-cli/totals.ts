import { sum } from '#session/lookup.ts';
import type { Draft, Exchange, Part, Usage } from '#session/types.ts';
import { inputOf } from '#session/usage.ts';
import { row, whole, type Row } from '../common/json.ts';
import type { Losses } from '../common/losses.ts';
import { usageOf } from './events.ts';

export type Counts = Record<'uncachedInput' | 'cacheRead' | 'cacheWrite' | 'output', number>;

export const countsOf = (count: (name: keyof Counts) => number): Counts => ({
  uncachedInput: count('uncachedInput'),
  cacheRead: count('cacheRead'),
  cacheWrite: count('cacheWrite'),
  output: count('output'),
});

/** A request. Only one that was answered has parts. */
interface Paid {
  readonly exchange: Draft<Exchange>;
  readonly parts?: readonly Part[];
}

interface Metric {
  readonly requests: number;
  readonly usage: Usage | undefined;
}

/** What one model was sent in one run of the program, beyond the requests that have a count of their own. */
export interface Run {
  readonly counts: Counts;
  readonly requests: number;
  /** Those of these requests that the log holds. */
  readonly replies: readonly Paid[];
  /** Any reply of the run, by which to tell whether this log counts it. */
  readonly witness: Paid | undefined;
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

  add(paid: Paid, isSide: boolean): void {
    (isSide ? this.#side : this.#main).push(paid);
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
        stray.exchange.model = model;
        covered.push(stray);
      }
      const own = covered.map(({ exchange }) => exchange.usage).filter((each) => inputOf(each) !== undefined);
      const known = [earlier?.usage, ...own];
      this.runs.push({
        counts: countsOf((name) => Math.max(0, (usage?.[name] ?? 0) - sum(known, (each) => each?.[name] ?? 0))),
        requests: requests - own.length,
        replies: covered.filter(({ parts, exchange }) => parts && inputOf(exchange.usage) === undefined),
        witness: paid.findLast(({ parts }) => parts),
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
