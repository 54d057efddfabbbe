import { plural } from '#i18n/format.ts';

export default {
  map: 'The course',
  parts: ['Part one: how an agent works', 'Part two: using and building agents'],
  truth:
    'The model’s replies are scripted. The tools, the tests and the figures are computed, and anything else is marked.',
  started: (done: number, all: number) => `Started · ${done}/${all}`,
  begun: 'Started',
  unopenable: 'Cannot open',
  done: '✓ Done',
  kept: 'Your progress is kept on this device only.',
  handIn: 'Hand in',
  restore: 'Restore from a file',
  clear: 'Clear my progress',
  clearQuestion: 'Clear your progress?',
  clearDetail: (lessons: number) =>
    `Your work in ${plural(lessons, 'lesson')} will be removed from this device. This cannot be undone.`,
  clearYes: 'Clear it',
  clearNo: 'Keep it',
  minutes: (minutes: number) => `${minutes} min`,
  openUnit: 'Open a unit from your teacher',
  onward: 'Lessons before and after',
  previous: 'Previous lesson',
  next: 'Up next',
  finished: 'You have reached the end',
};
