import type { LogReader, RowSink } from '../../reader.ts';
import { isRow, row, string, type Row } from '../common/json.ts';
import { mergeCopies, sessionsOf } from '../common/lines/sessions.ts';
import type { LineLog } from '../common/lines/types.ts';
import { SessionFile } from './file.ts';

const isHeader = (entry: Row): boolean =>
  entry.type === 'session' && typeof entry.timestamp === 'string' && 'id' in entry && 'cwd' in entry;

/** Only pi gives a message a time of its own, in milliseconds, inside an entry with a date. */
const isMessage = ({ type, timestamp, message }: Row): boolean =>
  type === 'message' &&
  typeof timestamp === 'string' &&
  typeof row(message).timestamp === 'number' &&
  string(row(message).role) !== undefined;

function open(path: string, logs: LineLog[]): RowSink {
  const files: SessionFile[] = [];
  let file: SessionFile | undefined;
  const begin = (header?: Row): SessionFile => {
    files.push((file = new SessionFile(path, header)));
    return file;
  };
  return {
    row(value) {
      if (!isRow(value)) file?.log.losses.count('rows-malformed');
      else if (value.type === 'session') begin(value);
      else (file ?? begin()).entry(value);
    },
    close(notices) {
      for (const each of files) {
        each.log.losses.add(notices);
        for (const log of each.logs) logs.push(log);
      }
    },
  };
}

export const pi: LogReader = {
  recognises: (value) => isMessage(row(value)) || isHeader(row(value)),
  start() {
    const logs: LineLog[] = [];
    return {
      open: (path) => open(path, logs),
      finish: (joining) => sessionsOf('pi', mergeCopies(logs.splice(0)), joining),
    };
  },
};
