// Lists a built site for its service worker, in the form that src/offline/site-files.ts describes.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { normalizePath } from 'vite';
import { locales } from '../src/i18n/locales.ts';

/** Each file under a folder: its path in an address, its place on the disk, and its edition if it is in one. */
export const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => {
      const file = join(parentPath, name);
      const path = normalizePath(relative(folder, file)).replace(/index\.html$/, '');
      return { path, file, isPage: name === 'index.html', locale: locales.find((each) => path.startsWith(`${each}/`)) };
    });

/** The scripts, preloaded modules and style sheets that a built page names. */
export const assetsIn = (html) =>
  [...html.matchAll(/<(?:script|link) [^>]*\/(_astro\/[^"]+)"/g)].map(([, path]) => path);

export function siteFiles(folder, { chunks, views, words }) {
  const viewFiles = new Set(views.values());
  const imported = new Set([...chunks.values()].flatMap(({ imports }) => imports));

  function editionsOf({ path, locale }) {
    if (locale) return [locale];
    const users = imported.has(path) ? [] : words.filter(({ file }) => file === path);
    return users.length ? users.map((each) => each.locale) : undefined;
  }

  function needsOf({ path, isPage }, contents) {
    if (isPage) return assetsIn(String(contents));
    const { imports = [], dynamicImports = [] } = chunks.get(path) ?? {};
    // A lesson could load any view, and its page names the ones that it does.
    return [...imports, ...dynamicImports.filter((file) => !viewFiles.has(file))];
  }

  const all = filesUnder(folder)
    // Pages load the samples as modules.
    .filter(({ path }) => !path.startsWith('samples/') || path.endsWith('.js'))
    .map((entry) => ({ ...entry, contents: readFileSync(entry.file) }))
    .sort((a, b) => a.contents.length - b.contents.length);
  const paths = new Set(all.map(({ path }) => path));
  return all.map(({ contents, ...entry }) => [
    entry.path,
    {
      revision: createHash('sha256').update(contents).digest('base64url').slice(0, 8),
      editions: editionsOf(entry),
      needs: needsOf(entry, contents).filter((path) => paths.has(path)),
    },
  ]);
}
