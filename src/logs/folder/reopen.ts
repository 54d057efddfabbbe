/** Reads a listed session's text again, from files that may have changed, grown or gone since. */
import type { Recording } from '#session/types.ts';
import type { Problem } from '../problems.ts';
import { readJob, type Digest, type Job, type Kept } from './job.ts';
import { inputsOf, type ListedFile, type SourceOf } from './parts.ts';

export type Opened =
  /** `hasChanged` says that the session's row is no longer the one that was listed. */
  { readonly recording: Recording; readonly hasChanged: boolean } | { readonly problem: Problem };

interface Options<File, Row> {
  readonly sourceOf: SourceOf<File>;
  readonly digest: Digest<Row>;
  readonly refresh: (file: File) => File | Promise<File>;
}

export async function reopen<File extends ListedFile, Row>(
  job: Job<File>,
  { key, place, row }: Kept<Row>,
  { sourceOf, digest, refresh }: Options<File, Row>,
): Promise<Opened> {
  const parts = await Promise.all(job.parts.map(async (part) => ({ ...part, file: await refresh(part.file) })));
  const { recordings, result } = await readJob({ ...job, parts }, inputsOf(parts, sourceOf), digest);
  const { sessions, passedOver } = result;
  const holders = sessions.filter(({ paths }) => paths.includes(place.path));
  // A session that has grown can have another key, but among several in one file there is no telling which it is.
  const now = sessions.find((session) => session.key === key) ?? (holders.length === 1 ? holders[0] : undefined);
  const recording = now && recordings[sessions.indexOf(now)];
  if (recording) return { recording, hasChanged: JSON.stringify(now.row) !== JSON.stringify(row) };

  const { problem } = passedOver.find(({ path }) => `${place.path}/`.startsWith(`${path}/`)) ?? {};
  const isPlain = problem && ['vanished', 'forbidden', 'over-limit'].includes(problem.code);
  return { problem: isPlain ? problem : { code: 'unreadable' } };
}
