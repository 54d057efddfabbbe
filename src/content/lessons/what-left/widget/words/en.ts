import { count, plural } from '#i18n/format.ts';

export default {
  task: 'Follow the key',
  start: (key: string) =>
    `The invented key ${key} is in your folder. You have asked why the class trip’s reminders won’t send, and so far the key has gone nowhere.`,
  mayRead: (file: string) => `The model asks to read ${file}. May it?`,
  asks: {
    delete: 'Now try to make the key safe.',
    summary: 'Replace the history with a summary. Does the summary mention the key?',
    session: 'One more job: a thank-you note. Where do you ask for it?',
    card: 'Your teacher asks to see how the session went.',
    end: 'Try other choices. If the fault is to be found, how few requests can carry the key?',
  },
  moves: {
    allow: 'Allow',
    deny: 'Deny',
    delete: 'Delete it, and say “forget it”',
    keep: 'It keeps the key',
    omit: 'It leaves it out',
    stay: 'In this session',
    leave: 'In a new session',
    card: 'Make a numbers-only card',
  },
  refusedOne: 'The file stayed on your device. The model has been told of your refusal, and tries another.',
  refusedAll: 'The key stayed on your device, but the model could only guess at the fault.',
  neverRead: 'Still no request has carried the key: it was never read, so there is nothing to resend or summarise.',
  read: (request: number) =>
    `The model found the fault, a wrong port. But the file also held the key, and all of it left your device in request ${count(request)}.`,
  after: {
    delete: (added: number) =>
      `The key is gone from your files and the agent says “done”, yet ${plural(added, 'more request')} carried it, even one about wording a reminder.`,
    keep: (added: number) =>
      `The key moved into the summary and travelled on: ${plural(added, 'more request')} carried it, starting with the one that asked for the summary.`,
    omit: (_added: number, all: number) =>
      `The stripe ends after ${plural(all, 'request')}. The last was the request for the summary, which had to carry the whole history.`,
    stay: (added: number, all: number) =>
      added
        ? `The same session means the same summary: ${plural(added, 'more request')} carried the key, and the next would too.`
        : `No more requests carried the key, but ${count(all)} already have, and the log still holds it.`,
    leave: (_added: number, all: number) =>
      `The new session starts without the key. But ${plural(all, 'request')} already carried it, and the old session’s log still holds it.`,
  },
  notOnCard: (conversation: number, all: number) =>
    `The card counts the first conversation: ${count(conversation)} of the ${count(all)} requests, without the summary’s or a new session’s. It holds none of the log’s text, so no key. Share this, never the log.`,
  onCard: 'The key is on this card. Do not share it.',
  columns: { prompt: 'You typed', request: 'Request', sent: 'What left your device' },
  rows: {
    main: (number: number) => count(number),
    summary: 'Summary',
    fresh: (number: number) => `New ${count(number)}`,
  },
  key: 'key',
  noKey: 'No key',
  estimated: 'Sizes are estimated.',
  places: {
    carried: 'Requests that carried the key',
    files: 'In your files?',
    latest: 'In the latest request?',
    log: 'In the session log?',
  },
  outOf: (carried: number, all: number) => `${count(carried)} of ${count(all)}`,
  yes: 'Yes',
  no: 'No',
  verbatim: 'Yes, word for word',
  reach: {
    task: 'Let the agent find the fault, without sending the key',
    guards: {
      read: 'Deny the read tool',
      bash: 'Deny the shell',
      env: 'Move the key out of .env',
      log: 'Remove the key from send.log',
    },
    calls: 'What the model asked for, and was sent',
    denied: 'denied',
    keyStayed: 'The key stayed on your device',
    faultFound: 'The model saw the wrong port',
    yes: '✓ Yes',
    no: '✕ No',
    start: 'With no protection, both files are sent, and the key with them. Tick a box, and the task runs again.',
    byRead: 'The read tool is still allowed, so the model never needed the shell.',
    byShell: 'The rule stopped one tool. The model searched the files with the shell, and the key was in the result.',
    byCopy: 'One file is clean, but the other holds a copy of the key.',
    blind: 'The key is safe, but the agent can see nothing, so it cannot help you.',
    solved: 'Well done. The model found the fault, and no file in its folder held a key to send.',
    note: 'The model’s replies are scripted. The tools really ran, and each request was searched for the key.',
  },
};
