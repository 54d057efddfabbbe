// What the bundler knows about the browser's code. Nothing here goes by the name of a built file.
import { posix, resolve } from 'node:path';
import { normalizePath } from 'vite';
import { locales } from '../src/i18n/locales.ts';

export const sourceId = (path) => normalizePath(resolve('src', path));

export function moduleInfo(graph, id) {
  const info = graph.getModuleInfo(id);
  if (!info) throw new Error(`${id} is not in the build, and the build's scripts expect it.`);
  return info;
}

/** The roots and all that `next` leads to from them, nearest first. */
export function reachedFrom(roots, next) {
  const found = new Set(roots);
  for (const each of found) for (const other of next(each)) found.add(other);
  return found;
}

export const viewIds = (graph) => moduleInfo(graph, sourceId('components/course/load-views.ts')).dynamicallyImportedIds;

/** For each folder of words: its index, and the module that `defineWords` loads for a language. */
function wordModules(graph) {
  return moduleInfo(graph, sourceId('i18n/words.ts')).importers.flatMap((index) => {
    const files = graph.getModuleInfo(index).dynamicallyImportedIds;
    const fileFor = (locale) => files.find((id) => id === `${posix.dirname(index)}/${locale}.ts`);
    return fileFor('en') ? locales.map((locale) => ({ index, locale, id: fileFor(locale) ?? fileFor('en') })) : [];
  });
}

const isViewerComponent = (id) => id.startsWith(sourceId('components/viewer')) && id.endsWith('.svelte');

/** The chunks of a finished bundle by file name, and the files of each view, the shell, the package's code and all words. */
export function describeBundle(graph, bundle) {
  const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
  const holding = new Map(chunks.flatMap(({ moduleIds, fileName }) => moduleIds.map((id) => [id, fileName])));
  const importedAs = (id) => chunks.find(({ facadeModuleId }) => facadeModuleId === id)?.fileName ?? holding.get(id);
  return {
    chunks: new Map(
      chunks.map(({ fileName, imports, dynamicImports, code, moduleIds }) => [
        fileName,
        { imports, dynamicImports, size: code.length, drawsViewer: moduleIds.some(isViewerComponent) },
      ]),
    ),
    views: new Map(viewIds(graph).map((id) => [posix.basename(id, '.view.svelte'), importedAs(id)])),
    shell: holding.get(`${sourceId('workers/shell-script.ts')}?script`),
    packageCode: holding.get(`${sourceId('components/one-file/scorm/entry.ts')}?one-file=package`),
    words: wordModules(graph).map(({ index, locale, id }) => ({
      of: holding.get(index),
      locale,
      file: importedAs(id),
    })),
  };
}
