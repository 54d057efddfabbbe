import { finishedWhen, walkthrough } from '#machines/walkthrough.ts';
import { placeFormat, wholeNumber } from '#outline/place.ts';
import { STAGES, type Stage } from './stages.ts';

/** A class sees these in two slides. The second begins at the line that matches. */
export const HALVES: Partial<Record<Stage, RegExp>> = {
  tool: /messages = /,
  permission: /messages = /,
  compaction: / agent\(/,
};

/** The place is a stage, from 1. At 0 none has been chosen, and a student is shown the first that they have not passed. */
export function workshopLogic() {
  const format = placeFormat({ stage: wholeNumber(0, STAGES.length), half: wholeNumber(1, 2) });
  const stops = STAGES.flatMap((name, index) =>
    (HALVES[name] ? [1, 2] : [1]).map((half) => ({ stage: index && index + 1, half })),
  );
  // Opening a stage achieves nothing. Passing one answers a check.
  return finishedWhen(
    walkthrough(format, stops, (values, stop) => values.stage >= stop.stage),
    () => false,
  );
}
