/** What this device has to hand in for some lessons. */
import type { HandedWork } from '#marking/hand-in.ts';
import { handedWork, hasWorkshop, usedIn } from '#marking/handed-work.ts';
import { NO_WORK, type Texts } from '#outline/work.ts';
import { storedCode, workIn } from './device.ts';
import type { OfferedLesson, Sheet } from './lessons.ts';

export interface Gathered extends Sheet {
  /** Undefined for a paper that has not been started. It is left out of the file, and so is never marked 0. */
  readonly work?: HandedWork;
  readonly code?: Texts;
}

function gatherSheet(sheet: Sheet): Gathered {
  const work = handedWork(sheet.paper, workIn(sheet.progress) ?? NO_WORK);
  const code = hasWorkshop(sheet.paper) ? storedCode() : {};
  if (Object.keys(code).length) return { ...sheet, work, code };
  return usedIn(work).length || work.isDone ? { ...sheet, work } : sheet;
}

export const gather = ({ sheets }: OfferedLesson): Gathered[] => sheets.map(gatherSheet);

export const isStarted = (lesson: OfferedLesson): boolean => gather(lesson).some(({ work }) => work);
