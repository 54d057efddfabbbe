import type { LogReader, RowSink } from '../../reader.ts';
import { bestCopies } from '../common/families.ts';
import { isRow, row, string } from '../common/json.ts';
import { sessionsOf } from '../common/lines/sessions.ts';
import { CopilotLog } from './log.ts';

const EVENT_TYPE =
  /^(?:session\.(?:start|resume|shutdown|usage_record)|(?:user|system|assistant)\.message|assistant\.turn_(?:start|end)|tool\.execution_(?:start|complete))$/;
/** These repeat a tool's result, or the whole history around a compaction. */
const SKIPPED = ['{"type":"hook.', '{"type":"model.'];

/** A file can be several logs joined end to end. */
function open(path: string, logs: CopilotLog[]): RowSink {
  const inFile: CopilotLog[] = [];
  let log: CopilotLog | undefined;
  return {
    skipPrefixes: SKIPPED,
    row(event) {
      if (!isRow(event)) return log?.losses.count('rows-malformed');
      if (event.type === 'session.start' && event.agentId === undefined) {
        const id = string(row(event.data).sessionId);
        if (id !== undefined && id === log?.id) return;
        inFile.push((log = new CopilotLog(path, id)));
      } else if (!log) {
        // Stray lines before a header are no log of their own.
        if (!EVENT_TYPE.test(string(event.type) ?? '')) return;
        // Its subagents need a name to know it by.
        inFile.push((log = new CopilotLog(path, string(event.id))));
        log.losses.add([{ code: 'header-missing' }]);
      }
      log.row(event);
    },
    close(notices) {
      for (const each of inFile) {
        each.losses.add(notices);
        logs.push(each);
      }
    },
  };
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
        const files = bestCopies(all.splice(0), (a, b) => b.events - a.events);
        return sessionsOf(
          'copilot-cli',
          files.flatMap((log) => [log, ...log.subagents]),
          joining,
        );
      },
    };
  },
};
