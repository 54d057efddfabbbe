import type { Recording } from '#session/types.ts';
import { FileDamage, Rejections } from './containers/damage.ts';
import { DropReader, TooMuchText, type PassedOver } from './drop.ts';
import { compareText } from './formats/common/families.ts';
import { readers as allReaders } from './formats/index.ts';
import { LIMITS, overLimit } from './limits.ts';
import { withLostFiles } from './lost-files.ts';
import { distinctProblems, readFailure, type Problem } from './problems.ts';
import type { LogReader } from './reader.ts';
import type { LogFile, Source } from './source.ts';

export interface Progress {
  readonly doneBytes: number;
  readonly totalBytes: number;
}

export interface Outcome {
  readonly recordings: readonly Recording[];
  readonly passedOver: readonly PassedOver[];
  /** Why there is no recording; empty if there is one. */
  readonly problems: readonly Problem[];
}

interface Options {
  readonly onProgress?: (progress: Progress) => void;
  readonly readers?: readonly LogReader[];
}

/** A browser takes longer to open a small file than we take to read it, so several are opened at once. */
const FILES_AHEAD = 16;

/** Reports how far the file has been read, and ends early, with the loss noted, where the device fails. */
function watched(source: Source, damage: FileDamage, onRead: (bytes: number) => void): Source {
  return {
    size: source.size,
    async *chunks(start, end) {
      try {
        for await (const chunk of source.chunks(start, end)) {
          yield chunk;
          onRead(chunk.length);
        }
      } catch (error) {
        damage.failure = readFailure(error);
      }
    },
  };
}

async function feed(
  drop: DropReader,
  files: readonly LogFile[],
  rejections: Rejections,
  onDone: (bytes: number) => void,
) {
  let before = 0;
  for (const [index, file] of files.entries()) {
    for (const next of files.slice(index + 1, index + 1 + FILES_AHEAD)) next.source.prefetch?.();
    const { size } = file.source;
    const damage = new FileDamage();
    let read = 0;
    const source = watched(file.source, damage, (bytes) => onDone(before + Math.min(size, (read += bytes))));
    const chunks = source.chunks(0, size);
    await drop.read({ path: file.path, chunks, source, size, damage, rejections: rejections.at(index), depth: 0 });
    onDone((before += size));
  }
}

function outcomeOf(drop: DropReader): Outcome {
  const found = drop.finish();
  const { passedOver } = drop;
  const lost = passedOver.filter((file) => file.isLoss).map((file) => file.path);
  const recordings = withLostFiles(found, lost);
  if (recordings.length) return { recordings, passedOver, problems: [] };

  const problems = passedOver.map((file) => file.problem);
  if (drop.hasLogs && !lost.length) problems.push({ code: 'no-conversation' });
  return { recordings, passedOver, problems: problems.length ? distinctProblems(problems) : [{ code: 'no-files' }] };
}

/** Finds every session in some files. Bad input is a result, never an exception. */
export async function readFiles(given: readonly LogFile[], options: Options = {}): Promise<Outcome> {
  const { onProgress, readers = allReaders } = options;
  // Browsers and file systems list a folder in no fixed order.
  const files = given.toSorted((a, b) => compareText(a.path, b.path));
  const totalBytes = files.reduce((bytes, file) => bytes + file.source.size, 0);
  const rejections = new Rejections();
  try {
    if (totalBytes > LIMITS.textBytes) await feed(new DropReader(readers, 'survey'), files, rejections, () => {});
    for (;;) {
      const rejected = rejections.count;
      const drop = new DropReader(readers, 'read');
      await feed(drop, files, rejections, (doneBytes) => onProgress?.({ doneBytes, totalBytes }));
      if (rejections.count === rejected) return outcomeOf(drop);
    }
  } catch (error) {
    if (error instanceof TooMuchText) return { recordings: [], passedOver: [], problems: [overLimit('textBytes')] };
    throw error;
  }
}
