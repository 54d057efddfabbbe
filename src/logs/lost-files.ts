/** Which sessions a file that could not be read may be part of. Only its path can tell. */
import { groupBy } from '#session/lookup.ts';
import { UUID } from '#session/patterns.ts';
import type { Recording } from '#session/types.ts';

const UUID_IN_NAME = new RegExp(`${UUID.source}(?=[^/]*$)`, 'i');

/** What the files of one session have in common: its id, or else the path that its subagents' folder hangs from. */
export function sessionKeyOf(path: string): string {
  const home = path
    .replace(/(?:^|\/)subagents(?:\/.*)?$/, '')
    // dsh gives each session a folder, and every log the same name.
    .replace(/(?:^|\/)session(?:\.v\d+)?\.jsonl[^/]*$/, '')
    .replace(/\.jsonl?(?:\.[a-z]+)?$/i, '');
  return UUID_IN_NAME.exec(home)?.[0] ?? home;
}

const isId = (key: string): boolean => UUID_IN_NAME.test(key);

/** The archives and folders that hold a file. */
const containersOf = (path: string): string[] => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));

/**
 * Gives, for a session's files, the lost ones that share a name or a place with them, or that they were inside. A
 * session that needs some other file, such as a subagent's or its parent's, has a notice of its own.
 */
export function lostFinder(lostPaths: readonly string[], isOnlySession: boolean) {
  const byKey = groupBy(lostPaths, sessionKeyOf);
  const lost = new Set(lostPaths);
  return (paths: readonly string[] = []): ReadonlySet<string> => {
    if (!lost.size) return lost;
    const keys = paths.map(sessionKeyOf);
    return new Set([
      ...keys.flatMap((key) => byKey.get(key) ?? []),
      ...paths.flatMap(containersOf).filter((container) => lost.has(container)),
      // If there is only one session, a lost file belongs to it, unless their names hold different ids.
      ...(isOnlySession ? lostPaths.filter((path) => !isId(sessionKeyOf(path)) || !keys.some(isId)) : []),
    ]);
  };
}

export function withLostFiles(
  recordings: readonly Recording[],
  lostPaths: readonly string[],
  isOnlySession: boolean,
): Recording[] {
  const lostOf = lostFinder(lostPaths, isOnlySession);
  return recordings.map(({ session, content }) => {
    const count = lostOf(content.paths).size;
    if (!count) return { session, content };
    return { session: { ...session, notices: [...session.notices, { code: 'files-lost', count }] }, content };
  });
}
