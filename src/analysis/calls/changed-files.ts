import { compareLines, type DiffLine } from '#session/line-diff.ts';
import { at, groupBy } from '#session/lookup.ts';
import { partText } from '#session/tokens.ts';
import type { CallId, Recording } from '#session/types.ts';
import { namedArguments } from './call-arguments.ts';
import { outermostCall, successfulEdits, turnOfCall } from './call-origins.ts';
import { cachedPartOfCall } from './call-parts.ts';
import { editsIn, pathIn, type FileEdit } from './file-edits.ts';

/** A scenario's workspace at one moment, with each file compared with how it began. */
export interface Snapshot {
  readonly after?: CallId;
  readonly files: readonly {
    readonly path: string;
    readonly lines: readonly DiffLine[];
    readonly isRemoved?: boolean;
  }[];
}

export interface ChangedFile extends FileEdit {
  readonly added: number;
  readonly removed: number;
}

const CONTEXT_LINES = 3;
const CREATED = /^(?:File created|Created (?:new )?file|Successfully created)/m;

function toolEdits(recording: Recording, turn: number): FileEdit[] {
  const { session, content } = recording;
  return successfulEdits(session)
    .filter((call) => turnOfCall(session, call) === turn)
    .flatMap((call) => {
      const said = content.parts[at(session.calls, call).result ?? -1] ?? [];
      const isNewFile = said.some((part) => CREATED.test(partText(part)));
      return editsIn(namedArguments(cachedPartOfCall(recording, call)), isNewFile);
    });
}

/** The changes in a whole file, each with a few lines around it. */
function hunksOf(lines: readonly DiffLine[]): DiffLine[][] {
  const hunks: DiffLine[][] = [];
  let taken = -Infinity;
  lines.forEach((line, index) => {
    const near = lines.slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1);
    if (near.every(({ change }) => change === 'same')) return;
    if (index > taken + 1) hunks.push([]);
    hunks.at(-1)?.push(line);
    taken = index;
  });
  return hunks;
}

function snapshotEdits({ session }: Recording, turn: number, snapshots: readonly Snapshot[]): FileEdit[] {
  const filesAfter = (last: number) => {
    const { files = [] } =
      snapshots.findLast(({ after }) => after === undefined || (turnOfCall(session, after) ?? Infinity) <= last) ?? {};
    const standing = (lines: readonly DiffLine[]) => lines.filter(({ change }) => change !== 'removed');
    const present = files.filter(({ isRemoved }) => !isRemoved);
    return new Map(present.map(({ path, lines }) => [path, standing(lines).map(({ text }) => text)]));
  };
  const [before, after] = [filesAfter(turn - 1), filesAfter(turn)];
  return [...new Set([...after.keys(), ...before.keys()])].flatMap((path) => {
    const hunks = hunksOf(compareLines(before.get(path) ?? [], after.get(path) ?? []));
    return hunks.length || before.has(path) !== after.has(path) ? [{ path, hunks, isPartial: false }] : [];
  });
}

/** What a turn changed: between two snapshots if there are any, and otherwise the sum of its file tools' edits. */
export function changedFiles(recording: Recording, turn: number, snapshots?: readonly Snapshot[]): ChangedFile[] {
  const edits = snapshots ? snapshotEdits(recording, turn, snapshots) : toolEdits(recording, turn);
  return [...groupBy(edits, ({ path }) => path)].map(([path, ofFile]) => {
    const hunks = ofFile.flatMap((edit) => edit.hunks);
    const lines = { same: 0, added: 0, removed: 0 };
    for (const hunk of hunks) for (const { change } of hunk) lines[change]++;
    const { added, removed } = lines;
    return { path, hunks, added, removed, isPartial: ofFile.some((edit) => edit.isPartial) };
  });
}

export interface NamedFile {
  readonly path: string;
  /** The call that names it. */
  readonly call: CallId;
  /** The main conversation's call during which that happened. */
  readonly during: CallId;
}

/** Each time that a turn's reading and editing tools name a file. */
export function namedFiles(recording: Recording, turn: number): NamedFile[] {
  const { session } = recording;
  return session.calls.flatMap(({ kind }, call) => {
    if ((kind !== 'read' && kind !== 'edit') || turnOfCall(session, call) !== turn) return [];
    const fields = namedArguments(cachedPartOfCall(recording, call));
    const path = pathIn(fields);
    const paths = path === undefined ? editsIn(fields).map((edit) => edit.path) : [path];
    return paths.map((path) => ({ path, call, during: outermostCall(session, call) ?? call }));
  });
}
