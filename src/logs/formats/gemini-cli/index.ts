import { groupBy } from '#session/lookup.ts';
import { UUID } from '#session/patterns.ts';
import type { Recording } from '#session/types.ts';
import type { Joining, LogReader, RowSink } from '../../reader.ts';
import { bestCopies } from '../common/families.ts';
import { interleave } from '../common/interleave.ts';
import { isRow, row, string, type Row } from '../common/json.ts';
import { sessionsOf } from '../common/lines/sessions.ts';
import { Chat, type Change } from './chat.ts';
import { isClientText } from './messages.ts';
import { linesOf } from './replay.ts';

const PARENT_FOLDER = new RegExp(`(?:^|/)(${UUID.source})/[^/]+$`, 'i');

const isHeader = (record: Row): boolean => 'projectHash' in record && 'sessionId' in record && 'startTime' in record;

const isRecord = (record: Row): boolean =>
  typeof record.id === 'string'
    ? typeof record.timestamp === 'string' &&
      (record.type === 'gemini' || (record.type === 'user' && 'content' in record && !('sessionId' in record)))
    : '$rewindTo' in record || 'lastUpdated' in row(record.$set);

function open(path: string, chats: Chat[]): RowSink {
  const inFile = new Map<string | undefined, Chat>();
  let chat: Chat | undefined;
  /** A resume can repeat the header. */
  function chatOf(id: string | undefined): Chat {
    inFile.set(id, (chat = inFile.get(id) ?? new Chat(path, id)));
    return chat;
  }
  return {
    skipPrefixes: ['{"$set":{"lastUpdated"'],
    row(value) {
      if (!isRow(value)) chat?.losses.count('rows-malformed');
      else if ('projectHash' in value) chatOf(string(value.sessionId)).header(value);
      else (chat ?? chatOf(undefined)).record(value);
    },
    close(notices) {
      for (const each of inFile.values()) {
        each.losses.add(each.id === undefined ? [...notices, { code: 'header-missing' }] : notices);
        chats.push(each);
      }
    },
  };
}

/** The opening context has the same id in every session, so it shows nothing. */
const ownId = (change: Change): string | undefined =>
  change.type === 'message' && (change.message.isRequest || !isClientText(change.message))
    ? change.message.id
    : undefined;

/** Two files of one session are copies, as when a resume converts the old layout, or the later starts afresh. */
function merge(kept: Chat, other: Chat): void {
  const ids = new Set(kept.changes.map(ownId).filter(Boolean));
  const theirs = other.changes.map(ownId).filter(Boolean);
  kept.title = other.title ?? kept.title;
  kept.project ??= other.project;
  if (theirs.some((id) => ids.has(id))) {
    const [longer, shorter] = other.changes.length > kept.changes.length ? [other, kept] : [kept, other];
    kept.changes = interleave(longer.changes, shorter.changes.filter(ownId), ownId);
  } else if (theirs.length) kept.changes = kept.changes.concat({ type: 'snapshot', messages: [] }, other.changes);
}

/** A subagent's header does not name its parent. The parent's call names the subagent, and so may its folder. */
function join(found: readonly Chat[], joining?: Joining): Recording[] {
  const chats = bestCopies(
    found,
    (a, b) => (a.startMs ?? 0) - (b.startMs ?? 0) || b.changes.length - a.changes.length,
    merge,
  );
  const parents = new Map<string | undefined, string | undefined>();
  for (const chat of chats.toReversed()) {
    chat.lines = linesOf(chat.changes.splice(0), chat.losses);
    chat.links = chat.lines.flatMap(({ bodies: [body] }) => (body?.type === 'result' && body.agents) || []);
    for (const agentId of chat.links) parents.set(agentId, chat.id);
  }
  for (const agent of chats.filter(({ isSubagent }) => isSubagent)) {
    agent.parentId = parents.get(agent.id) ?? agent.paths.map((path) => PARENT_FOLDER.exec(path)?.[1]).find(Boolean);
    agent.callNames = [agent.id];
  }
  const byFormat = groupBy(chats, ({ isQwenCode }) => (isQwenCode ? 'qwen-code' : 'gemini-cli'));
  return [...byFormat].flatMap(([format, some]) => sessionsOf(format, some, joining));
}

export const geminiCli: LogReader = {
  recognises: (value) => isRecord(row(value)) || isHeader(row(value)),
  start() {
    const chats: Chat[] = [];
    return { open: (path) => open(path, chats), finish: (joining) => join(chats.splice(0), joining) };
  },
};
