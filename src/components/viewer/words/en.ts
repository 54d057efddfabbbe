import { count, plural } from '../../../i18n/format.ts';

export default {
  /** Choosing a log: the warning, the drop zone, the samples and the list of sessions. */
  viewer: {
    load: 'Open a log',
    privacyTitle: 'A log holds everything that you typed and every file that the agent read.',
    privacy:
      'Check it yourself, never send it to anyone, and share only the figures. This page reads it on your device, and shows none of its text until you ask.',
    drop: 'Drop a log, a ZIP or a whole folder here',
    formats: 'dsh, Claude Code, Codex, or a JSON array of messages',
    chooseFiles: 'Choose files',
    chooseFolder: 'Choose a folder',
    paste: 'Paste text',
    pasteLabel: 'The text of a log, or a JSON array of messages',
    readPasted: 'Read it',
    where: 'Where is my log?',
    unix: 'macOS and Linux',
    hiddenFolders:
      'These folders are hidden. In the file picker, press ⌘⇧G on macOS or Ctrl+L on Linux and type the path; on Windows, paste it into the address bar.',
    dshExport: 'In dsh you can also type /export, and open the ZIP that it saves.',
    samplesTitle: 'No log? Try a sample',
    samples: {
      repair: 'The small repair',
      long: 'A long session',
      loop: 'Going in circles',
      'cache-miss': 'A cache miss',
      compaction: 'A compaction',
      subagent: 'A subagent',
      'personal-data': 'Invented personal data',
    } as Record<string, string>,
    sampleNote: 'A scripted sample: its token counts were estimated when it was made.',
    sampleFailed: 'The sample could not be loaded. Check your connection, then reload the page.',
    reading: 'Reading…',
    cancel: 'Cancel',
    failed: 'No session could be read.',
    sessions: (sessions: number) => `${plural(sessions, 'session')}: choose one`,
    session: (number: number) => `Session ${count(number)}`,
    columns: { session: 'Session', format: 'Tool', start: 'Started' },
    showTitles: 'Show titles',
    hideText: 'Hide all log text',
    showMore: 'Show more',
    hasNotice: 'Part of this session could not be read',
    allSessions: 'All sessions',
    close: 'Close this log',
    opened: (format: string) => `Your ${format} log`,
  },
  /** The files of a drop that gave no session. */
  passedOver: {
    skipped: (files: number) =>
      `${plural(files, 'file')} in no log format that this page reads ${files === 1 ? 'was' : 'were'} passed over.`,
    unread: (files: number) => `${plural(files, 'file')} could not be read.`,
    more: (files: number) => `and ${count(files)} more`,
  },
};
