import { walkthrough } from '#machines/walkthrough.ts';
import { oneOf, placeFormat, wholeNumber } from '#outline/place.ts';
import type { ThreeViews } from './three-views/log-lines.ts';

/** A clicker stops at both ends of the log, and at the first line of each kind that has something to teach. */
export function threeViewsLogic({ lines }: ThreeViews) {
  const meanings = lines.map(({ meaning }) => meaning);
  const firsts = meanings.flatMap((each) => (each === 'other' || each === 'boundary' ? [] : meanings.indexOf(each)));
  return walkthrough(
    placeFormat({ line: wholeNumber(0, lines.length - 1) }),
    [...new Set([0, ...firsts, lines.length - 1])].map((line) => ({ line })),
    (values, stop) => values.line > stop.line,
  );
}

export const SWITCHES = { skill: ['off', 'on'], mcp: ['off', 'on', 'denied'] } as const;

export const addOnsLogic = () =>
  walkthrough(placeFormat({ skill: oneOf(SWITCHES.skill), mcp: oneOf(SWITCHES.mcp) }), [
    { skill: 'off', mcp: 'off' },
    { skill: 'on', mcp: 'off' },
    { skill: 'off', mcp: 'on' },
    { skill: 'off', mcp: 'denied' },
    { skill: 'on', mcp: 'denied' },
    { skill: 'on', mcp: 'on' },
  ]);
