import { at } from '#session/lookup.ts';
import { comparableText } from '#session/tokens.ts';
import type { Part } from '#session/types.ts';
import type { Ties } from '../../reader.ts';
import type { Conversation } from './conversation.ts';
import type { Entry } from './entry.ts';

export interface UniqueConversation {
  readonly conversation: Conversation;
  /** How many of its first entries another conversation counts. */
  readonly inherited: number;
}

/** A beginning that conversations can share. It belongs to the longest of them. */
interface Prefix {
  readonly owner: Conversation;
  readonly file: number;
  readonly entry: Entry | undefined;
  readonly next: Map<string, Prefix>;
}

/** A later request often leaves out the thinking that a response had. */
const textOf = (parts: readonly Part[]): string => comparableText(parts.filter((part) => part.type !== 'thinking'));

const stepOf = ({ role, parts, results }: Entry): string =>
  `${role} ${textOf([...parts, ...results.flatMap((result) => result.parts)])}`;

/** The prefix that ends with the system prompt, then the one that ends with each entry. */
function pathOf(roots: Map<string, Prefix>, owner: Conversation, file: number): Prefix[] {
  let choices = roots;
  return [undefined, ...owner.entries].map((entry) => {
    const step = entry ? stepOf(entry) : textOf(owner.system);
    const prefix = choices.get(step) ?? { owner, file, entry, next: new Map() };
    choices.set(step, prefix);
    choices = prefix.next;
    return prefix;
  });
}

/** Whether this conversation is already counted as part of the longest one that contains it. */
function isCopy(conversation: Conversation, file: number, { owner, file: ownersFile }: Prefix): boolean {
  if (ownersFile !== file) return true;
  if (owner === conversation || !conversation.wasSent) return false;
  // The same request with the same answer, twice in one file, was paid for twice.
  const { entries, sentLength } = conversation;
  return entries.length === sentLength || entries.length <= owner.sentLength;
}

/** Conversations can repeat each other only if they begin alike. */
function tie({ system, entries: [first] }: Conversation, ties: Ties): void {
  const head = textOf(system);
  ties.offer(head);
  if (first) ties.share(`${head} ${stepOf(first)}`);
  else ties.seek(head);
}

/** Leaves out a conversation that another holds too, or holds and continues, as a later request body does. */
export function withoutCopies(files: readonly Conversation[][], ties?: Ties): UniqueConversation[] {
  const all = files.flatMap((conversations, file) => conversations.map((conversation) => ({ conversation, file })));
  if (ties) for (const { conversation } of all) tie(conversation, ties);
  const mayRepeat = all.length > 1 && (files.length > 1 || all.some(({ conversation }) => conversation.wasSent));
  if (!mayRepeat) return all.map(({ conversation }) => ({ conversation, inherited: 0 }));

  const roots = new Map<string, Prefix>();
  const kept = new Map<Conversation, number>();
  const longestFirst = all.toSorted((a, b) => b.conversation.entries.length - a.conversation.entries.length);
  for (const { conversation, file } of longestFirst) {
    const { entries, sentLength, wasSent } = conversation;
    const path = pathOf(roots, conversation, file);
    const end = at(path, entries.length);
    const isWhollyCopied = isCopy(conversation, file, end);
    // A request that was edited and sent again shares its earlier replies with the first.
    const lastShared = path.findLastIndex(
      ({ owner, entry }, length) =>
        wasSent && owner !== conversation && entry?.role === 'model' && length <= sentLength,
    );
    const inherited = isWhollyCopied ? entries.length : Math.max(0, lastShared);
    if (isWhollyCopied) for (const copy of conversation.paths) end.owner.paths.add(copy);
    else kept.set(conversation, inherited);
    // A later request body repeats a reply, but not the usage that was saved with it.
    for (const [index, { entry }] of path.slice(1, inherited + 1).entries()) {
      if (entry) entry.billing ??= at(entries, index).billing;
    }
  }
  return all.flatMap(({ conversation }) => {
    const inherited = kept.get(conversation);
    return inherited === undefined ? [] : [{ conversation, inherited }];
  });
}
