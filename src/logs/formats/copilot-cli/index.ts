import type { MessageId } from '#session/types.ts';
import type { LogReader, RowSink } from '../../reader.ts';
import { Copies, feedEntries, type Entry } from '../common/entries.ts';
import { assemble, bestCopies, byStart, type Assembly } from '../common/families.ts';
import { isRow, row, string } from '../common/json.ts';
import { CopilotLog } from './log.ts';
import { withShares } from './shares.ts';

const EVENT_TYPE =
  /^(?:session\.(?:start|resume|shutdown|usage_record)|(?:user|system|assistant)\.message|assistant\.turn_(?:start|end)|tool\.execution_(?:start|complete))$/;
/** These repeat the whole history around each compaction. */
const SKIPPED = ['{"type":"model.', '{"type":"hook.'];

/** A file can be several logs joined end to end. */
function open(path: string, logs: CopilotLog[]): RowSink {
  const inFile: CopilotLog[] = [];
  let log: CopilotLog | undefined;
  return {
    skipPrefixes: SKIPPED,
    row(value) {
      if (!isRow(value)) return log?.losses.count('rows-malformed');
      const isHeader = value.type === 'session.start' && value.agentId === undefined;
      if (isHeader && log?.id !== undefined && log.id === row(value.data).sessionId) return;
      if (isHeader || !log) inFile.push((log = new CopilotLog(path, isHeader ? value : undefined)));
      log.row(value);
    },
    close(notices) {
      // Stray lines before a header are no log of their own.
      for (const each of inFile.length > 1 ? inFile.filter(({ id, links }) => id ?? links.length) : inFile) {
        each.losses.add(notices);
        logs.push(each);
      }
    },
  };
}

function feed(log: CopilotLog, copies: Copies, assembly: Assembly): void {
  const { builder, spawns } = assembly;
  const messages = new Map<Entry, MessageId>();
  for (const agent of log.agents) {
    const { entries, callId } = agent;
    const inherited = copies.claim(entries);
    const isMain = agent === log.main;
    if (!isMain && inherited === entries.length) continue;
    const thread = isMain
      ? builder.main
      : builder.thread({ role: 'subagent', startedBy: spawns.claim([callId], undefined) });
    const own = new Set(entries.slice(inherited));
    for (const [entry, id] of feedEntries(entries, inherited, thread, assembly))
      if (own.has(entry)) messages.set(entry, id);
  }
  assembly.amend = (recording) => withShares(recording, log.totals.runs, messages);
}

export const copilotCli: LogReader = {
  recognises(value) {
    const { type, data, timestamp } = row(value);
    return isRow(data) && timestamp !== undefined && EVENT_TYPE.test(string(type) ?? '');
  },
  start() {
    const all: CopilotLog[] = [];
    return {
      open: (path) => open(path, all),
      finish(joining) {
        const logs = bestCopies(all.splice(0), (a, b) => b.lines - a.lines).sort(byStart);
        const copies = new Copies(joining?.ties);
        return assemble('copilot-cli', logs, joining, ({ main }, assembly) => main && feed(main, copies, assembly));
      },
    };
  },
};
