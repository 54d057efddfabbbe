import { SessionBuilder } from '#session/builder.ts';
import type { LogFormat } from '#session/formats.ts';
import { at, groupBy, sum } from '#session/lookup.ts';
import type { Notice } from '#session/notices.ts';
import type { PermissionState, Recording } from '#session/types.ts';
import { inputOf } from '#session/usage.ts';
import type { Joining } from '../../reader.ts';
import { combined, type Losses } from './losses.ts';
import { Spawns } from './spawns.ts';

/** One conversation as it was read, before any are joined. */
export interface Log {
  /** Undefined when the header is lost. */
  readonly id: string | undefined;
  readonly isSubagent: boolean;
  /** The log that this one was started or forked from. */
  readonly parentId: string | undefined;
  /** For a fork or a copy that names no parent: names that it shares with the log that it repeats. */
  readonly links?: readonly string[];
  readonly startMs: number | undefined;
  readonly losses: Losses;
  /** The files that hold it, or a copy of it. */
  readonly paths: string[];
  readonly title: string | undefined;
  /** The folder that the agent worked in. */
  readonly project?: string;
  readonly provider: string | undefined;
  readonly permission: PermissionState;
}

export const compareText = (a = '', b = ''): number => Number(a > b) - Number(a < b);

/** Independent of the order in which files arrive. A fork or a subagent starts later than its parent. */
export const byStart = (a: Log, b: Log): number =>
  Number(a.id === undefined) - Number(b.id === undefined) ||
  Number(a.parentId !== undefined) - Number(b.parentId !== undefined) ||
  (a.startMs ?? 0) - (b.startMs ?? 0) ||
  compareText(a.id, b.id);

/** Keeps the copy of each log that sorts first. `merge` can take from each of the others what that one lacks. */
export function bestCopies<T extends Log>(
  logs: readonly T[],
  order: (a: T, b: T) => number,
  merge?: (kept: T, copy: T) => void,
): T[] {
  return [...groupBy(logs.toSorted(order), (log) => log.id ?? log).values()].map((copies) => {
    const kept = at(copies, 0);
    for (const copy of copies.slice(1)) {
      merge?.(kept, copy);
      // What a copy lost may be missing from the kept one too, so it is still reported.
      kept.losses.add(copy.losses.notices);
      kept.paths.push(...copy.paths);
    }
    return kept;
  });
}

export interface Family<T> {
  /** Undefined when only subagents' logs were given. */
  main?: T;
  /** At any depth, each after the one that started it. */
  readonly subagents: T[];
}

/** Main logs stay in the order given. */
function familiesOf<T extends Log>(logs: readonly T[]): Family<T>[] {
  const families: Family<T>[] = [];
  const byAbsentParent = new Map<string | undefined, Family<T>>();
  const ids = new Set(logs.map((log) => log.id));
  const subagents = logs.filter((log) => log.isSubagent).sort(byStart);
  const children = groupBy(subagents, (log) => log.parentId);
  const placed = new Set<T>();
  const adopt = (family: Family<T>, first: readonly T[]) => {
    const queue = [...first];
    for (const log of queue) {
      if (placed.has(log)) continue;
      placed.add(log);
      if (log.isSubagent) family.subagents.push(log);
      if (log.id !== undefined) for (const child of children.get(log.id) ?? []) queue.push(child);
    }
  };

  for (const main of logs) {
    if (main.isSubagent) continue;
    const family = { main, subagents: [] };
    families.push(family);
    adopt(family, [main]);
  }
  // Subagents whose parent is absent come first. Any left after them form a cycle of parents.
  for (const log of subagents.toSorted((a, b) => Number(ids.has(a.parentId)) - Number(ids.has(b.parentId)))) {
    if (placed.has(log)) continue;
    let family = log.parentId === undefined ? undefined : byAbsentParent.get(log.parentId);
    if (!family) families.push((family = { subagents: [] }));
    byAbsentParent.set(log.parentId, family);
    adopt(family, [log]);
  }
  return families;
}

/** What the threads of one session share while it is being built. */
export interface Assembly {
  readonly builder: SessionBuilder;
  readonly spawns: Spawns;
  /** The tool's own total of input. It includes requests that are logged nowhere, so it is a check and is never added. */
  ownTotal?: number;
  /** Adds what can be worked out only once the messages have their sizes. */
  amend?: (recording: Recording) => Recording;
}

function gapsIn({ session: { threads } }: Recording, hasMain: boolean, { spawns, ownTotal = 0 }: Assembly): Notice[] {
  const working = threads.filter((thread) => thread.role !== 'auxiliary');
  const uncounted = sum(working, ({ requests }) =>
    sum(requests, ({ usage, share }) => Number(inputOf(share ?? usage) === undefined)),
  );
  const unlogged = ownTotal - sum(threads, ({ requests }) => sum(requests, ({ usage }) => inputOf(usage) ?? 0));
  const { missing } = spawns;
  const notices: Notice[] = [];
  if (!hasMain && working.length > 1) notices.push({ code: 'parent-missing' });
  if (missing) notices.push({ code: 'subagents-missing', count: missing });
  if (uncounted) notices.push({ code: 'usage-missing', count: uncounted });
  if (unlogged > 0) notices.push({ code: 'total-higher', tokens: unlogged });
  return notices;
}

const hasWork = ({ session: { turns, threads } }: Recording): boolean =>
  turns.length > 0 || threads.some((thread) => thread.requests.length + thread.failedAttempts.length > 0);

/** One recording for each family that did any work of its own. */
export function assemble<T extends Log>(
  format: LogFormat,
  logs: readonly T[],
  joining: Joining | undefined,
  feed: (family: Family<T>, assembly: Assembly) => void,
): Recording[] {
  for (const { id, parentId, links = [] } of logs) {
    for (const name of [id, parentId, ...links]) joining?.ties?.share(name);
  }
  return familiesOf(logs).flatMap((family) => {
    const members = family.main ? [family.main, ...family.subagents] : family.subagents;
    const builder = new SessionBuilder(format);
    const assembly: Assembly = { builder, spawns: new Spawns() };
    const { startMs, title, project, provider, permission } = at(members, 0);
    Object.assign(builder, { startMs, title, project, provider, permission });
    feed(family, assembly);
    const losses = members.flatMap((log) => log.losses.notices);
    // The builder must know of a lost header, which means that the first turn may have begun before the log does.
    builder.notices = [...losses, ...builder.notices];
    const built = builder.finish();
    const recording = assembly.amend?.(built) ?? built;
    const paths = members.flatMap((log) => log.paths);
    if (!hasWork(recording)) {
      if (losses.length) for (const path of paths) joining?.ruined(path);
      return [];
    }
    const notices = combined([...recording.session.notices, ...gapsIn(recording, family.main !== undefined, assembly)]);
    return [{ session: { ...recording.session, notices }, content: { ...recording.content, paths } }];
  });
}
