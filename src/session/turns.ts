import type { Session } from './types.ts';

/**
 * Turns as people number them. Only those that a person started count, and an automatic one has no number.
 * One that was already under way when the log begins is turn 0.
 */
export function turnNumbers({ turns }: Session): (number | undefined)[] {
  let typed = 0;
  return turns.map(({ prompt, beganEarlier }) => (beganEarlier ? 0 : prompt === undefined ? undefined : ++typed));
}
