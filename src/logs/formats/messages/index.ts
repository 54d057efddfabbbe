import type { LogReader, RowSink } from '../../reader.ts';
import { row } from '../common/json.ts';
import { Losses } from '../common/losses.ts';
import { arrayIn, conversationOf, isEntry, type Conversation } from './conversation.ts';
import { withoutCopies } from './copies.ts';
import { recordingOf } from './feed.ts';

const isConversation = (value: unknown): boolean => arrayIn(value).some((entry) => isEntry(row(entry)));
/** A file can also hold one message on each line. */
const isMessage = (value: unknown): boolean => 'role' in row(value) && isEntry(row(value));

function open(path: string, files: Conversation[][]): RowSink {
  const conversations: Conversation[] = [];
  const loose: unknown[] = [];
  const losses = new Losses();
  return {
    row(value) {
      if (isConversation(value)) conversations.push(conversationOf(value, [path]));
      else if (isEntry(row(value))) loose.push(value);
      else losses.count('rows-malformed');
    },
    close(notices) {
      if (loose.length) conversations.push(conversationOf(loose.splice(0), [path]));
      // A lost line could belong to any of the file's conversations, so each gets the notice.
      losses.add(notices);
      const lost = losses.notices;
      for (const conversation of conversations) conversation.losses.add(lost);
      files.push(conversations);
    },
  };
}

export const messages: LogReader = {
  isGeneric: true,
  recognises: (value) => isConversation(value) || isMessage(value),
  start() {
    const files: Conversation[][] = [];
    return {
      open: (path) => open(path, files),
      finish: (joining) =>
        withoutCopies(files.splice(0), joining?.ties)
          .map(recordingOf)
          .filter(({ session }) => session.turns.length > 0 || session.threads[0].pending),
    };
  },
};
