/** What the service worker knows of the site. scripts/site-files.mjs lists it at each build. */
export interface SiteFile {
  /** Changes with the file's contents. */
  readonly revision: string;
  /** The editions that use it. Without this, all do. */
  readonly editions?: readonly string[];
  /** The files that it loads, at once or on demand. */
  readonly needs: readonly string[];
}

/** By path from the site's root, smallest first. A page's path is its folder's, with the last slash. */
export type SiteFiles = ReadonlyMap<string, SiteFile>;

/** The page that is shown in place of one that is neither stored nor within reach. */
export const OFFLINE_PAGE = 'offline/';

/** Every file of a page's edition: the page, what it needs, and then the rest. A page outside the editions has none. */
export function editionFrom(files: SiteFiles, page: string): string[] {
  const [edition] = files.get(page)?.editions ?? [];
  if (!edition) return [];
  const isUsed = (path: string) => files.get(path)?.editions?.includes(edition) ?? true;
  const needed = new Set([page, OFFLINE_PAGE]);
  for (const path of needed) for (const next of files.get(path)?.needs.filter(isUsed) ?? []) needed.add(next);
  return [...new Set([...needed, ...[...files.keys()].filter(isUsed)])];
}
