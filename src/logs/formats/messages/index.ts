import { partText } from '../../../session/tokens.ts';
import type { Part } from '../../../session/types.ts';
import type { LogReader, RowSink } from '../../reader.ts';
import { row } from '../common/json.ts';
import { Losses } from '../common/losses.ts';
import { arrayIn, conversationOf, isEntry, type Conversation, type Entry } from './conversation.ts';
import { recordingOf } from './play.ts';

const isConversation = (value: unknown): boolean => arrayIn(value).some((entry) => isEntry(row(entry)));
/** A file can also hold one message on each line. */
const isMessage = (value: unknown): boolean => 'role' in row(value) && isEntry(row(value));

function open(files: Conversation[][]): RowSink {
  const conversations: Conversation[] = [];
  const loose: unknown[] = [];
  const losses = new Losses();
  return {
    row(value) {
      if (isConversation(value)) conversations.push(conversationOf(value));
      else if (isEntry(row(value))) loose.push(value);
      else losses.count('rows-malformed');
    },
    close(notices) {
      if (loose.length) conversations.push(conversationOf(loose.splice(0)));
      // A lost line was a conversation of its own, so no one of the others owns the notice.
      losses.add(notices);
      const lost = losses.notices;
      for (const conversation of conversations) conversation.losses.add(lost);
      files.push(conversations);
    },
  };
}

interface Prefix {
  readonly file: number;
  /** Its last entry, in the longest conversation that has it. */
  readonly entry?: Entry;
  readonly next: Map<string, Prefix>;
}

const textOf = (parts: readonly Part[]): string =>
  parts.map((part) => (part.type === 'image' ? (part.data ?? part.url) : partText(part))).join('\n');

/** Leaves out a conversation that another file holds too, or holds and continues, as a later request body does. */
function withoutCopies(files: readonly Conversation[][]): Conversation[] {
  const all = files.flatMap((conversations, file) => conversations.map((conversation) => ({ conversation, file })));
  const root: Prefix = { file: -1, next: new Map() };
  const copies = new Set<Conversation>();
  const longestFirst = all.toSorted((a, b) => b.conversation.entries.length - a.conversation.entries.length);
  for (const { conversation, file } of files.length > 1 ? longestFirst : []) {
    const { system, entries } = conversation;
    const steps = entries.map(
      ({ role, parts, results }) => `${role} ${textOf([...parts, ...results.flatMap((result) => result.parts)])}`,
    );
    let prefix = root;
    const path = [textOf(system), ...steps].map((step, index) => {
      const next = prefix.next.get(step) ?? { file, entry: entries[index - 1], next: new Map() };
      prefix.next.set(step, next);
      return (prefix = next);
    });
    if (prefix.file === file) continue;
    copies.add(conversation);
    // A later request body repeats a reply, but not the usage that was saved with it.
    for (const [index, { entry }] of path.entries()) if (entry) entry.exchange ??= entries[index - 1]?.exchange;
  }
  return all.map(({ conversation }) => conversation).filter((conversation) => !copies.has(conversation));
}

export const messages: LogReader = {
  format: 'messages',
  recognises: (value) => isConversation(value) || isMessage(value),
  start() {
    const files: Conversation[][] = [];
    return {
      open: () => open(files),
      finish: () =>
        withoutCopies(files.splice(0))
          .map(recordingOf)
          .filter(({ session }) => session.turns.length > 0 || session.threads[0].pending),
    };
  },
};
