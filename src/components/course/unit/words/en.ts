import { plural } from '#i18n/format.ts';

export default {
  unit: 'Unit',
  open: 'Open a unit',
  description: 'A unit is a set of lessons that a teacher has put in order.',
  invitation: 'Choose the unit’s file, or paste its link. It stays on this device.',
  opening: 'Opening the unit…',
  openAnother: 'Open another unit',
  makeOne: 'Make a unit of your own',
  playIt: 'Open it by itself',
  unseen: 'This address names a unit that this browser does not have. Open the unit’s file or link.',
  untitled: 'Untitled unit',
  untitledLesson: 'Untitled lesson',
  sharedBy: 'Put together by whoever shared it.',
  ownLesson: 'Written by whoever shared it.',
  size: (lessons: number) => plural(lessons, 'lesson'),
  done: (lessons: number) => `${lessons} done`,
  start: (number: number) => `Start lesson ${number}`,
  goOn: (number: number) => `Go on with lesson ${number}`,
  notKept:
    'This browser will not store the unit, so its lessons cannot lead on to each other. Each opens in a new tab: come back to this one for the next.',
  needsFile: 'This lesson is too large for a link. Save its file below, and open that.',
  save: (title: string) => `Save “${title}”`,
  openSaved: 'Open a saved lesson',
  lessonOf: (number: number, all: number) => `Lesson ${number} of ${all}`,
  allLessons: 'All its lessons',
  handIn: 'Hand in the whole unit',
  toMap: 'The unit’s map',
  lessonOfUnseen:
    'This lesson is part of a unit that this browser does not have. To follow it, you need its link or file.',
};
