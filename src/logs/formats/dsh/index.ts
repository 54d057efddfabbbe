import { sum } from '#session/lookup.ts';
import type { Recording } from '#session/types.ts';
import type { Joining, LogReader, RowSink } from '../../reader.ts';
import { assemble, bestCopies, byStart } from '../common/families.ts';
import { isRow, row, string, type Row } from '../common/json.ts';
import type { Entry } from './entries.ts';
import { feed } from './feed.ts';
import { DshLog, PACKED_TYPES } from './log.ts';

const PACKED_PREFIXES = PACKED_TYPES.map((type) => `{"type":"${String(type)}"`);
const NO_PREFIXES: readonly string[] = [];
const EVENT_TYPE = /^(?:turn|step|user|assistant|tool|request|permission|sandbox|approval|session)\//;

const isHeader = (event: Row): boolean =>
  event.type === 'session' && typeof event.version === 'number' && 'createdAt' in event;

function open(path: string, logs: DshLog[]): RowSink {
  let log: DshLog | undefined;
  const inFile: DshLog[] = [];
  const begin = (header?: Row): DshLog => {
    log?.steps.close();
    inFile.push((log = new DshLog(path, header)));
    return log;
  };
  return {
    // Packed rows are half of an old log, and matter only until the first token of each reply.
    get skipPrefixes() {
      return log?.steps.isFlowing ? PACKED_PREFIXES : NO_PREFIXES;
    },
    row(value) {
      if (!isRow(value)) log?.losses.count('rows-malformed');
      else if (value.type === 'session') begin(value);
      else (log ?? begin()).row(value);
    },
    close(notices) {
      log?.steps.close();
      for (const each of inFile) {
        each.losses.add(notices);
        logs.push(each);
      }
    },
  };
}

/** The part of a log that an upgrade leaves unchanged. */
const extent = ({ entries }: DshLog): number =>
  sum(entries, ({ type }) => Number(type !== 'system' && type !== 'child'));

/** A copied row keeps its time, although an upgrade renumbers it. A request's end can be lost, so its start counts. */
const keyOf = (entry: Entry): string =>
  entry.type === 'reply' || entry.type === 'attempt'
    ? `request ${entry.exchange.startMs ?? entry.timeMs}`
    : `${entry.type} ${entry.timeMs}`;

const copiedIn = (log: DshLog): Entry[] => (log.isSeedUnknown ? log.entries : log.entries.slice(0, log.seedEntries));

function join(all: DshLog[], joining?: Joining): Recording[] {
  const extents = new Map(all.map((log) => [log, extent(log)]));
  const longerFirst = (a: DshLog, b: DshLog) => (extents.get(b) ?? 0) - (extents.get(a) ?? 0) || b.version - a.version;
  const logs = bestCopies(all, longerFirst).sort(byStart);
  const hasCopies = logs.some((log) => log.isSeedUnknown || (!log.isSubagent && log.seedEntries > 0));
  const counted = new Set<string>();
  const ties = joining?.ties;

  /** How many of a log's first entries some earlier session has counted. */
  function claim(log: DshLog): number {
    const isWhole = log.isSubagent && !log.isSeedUnknown;
    const found = isWhole || !hasCopies ? 0 : copiedIn(log).findLastIndex((entry) => counted.has(keyOf(entry))) + 1;
    if (hasCopies) for (const entry of log.entries) counted.add(keyOf(entry));
    if (ties) for (const entry of log.entries) ties.offer(keyOf(entry));
    if (ties && !isWhole) for (const entry of copiedIn(log).slice(found)) ties.seek(keyOf(entry));
    return log.isSubagent ? Math.max(found, log.seedEntries) : found;
  }

  return assemble('dsh', logs, joining, ({ main, subagents }, assembly) => {
    const { builder, spawns } = assembly;
    if (main) {
      const inherited = claim(main);
      const countsCopy = main.entries.slice(inherited, main.seedEntries).some(({ type }) => type === 'reply');
      if (countsCopy) builder.notices.push({ code: 'fork-alone' });
      feed(main, inherited, builder.main, assembly);
    }
    for (const log of subagents) {
      const startedBy = spawns.claim([log.id], log.label, log.startMs);
      feed(log, claim(log), builder.thread({ role: 'subagent', startedBy }), assembly);
    }
  });
}

export const dsh: LogReader = {
  recognises(value) {
    const event = row(value);
    return (
      isHeader(event) ||
      (typeof event.seq === 'number' && isRow(event.data) && EVENT_TYPE.test(string(event.type) ?? ''))
    );
  },
  start() {
    const logs: DshLog[] = [];
    return { open: (path) => open(path, logs), finish: (joining) => join(logs.splice(0), joining) };
  },
};
