import { count } from '#i18n/format.ts';
import { LIMITS, ROOM_FOR_FILES } from '#scenario/limits.ts';

export default {
  studio: {
    mode: 'How to make it',
    modes: { write: 'Write', form: 'Form', record: 'Record' },
    start: 'New or open',
    handOut: 'Hand out',
    unit: 'Make a unit',
    guide: 'Guide',
    lookUp: 'Scenario reference',
    editor: 'The scenario, in YAML',
    editorKeys: 'Tab indents. To leave the editor, press Esc, then Tab.',
    completions: 'Suggestions',
    preview: 'Preview',
    status: {
      checking: 'Checking…',
      good: 'Every path plays.',
      stale: 'There is a problem. The stage shows the last good run.',
      bad: 'There is a problem.',
    },
    saved: 'Saved on this device',
    unsaved:
      'This browser’s storage is full or blocked, so a draft is not saved. Download its YAML file from “Hand out” before you leave.',
    otherTab:
      'Another tab has changed this draft. Reload to see that version. A change made here is kept as a second draft.',
    missing: {
      draft:
        'That draft is not in this browser. A draft stays where it was written, so bring it here as a link or a file. This is the template; none of your drafts has changed.',
      example: 'There is no built-in scenario of that name. This is the template; none of your drafts has changed.',
    },
    noPreview: 'The stage appears here once the scenario plays.',
    starts: {
      lessons: 'Start from an example lesson',
      fresh: 'Start from a scenario',
      template: 'A short template',
      fromLog: 'From a real session',
      makeScenario: 'Make a scenario from a log',
      existing: 'Open a file or a link',
      drafts: 'Your drafts',
      draftsNote: 'Starting another scenario never replaces a draft.',
      gallery: 'All scenarios',
      untitled: 'Untitled',
      remove: (title: string) => `Delete “${title}”`,
      confirmRemove: (title: string) => `Delete the draft “${title}”? It cannot be brought back.`,
    },
    ways: {
      notYet: 'A link, an HTML file or a package can be made once every path plays.',
      unsavedPart: 'A part in the form has not been saved, so it is not in what you hand out.',
      link: 'A link',
      linkNote: 'The whole scenario is in the link, and nothing is uploaded. After a change, hand out a new one.',
      opensIn: 'Opens',
      playPage: 'By itself, with class mode',
      embed: 'Inside another page (iframe code)',
      inLesson: (number: number, title: string) => `In lesson ${number}: ${title}`,
      files: 'A file',
      html: 'Download the HTML file',
      htmlFailed: 'The player could not be fetched. Check your connection, then press again.',
      scorm: 'SCORM package',
      scormNote: 'For Moodle or a similar platform, which gets the marks.',
      scormLarge: 'The package is over 2 MB. If your platform refuses it, use smaller files or fewer approvals.',
      htmlNote: 'Plays from a disk, with no network. Not on an iPad or iPhone.',
      yaml: 'Download the YAML file',
      yamlNote: 'The text itself, to keep or to give to another teacher.',
      marking: { text: 'Students press “Hand in” at the end, and send you a file.', label: 'How to mark it' },
    },
  },
  /** Making a scenario by playing the model. */
  recorder: {
    intro: 'No YAML is needed. Set the task here, then play the model. Your replies become the script.',
    title: 'Title',
    prompt: 'What the person types',
    fileName: (number: number) => `Name of file ${number}`,
    fileText: (number: number) => `Text of file ${number}`,
    addFile: 'Add a file',
    removeFile: (number: number) => `Remove file ${number}`,
    chooseFiles: 'Choose files',
    dropFiles: 'or drop text files here',
    refused: {
      binary: (name: string) =>
        `${name} was not added: it is not a text file. Save a sheet as CSV, or a document as plain text.`,
      encoding: (name: string) =>
        `${name} was not added: its text is not in UTF-8. Save it again as UTF-8 (in Excel, “CSV UTF-8”).`,
      size: (name: string) =>
        `${name} was not added: it is too large. All the files together can have about ${count(ROOM_FOR_FILES)} characters.`,
      lines: (name: string) => `${name} was not added: it is too large, with more than ${count(LIMITS.lines)} lines.`,
      count: (name: string) => `${name} was not added: a scenario has at most ${count(LIMITS.files)} files.`,
      log: (name: string) =>
        `${name} was not added: it is a session log, which is private. Under “New or open”, choose “Make a scenario from a log”.`,
      unreadable: (name: string) => `${name} was not added: the browser could not read it. Choose it again.`,
    },
    moreRefused: (files: number) => `Other files that were not added: ${count(files)}.`,
    addCall: 'Add another call to this reply',
    call: (number: number) => `Call ${number}`,
    removeCall: (number: number) => `Remove call ${number}`,
    followUp: 'What the person types next',
    followUpNote: 'Optional. It starts another turn.',
    sendFollowUp: 'Send message',
    unsentNote: 'Send or clear the person’s message first.',
    blank: 'Write something here.',
    badName: 'Give each file a name of its own, such as notes.md or data/prices.csv.',
    begin: 'Play the model',
    change: 'Change the task',
    finish: 'Keep this recording',
    finishNote: 'End with an answer, and the recording can be kept.',
    oldReplies: {
      question: 'The task has changed. Delete your replies?',
      detail: 'They were written for the task as it was. If you keep them, they are played again on the new one.',
      confirm: 'Delete the replies',
    },
    discard: {
      question: 'Discard this recording?',
      detail: 'The task, its files and your replies will be deleted.',
      confirm: 'Discard',
      cancel: 'Keep working',
    },
  },
  /** The scenario that the studio starts with. */
  template: `# You write the model's replies. Tools really run, unless you write their results.
# Change any text, and watch the stage.
version: 1
title: Update the club notice
goal: See how an agent changes a file.
lesson: # optional: what students read and answer
  - text: One sentence costs {{requests}} model requests. Watch why.
  - widget: stage
  - check: Who changed notice.md?
    options:
      - label: The model
        feedback: It only asked for the edit.
      - label: The harness
        correct: true
  - widget: map
switches:
  edit: [allow, ask] # what students may set
files: # the disk, at the start
  notice.md: |
    Chess club meets on Monday.
turns:
  - user: We now meet on Friday. Fix the notice.
    replies: # one for each request
      - calls:
          - read: notice.md
        caption: The model has to ask for the file.
      - calls:
          - edit:
              file_path: notice.md
              old_string: Monday
              new_string: Friday
        ifDenied: # if a student says no
          - say: You declined, so it still says Monday.
      # A reply with no calls ends the turn.
      - say: Done. The notice now says Friday.
`,
};
