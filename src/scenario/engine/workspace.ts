import { sum } from '#session/lookup.ts';
import { TOOL_LIMITS } from '../limits.ts';

/** Text by path, relative to the workspace's folder. A write makes a new map, so an old one is a snapshot. */
export type Files = ReadonlyMap<string, string>;

/** A relative path with nothing to tidy up. */
export const isPlainPath = (path: string): boolean =>
  path.length <= TOOL_LIMITS.pathCharacters &&
  !/[\\\p{Cc}]/u.test(path) &&
  path.split('/').every((name) => !['', '.', '..'].includes(name));

/** Resolves `path` against the absolute folder `from`. */
export function resolvePath(from: string, path: string): string {
  const names: string[] = [];
  for (const name of (path.startsWith('/') ? path : `${from}/${path}`).split('/')) {
    if (name === '..') names.pop();
    else if (name !== '' && name !== '.') names.push(name);
  }
  return `/${names.join('/')}`;
}

/** A final newline ends the last line and does not start another. */
export const linesOf = (text: string): string[] => (text === '' ? [] : text.replace(/\n$/, '').split('\n'));

/** A project folder in memory. Nothing exists outside it. Its methods take absolute paths. */
export class Workspace {
  readonly folder: string;
  #files: Files;

  constructor(folder: string, files: Files) {
    this.folder = folder;
    this.#files = files;
  }

  get files(): Files {
    return this.#files;
  }

  contains(path: string): boolean {
    return path === this.folder || path.startsWith(`${this.folder}/`);
  }

  relative(path: string): string {
    return path.slice(this.folder.length + 1);
  }

  read(path: string): string | undefined {
    return this.contains(path) ? this.#files.get(this.relative(path)) : undefined;
  }

  /** The files at any depth below a folder, sorted. */
  below(folder: string): string[] {
    if (!this.contains(folder)) return [];
    const paths = [...this.#files.keys()].map((path) => `${this.folder}/${path}`);
    return paths.filter((path) => path.startsWith(`${folder}/`)).sort();
  }

  isFolder(path: string): boolean {
    return path === this.folder || this.below(path).length > 0;
  }

  /** Why a text of this length cannot be stored at `path`, if it cannot. Ask before building the text. */
  obstacle(path: string, length: number): string | undefined {
    if (this.isFolder(path)) return 'it is a directory';
    const relative = this.relative(path);
    if (!isPlainPath(relative)) return 'the name is too long or holds a forbidden character';
    const others = [...this.#files].filter(([other]) => other !== relative);
    if (others.some(([other]) => relative.startsWith(`${other}/`))) return 'a parent is not a directory';
    const limit = TOOL_LIMITS.workspaceCharacters;
    const size = length + sum(others, ([, text]) => text.length);
    return size > limit ? `the workspace holds at most ${limit} characters` : undefined;
  }

  write(path: string, text: string): void {
    if (this.read(path) !== text) this.#files = new Map(this.#files).set(this.relative(path), text);
  }
}
