/** Which sessions a file that could not be read may be part of. Only its path can tell. */
import { groupBy } from '#session/lookup.ts';
import { UUID } from '#session/patterns.ts';
import type { Recording } from '#session/types.ts';

const UUID_IN_NAME = new RegExp(`${UUID.source}(?=[^/]*$)`, 'i');

/** What the files of one session have in common: its id, or else the path that its subagents' folder hangs from. */
function sessionKeyOf(path: string): string {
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
 * Adds a notice to each session that shares a name or a place with a lost file, or was inside it. A session that needs
 * some other file, such as a subagent's or its parent's, has a notice of its own.
 */
export function withLostFiles(recordings: readonly Recording[], lostPaths: readonly string[]): readonly Recording[] {
  if (!lostPaths.length) return recordings;
  const byKey = groupBy(lostPaths, sessionKeyOf);
  const lost = new Set(lostPaths);
  return recordings.map(({ session, content }) => {
    const { paths = [] } = content;
    const keys = paths.map(sessionKeyOf);
    // If there is only one session, a lost file belongs to it, unless their names hold different ids.
    const isOnly = recordings.length === 1;
    const { size: count } = new Set([
      ...keys.flatMap((key) => byKey.get(key) ?? []),
      ...paths.flatMap(containersOf).filter((container) => lost.has(container)),
      ...(isOnly ? lostPaths.filter((path) => !isId(sessionKeyOf(path)) || !keys.some(isId)) : []),
    ]);
    if (!count) return { session, content };
    return { session: { ...session, notices: [...session.notices, { code: 'files-lost', count }] }, content };
  });
}
