/** just-bash takes its time, time zone, random numbers and sorting order from globals, and has no options for them. */
import { seededRandom } from '../random.ts';

/** When every command begins, and when every file was last changed. */
export const SHELL_TIME_MS = Date.UTC(2027, 0, 4, 9);

const FIELDS = ['FullYear', 'Month', 'Date', 'Day', 'Hours', 'Minutes', 'Seconds'] as const;
const NAMES_ZONE = /^\d{4}-\d\d(-\d\d)?$|(Z|GMT|UTC|[ECMP][SD]T|:\d\d ?[+-]\d\d:?\d\d|[+-]\d{4})$/i;
const RealDate = Date;

function timeOf(given: readonly unknown[]): number {
  if (given.length > 1) return Reflect.apply(RealDate.UTC, undefined, given);
  const date = new RealDate(given[0] as string);
  const isLocal = typeof given[0] === 'string' && !NAMES_ZONE.test(given[0]);
  return date.getTime() - (isLocal ? date.getTimezoneOffset() * 60_000 : 0);
}

/** A `Date` whose local time is UTC. Its static `now` gives the present. */
class ShellDate extends RealDate {
  constructor(...given: unknown[]) {
    super(given.length ? timeOf(given) : ShellDate.now());
  }

  override getTimezoneOffset(): number {
    return 0;
  }
}
for (const field of FIELDS) {
  Object.assign(ShellDate.prototype, { [`get${field}`]: RealDate.prototype[`getUTC${field}`] });
  if (field !== 'Day') Object.assign(ShellDate.prototype, { [`set${field}`]: RealDate.prototype[`setUTC${field}`] });
}

/** The order of the C locale. */
function byCode(this: string, other: string): number {
  return Number(this > other) - Number(this < other);
}

/** Puts the given globals in place, and gives the ones that were there. */
function swap(next: { date: unknown; random: () => number; compare: typeof byCode }): typeof next {
  const before = { date: Date, random: Math.random, compare: String.prototype.localeCompare };
  Object.assign(globalThis, { Date: next.date });
  Math.random = next.random;
  String.prototype.localeCompare = next.compare;
  return before;
}

export interface World {
  /** The real time that the shell has taken. */
  spentMs(): number;
  sleep(durationMs: number): Promise<void>;
  /** Runs work that is not the shell's own with the real globals, and off the shell's time. */
  outside<Result>(work: () => Promise<Result>): Promise<Result>;
}

/** Commands of different scenarios take turns, since the globals are shared. */
let lastRun: Promise<unknown> = Promise.resolve();

/** Runs `work` so that it gives the same result on every machine, on every day. */
export function inFixedWorld<Result>(seed: number, work: (world: World) => Promise<Result>): Promise<Result> {
  const run = lastRun.then(async () => {
    let [nowMs, beganMs] = [SHELL_TIME_MS, performance.now()];
    ShellDate.now = () => nowMs;
    const fixed = { date: ShellDate, random: seededRandom(seed), compare: byCode };
    const real = swap(fixed);
    try {
      return await work({
        spentMs: () => performance.now() - beganMs,
        sleep: async (durationMs) => void (nowMs += durationMs),
        async outside(other) {
          const leftAtMs = performance.now();
          swap(real);
          try {
            return await other();
          } finally {
            swap(fixed);
            beganMs += performance.now() - leftAtMs;
          }
        },
      });
    } finally {
      swap(real);
    }
  });
  lastRun = run.catch(() => {});
  return run;
}
