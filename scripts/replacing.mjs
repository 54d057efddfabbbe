import { resolve } from 'node:path';
import { normalizePath } from 'vite';

const absolute = (path) => normalizePath(resolve(path));

/** Puts each replacement wherever its module is imported. */
export function replacing(replacements) {
  const byId = new Map(Object.entries(replacements).map((paths) => paths.map(absolute)));
  return {
    name: 'replacements',
    enforce: 'pre',
    resolveId: (source, importer = '') =>
      byId.get(absolute(source.startsWith('#') ? `src/${source.slice(1)}` : resolve(importer, '..', source))),
  };
}
