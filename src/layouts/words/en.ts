import { count, plural } from '#i18n/format.ts';

export default {
  site: {
    description: 'Watch an AI agent work, one model request at a time. Then open your own session in the same picture.',
    notFound: 'There is no page at this address.',
    notStored:
      'There is no connection, and this page is not stored on this device. A language that you have used here before still works.',
    toCourse: 'Go to the course',
    skip: 'Skip to the content',
    navigation: 'Site',
    language: 'Language',
    course: 'Course',
    viewer: 'Your log',
    classPage: 'Open hand-ins',
    footer:
      'No account, no API key, no tracking. A log that you open never leaves your device, unless you make a scenario from it and share that.',
    lesson: (number: number) => `Lesson ${number}`,
    home: {
      title: 'See what an AI agent really sends',
      start: 'Start lesson 1',
      open: 'Open your own log',
      youType: 'You type one sentence',
      agentSends: (requests: number) =>
        `The agent sends ${plural(requests, 'request')}, each with everything that came before`,
      picture: (prompt: number, total: number) =>
        `Your sentence is about ${count(prompt)} tokens. About ${count(total)} are sent.`,
      routes: {
        beginner: {
          title: 'New to agents?',
          text: 'Take the lessons in order. You need no code and no agent of your own, and a phone will do.',
          start: 'Start at the beginning',
          safety: 'Use an agent safely',
        },
        programmer: {
          title: 'A programmer?',
          text: 'Take lessons 1, 2 and 4, then write an agent in JavaScript or Python. It runs in the page, with no API key.',
          workshop: 'Go to the workshop',
          viewer: 'See what your agent costs',
        },
        teacher: {
          title: 'A teacher?',
          text: 'Every lesson has slides, a plan and a worksheet, and marks come back to you. You can also write your own.',
          guide: 'Teach this course',
          studio: 'Write a lesson',
        },
      },
    },
    viewerPage: {
      title: 'Your own log, in the same picture',
      description:
        'See how many requests your agent made, and how much of each was sent again. The log stays on your device.',
    },
  },
  /** Finding one's way: the course map, the links under a lesson, and the teacher's sheets. */
  course: {
    toMap: 'The course map',
    forTeachers: 'For teachers',
    sheets: { plan: '50-minute plan', worksheet: 'Worksheet', answers: 'Answer key' },
    toLesson: 'The lesson',
    scorm: 'SCORM package',
    scormFailed: 'The package could not be made. Check your connection, then reload the page.',
    print: 'Print',
    fillIn:
      'What you type is saved in this browser. A number is marked when you leave its field, and your first try is kept too.',
    handInSheet: 'Hand in',
    nameAndDate: ['Name', 'Class', 'Date'],
    reference: 'Reference',
    contents: 'On this page',
    search: 'Search',
    searchWhat: 'Every lesson and reference page.',
  },
  /** The pages around the studio, which are written at build time. */
  gallery: {
    studio: 'Studio',
    studioDescription: 'Write a scenario of your own, and hand it out as a link or a file.',
    title: 'Scenarios',
    description: 'Step through any of these, show it to a class, or change it in the studio.',
    size: (turns: number, requests: number, paths: number) =>
      `${plural(turns, 'turn')} · ${plural(requests, 'request')} · ${plural(paths, 'path')}`,
    groups: { lessons: 'Example lessons', scenarios: 'Other scenarios' },
    writeYourOwn: 'Write your own in the studio',
    edit: 'Change it or hand it out in the studio',
    all: 'All scenarios',
    viewerFile: 'Download this viewer as one HTML file.',
    viewerFileNote: 'It works from your disk with no network, samples included.',
  },
};
