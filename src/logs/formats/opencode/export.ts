import { sum } from '#session/lookup.ts';
import { inputOf } from '#session/usage.ts';
import type { Entry } from '../common/entries.ts';
import type { Log } from '../common/families.ts';
import { isRow, list, row, string, time, type Row } from '../common/json.ts';
import { Losses } from '../common/losses.ts';
import { usageOf } from './tokens.ts';
import { Transcript } from './transcript.ts';
import { FirstVersion } from './version-1.ts';
import { addMessage } from './version-2.ts';

/** One exported session, of either version. */
export interface Export extends Log {
  readonly entries: readonly Entry[];
  /** How many of the entries are older than the session, and so were copied into it by a fork. */
  readonly copied: number;
  readonly lastMs: number;
  /** What the session's own total has beyond its messages. */
  readonly unloggedInput: number;
}

/** The total includes the request for a title, which has no message. Any request of the agent's is larger than that. */
function unloggedInput(tokens: unknown, entries: readonly Entry[]): number {
  const inputs = entries.flatMap((entry) => ('exchange' in entry && inputOf(entry.exchange.usage)) || []);
  const excess = (inputOf(usageOf(tokens, {}, new Losses())) ?? 0) - sum(inputs, (input) => input);
  return excess >= (inputs[0] ?? Infinity) ? excess : 0;
}

export function exportOf(document: Row, path: string): Export {
  const info = row(document.info);
  const startMs = time(row(info.time).created);
  const losses = new Losses();
  const transcript = new Transcript(losses);
  const first = new FirstVersion(transcript, string(info.version));
  let copied = 0;
  for (const message of list(document.messages).map(row)) {
    const isFirst = isRow(message.info);
    if (!transcript.begin(isFirst ? row(message.info) : message)) continue;
    if (isFirst) first.add(row(message.info), list(message.parts).map(row));
    else addMessage(transcript, message);
    if (startMs && (transcript.timeMs ?? Infinity) < startMs) copied = transcript.entries.length;
  }
  const { entries, provider, timeMs } = transcript;
  const parentId = string(info.parentID);
  return {
    id: string(info.id),
    isSubagent: parentId !== undefined,
    parentId: parentId ?? string(row(info.fork).sessionID),
    startMs,
    losses,
    paths: [path],
    title: string(info.title),
    project: string(info.directory ?? row(info.location).directory),
    provider,
    permission: {},
    entries,
    copied,
    lastMs: timeMs ?? 0,
    unloggedInput: unloggedInput(info.tokens, entries),
  };
}
