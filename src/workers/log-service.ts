/** What the log Worker does, apart from being a Worker. */
import { figuresOf } from '../analysis/figures.ts';
import { readFiles, type Progress } from '../logs/read-files.ts';
import type { DroppedFile, Reading } from '../machines/viewer.ts';
import { at } from '../session/lookup.ts';
import type { Recording, Session } from '../session/types.ts';
import { LogFiles } from './log-files.ts';
import { answer, type QueryName } from './queries.ts';
import { outlineOf, slicesOf, type Slice } from './session-slices.ts';

export type LogRequest =
  | { readonly type: 'add'; readonly files: readonly DroppedFile[] }
  | { readonly type: 'read' }
  | { readonly type: 'open'; readonly index: number }
  | { readonly type: 'titles' }
  | { readonly type: 'ask'; readonly index: number; readonly name: QueryName; readonly args: readonly unknown[] };

/** For each request, what can arrive before its result, and the result. */
export interface LogReplies {
  add: { update: never; result: undefined };
  read: { update: Progress; result: Reading };
  open: { update: Slice; result: Session };
  titles: { update: never; result: (string | undefined)[] };
  ask: { update: never; result: unknown };
}

/** A failure carries no message, since an error can quote the log. */
export interface Reply {
  readonly id: number;
  readonly kind: 'update' | 'result' | 'failure';
  readonly value?: unknown;
}

const PROGRESS_EVERY_MS = 50;

/** A folder's name can be private. dsh gives every log the same name, though, and its folder the session's id. */
const nameOf = (path: string): string => /(?:[^/]+\/(?=session(?:\.v\d+)?\.jsonl))?[^/]*$/.exec(path)?.[0] ?? path;

/** Gives the function that handles one message from the page. */
export function logService(post: (reply: Reply) => void) {
  const files = new LogFiles();
  let recordings: readonly Recording[] = [];

  async function read(update: (progress: Progress) => void): Promise<Reading> {
    let reportedMs = -Infinity;
    const onProgress = (progress: Progress) => {
      if (performance.now() - reportedMs < PROGRESS_EVERY_MS) return;
      reportedMs = performance.now();
      update(progress);
    };
    const outcome = await readFiles(files.all.splice(0), { onProgress });
    recordings = outcome.recordings;
    const summaries = recordings.map(({ session }) => {
      const { format, startMs, notices } = session;
      return { format, startMs, notices, figures: figuresOf(session) };
    });
    const { passedOver, problems } = outcome;
    const unread = passedOver.flatMap(({ path, problem, isLoss }) => (isLoss ? [{ name: nameOf(path), problem }] : []));
    return { summaries, skipped: passedOver.length - unread.length, unread, problems };
  }

  function handle(request: LogRequest, update: (value: unknown) => void): unknown {
    if (request.type === 'add') return files.add(request.files);
    if (request.type === 'read') return read(update);
    if (request.type === 'titles') return recordings.map(({ content }) => content.title);
    const recording = at(recordings, request.index);
    if (request.type === 'ask') return answer(recording, request.name, request.args);
    for (const slice of slicesOf(recording.session)) update(slice);
    return outlineOf(recording.session);
  }

  return async ({ id, request }: { id: number; request: LogRequest }): Promise<void> => {
    try {
      post({ id, kind: 'result', value: await handle(request, (value) => post({ id, kind: 'update', value })) });
    } catch {
      post({ id, kind: 'failure' });
    }
  };
}
