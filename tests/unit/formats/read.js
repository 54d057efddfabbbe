import { figuresOf } from '../../../src/analysis/figures.ts';
import { readers } from '../../../src/logs/formats/index.ts';
import { carriedBy } from '../../../src/session/spans.ts';
import { partText } from '../../../src/session/tokens.ts';

/** Feeds files to the readers as the loader does. A file is its rows, or `{ path, rows, notices }`. */
export function read(...files) {
  const collections = new Map();
  for (const file of files) {
    const { path = 'log', rows, notices = [] } = Array.isArray(file) ? { rows: file } : file;
    const reader = rows.map((row) => readers.find((each) => each.recognises(row))).find(Boolean);
    if (!reader) continue;
    if (!collections.has(reader)) collections.set(reader, reader.start());
    const sink = collections.get(reader).open(path);
    for (const row of rows) {
      const line = sink.skipPrefixes?.length ? JSON.stringify(row) : '';
      if (!sink.skipPrefixes?.some((prefix) => line.startsWith(prefix))) sink.row(row);
    }
    sink.close(notices);
  }
  return [...collections.values()].flatMap((collection) => collection.finish()).map(view);
}

export function readOne(...files) {
  const recordings = read(...files);
  if (recordings.length !== 1) throw new Error(`Wanted one session, got ${recordings.length}`);
  return recordings[0];
}

function view({ session, content }) {
  const text = (id) => content.parts[id].map(partText).join('+');
  return {
    ...session,
    content,
    text,
    main: session.threads[0],
    figures: figuresOf(session),
    ends: session.turns.map((turn) => turn.end),
    outcomes: session.calls.map(({ outcome, approval }) => (approval ? `${outcome} ${approval}` : outcome)),
    inputs: (thread = 0) => session.threads[thread].requests.map((request) => request.inputTokens),
    /** One request's blocks, as "kind text". */
    sent: (request, thread = 0) =>
      carriedBy(session.threads[thread], request).map(({ message }) =>
        `${session.messages[message].kind} ${text(message)}`.trim(),
      ),
  };
}

export const orders = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, index) => orders(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));

export const text = (value) => ({ type: 'text', text: value });
