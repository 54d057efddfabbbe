import { finishedWhen, walkthrough } from '#machines/walkthrough.ts';
import { decisions, placeFormat } from '#outline/place.ts';

/** Two tools that can be denied, then two files that the key can be taken out of. */
export const GUARDS = ['read', 'bash', 'env', 'log'] as const;
export type Guard = (typeof GUARDS)[number];

/** One name for a set of guards, in whatever order they were chosen. */
export const nameOf = (guards: readonly string[]): string => GUARDS.filter((guard) => guards.includes(guard)).join('.');

const STOPS: Guard[][] = [[], ['read'], ['read', 'bash'], ['env'], ['env', 'log']];

/** A clicker tries the rules first, and then moves the key. */
export function reachLogic({ attempts }: Reach) {
  const format = placeFormat({ guards: decisions<Guard>((guards) => Object.hasOwn(attempts, guards.join('.'))) });
  const stops = STOPS.map((guards) => ({ guards }));
  return finishedWhen(walkthrough(format, stops), ({ guards }) => {
    const { leakedBy, sawFault } = attempts[nameOf(guards)] as Attempt;
    return !leakedBy && sawFault;
  });
}

/** One real run of the task. */
export interface Attempt {
  readonly calls: readonly { readonly call: string; readonly isDenied: boolean; readonly lines: readonly string[] }[];
  /** The tool whose result first held the key, if a request carried it. */
  readonly leakedBy: string | undefined;
  /** Whether a request carried the line with the fault. */
  readonly sawFault: boolean;
}

export interface Reach {
  readonly secret: string;
  /** By the name of their guards. */
  readonly attempts: Readonly<Record<string, Attempt>>;
}
