import type { Recording } from '#session/types.ts';
import type { Joining, LogReader, RowSink } from '../../reader.ts';
import { bestCopies, byStart } from '../common/families.ts';
import { isRow, list, row, string, type Row } from '../common/json.ts';
import { sessionsOf } from '../common/lines/sessions.ts';
import { Export } from './export.ts';
import { FirstVersion } from './version-1.ts';
import { addMessage } from './version-2.ts';

function isExport(value: unknown): boolean {
  const { info, messages } = row(value);
  return Array.isArray(messages) && string(row(info).id)?.startsWith('ses_') === true;
}

function exportOf(document: Row, path: string): Export {
  const info = row(document.info);
  const log = new Export(path, info);
  const first = new FirstVersion(log, string(info.version));
  for (const message of list(document.messages).map(row)) {
    if (!isRow(message.info)) {
      if (log.begin(message)) addMessage(log, message);
    } else if (log.begin(message.info)) first.add(message.info, list(message.parts).map(row));
  }
  log.checkTotal(info.tokens);
  return log;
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

/** An undo deletes messages, so of two exports of a session the later can be the shorter. */
const laterFirst = (a: Export, b: Export): number =>
  (b.lastMs ?? 0) - (a.lastMs ?? 0) || b.lines.length - a.lines.length;

function join(found: readonly Export[], joining?: Joining): Recording[] {
  const exports = bestCopies(found, laterFirst).sort(byStart);
  const byId = new Map(exports.map((each) => [each.id, each]));
  for (const each of exports) if (each.isSubagent) byId.get(each.parentId)?.adopt(each);
  return sessionsOf('opencode', exports, joining);
}

export const opencode: LogReader = {
  recognises: isExport,
  start() {
    const all: Export[] = [];
    return {
      open: (path) => open(path, all),
      finish: (joining) => join(all.splice(0), joining),
    };
  },
};
