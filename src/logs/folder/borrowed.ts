/** What a group takes from others without being read with them: titles, and word of files that were lost. */
import { at } from '#session/lookup.ts';
import { lostFinder } from '../lost-files.ts';
import { addTitle } from '../titles.ts';
import type { Job, JobResult } from './job.ts';
import { hashOf, holdersOf } from './names.ts';

type Borrowed = Omit<Job<never>, 'parts'>;

/** Old versions of Claude Code put a session's title in a later session's file, and so would tie a whole project. */
function titlesFor(results: readonly JobResult<unknown>[]): Map<string, string>[] {
  const all = new Map<string, string>();
  for (const { titles } of results) for (const [line, title] of titles) addTitle(all, line, title);
  const holders = holdersOf(
    results.map(({ names }) => names.shared),
    new Set([...all.keys()].map(hashOf)),
  );
  const lacking = results.map(() => new Map<string, string>());
  for (const [line, title] of all) {
    for (const index of holders.get(hashOf(line)) ?? []) {
      if (at(results, index).titles.get(line) !== title) at(lacking, index).set(line, title);
    }
  }
  return lacking;
}

/** For each group, what it has to be read again with, or undefined if it lacks nothing. */
export function borrowedBy(
  results: readonly JobResult<unknown>[],
  lostPaths: readonly string[],
): (Borrowed | undefined)[] {
  const isWhole = results.flatMap(({ sessions }) => sessions).length === 1;
  const lostOf = lostFinder(lostPaths, isWhole);
  return titlesFor(results).map((titles, index) => {
    const { sessions } = at(results, index);
    const isToldOfAll = sessions.every(({ paths, lostFiles }) => lostOf(paths).size === lostFiles);
    if (!sessions.length || (isToldOfAll && !titles.size)) return undefined;
    return { isWhole, titles, lost: sessions.flatMap(({ paths }) => [...lostOf(paths)]) };
  });
}
