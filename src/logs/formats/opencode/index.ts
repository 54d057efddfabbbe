import type { ThreadBuilder } from '#session/thread-builder.ts';
import type { LogReader, RowSink } from '../../reader.ts';
import { Copies, feedEntries } from '../common/entries.ts';
import { assemble, bestCopies, byStart, type Assembly, type Family } from '../common/families.ts';
import { row, string } from '../common/json.ts';
import { exportOf, type Export } from './export.ts';

function isExport(value: unknown): boolean {
  const { info, messages } = row(value);
  return Array.isArray(messages) && string(row(info).id)?.startsWith('ses_') === true;
}

/** A file can be several exports joined end to end. */
function open(path: string, exports: Export[]): RowSink {
  const inFile: Export[] = [];
  return {
    row(value) {
      if (isExport(value)) inFile.push(exportOf(row(value), path));
      else inFile.at(-1)?.losses.count('rows-malformed');
    },
    close(notices) {
      for (const each of inFile) {
        each.losses.add(notices);
        exports.push(each);
      }
    },
  };
}

function feed({ main, subagents }: Family<Export>, copies: Copies, assembly: Assembly): void {
  const { builder, spawns } = assembly;
  function feedOne({ entries, copied, unloggedInput }: Export, thread: ThreadBuilder): void {
    const inherited = copies.claim(entries, copied);
    const countsCopy = entries.slice(inherited, copied).some(({ type }) => type === 'reply');
    if (countsCopy) builder.notices.push({ code: 'fork-alone' });
    if (unloggedInput) builder.notices.push({ code: 'total-higher', tokens: unloggedInput });
    feedEntries(entries, inherited, thread, assembly);
  }
  if (main) feedOne(main, builder.main);
  for (const log of subagents) {
    const startedBy = spawns.claim([log.id], log.title?.replace(/ \(@\S+ subagent\)$/, ''), log.startMs);
    feedOne(log, builder.thread({ role: 'subagent', startedBy }));
  }
}

/** An undo deletes messages, so of two exports of a session the later can be the shorter. */
const laterFirst = (a: Export, b: Export): number => b.lastMs - a.lastMs || b.entries.length - a.entries.length;

export const opencode: LogReader = {
  recognises: isExport,
  start() {
    const all: Export[] = [];
    return {
      open: (path) => open(path, all),
      finish(joining) {
        const exports = bestCopies(all.splice(0), laterFirst).sort(byStart);
        const copies = new Copies(joining?.ties);
        return assemble('opencode', exports, joining, (family, assembly) => feed(family, copies, assembly));
      },
    };
  },
};
