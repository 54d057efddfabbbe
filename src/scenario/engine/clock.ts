import type { Usage } from '#session/types.ts';
import { inputOf } from '#session/usage.ts';

/** Scenario time. It moves only when told to, so a run takes no real time and is the same on every machine. */
export interface Clock {
  now(): number;
  /** Lets time pass and gives the new time. */
  advance(durationMs: number): number;
}

export function steppedClock(startMs: number): Clock {
  let nowMs = startMs;
  return { now: () => nowMs, advance: (durationMs) => (nowMs += Math.round(durationMs)) };
}

/** How long things take. These are plausible figures, not measurements of any provider. */
export const PACE = {
  firstToken: (usage: Usage): number => 700 + 0.12 * ((inputOf(usage) ?? 0) - (usage.cacheRead ?? 0)),
  output: (tokens: number): number => 17 * tokens,
  tool: (name: string, result: string): number => (name === 'bash' ? 240 : 6) + result.length / 200,
  /** Reading the last answer and typing the next prompt. */
  typing: (prompt: string): number => 12_000 + 180 * Math.min(prompt.length, 300),
  approval: 4_000,
  failure: 400,
  retry: (failures: number): number => 500 * 2 ** (failures - 1),
  /** The harness's own work between steps. */
  step: 9,
};
