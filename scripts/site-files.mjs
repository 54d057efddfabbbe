// Lists and packs a built site for its service worker, in the form that src/offline/site-files.ts describes.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { extname, join, relative } from 'node:path';
import { promisify } from 'node:util';
import { constants, zstdCompress } from 'node:zlib';
import { normalizePath } from 'vite';
import { locales } from '../src/i18n/locales.ts';
import { reachedFrom } from './module-graph.mjs';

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

const hashOf = (bytes) => createHash('sha256').update(bytes).digest('base64url').slice(0, 8);

const TYPES = { '.html': 'text/html; charset=utf-8', '.js': 'text/javascript' };
/** Past this size with its imports, a script that is loaded on demand waits for the pack, or it would be fetched twice. */
const SMALL_BYTES = 50_000;
/** The window, of 16 MB, spans a whole pack. */
const ZSTD = { params: { [constants.ZSTD_c_compressionLevel]: 19, [constants.ZSTD_c_windowLog]: 24 } };

async function writePack(folder, entries) {
  const packed = await promisify(zstdCompress)(Buffer.concat(entries.map(({ contents }) => contents)), ZSTD);
  const path = `_astro/pack.${hashOf(packed)}.bin`;
  writeFileSync(join(folder, path), packed);
  const typeOf = (file) => TYPES[extname(file)] ?? 'application/octet-stream';
  return { path, contents: entries.map(({ path, file, contents }) => [path, contents.length, typeOf(file)]) };
}

export async function describeSite(folder, { chunks, views, shell, packageCode, words }) {
  const viewFiles = new Set(views.values());
  const imported = new Set([...chunks.values()].flatMap(({ imports }) => imports));

  function editionsOf({ path, locale }) {
    if (locale) return [locale];
    const users = imported.has(path) ? [] : words.filter(({ file }) => file === path);
    return users.length ? users.map((each) => each.locale) : undefined;
  }

  const importsOf = (path) => chunks.get(path)?.imports.filter((file) => chunks.has(file)) ?? [];

  function isSmall(path, importer) {
    const loaded = reachedFrom([importer], importsOf);
    const added = [...reachedFrom([path], importsOf)].filter((file) => !loaded.has(file));
    return added.reduce((bytes, file) => bytes + chunks.get(file).size, 0) <= SMALL_BYTES;
  }

  function needsOf({ path, isPage, contents }) {
    if (isPage) return assetsIn(String(contents));
    const { dynamicImports = [] } = chunks.get(path) ?? {};
    // A lesson could load any view, and its page names the ones that it does.
    const later = dynamicImports.filter((file) => !viewFiles.has(file) && chunks.has(file) && isSmall(file, path));
    return [...importsOf(path), ...later];
  }

  const isOptional = (path) => [shell, packageCode].includes(path) || /^(python|[^/]+\/packages)\//.test(path);
  const all = filesUnder(folder)
    // Pages load their own edition's samples, as modules.
    .filter(({ path }) => !path.startsWith('samples/'))
    .map((entry) => ({ ...entry, contents: readFileSync(entry.file) }))
    .sort((a, b) => a.contents.length - b.contents.length);
  const files = all.map((entry) => [
    entry.path,
    {
      revision: hashOf(entry.contents),
      editions: editionsOf(entry),
      needs: needsOf(entry),
      ...(isOptional(entry.path) && { isOptional: true }),
    },
  ]);
  const isPacked = ({ path, locale }) => !isOptional(path) && (locale !== undefined || path.endsWith('.js'));
  const packs = locales.map(async (locale) => [
    locale,
    await writePack(
      folder,
      all.filter((entry) => isPacked(entry) && (editionsOf(entry)?.includes(locale) ?? true)),
    ),
  ]);
  return { files: Object.fromEntries(files), packs: Object.fromEntries(await Promise.all(packs)) };
}
