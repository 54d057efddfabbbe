/** The names that tie logs, kept as numbers: a folder has millions. If two collide, their files are merely read together. */
import { addTo, at, groupBy } from '#session/lookup.ts';
import type { Ties } from '../reader.ts';

/** A whole number of 53 bits. */
export function hashOf(name: string): number {
  let [low, high] = [0x811c9dc5 | 0, name.length];
  for (let index = 0; index < name.length; index++) {
    const code = name.charCodeAt(index);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code, 0x5bd1e995);
    high ^= high >>> 15;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** One group of files' names, each once in its list. */
export type Names = Readonly<Record<'shared' | 'offered' | 'sought', Float64Array>>;

const distinct = (hashes: readonly number[]): Float64Array =>
  new Float64Array(hashes).sort().filter((hash, index, sorted) => hash !== sorted[index + 1]);

export class NameCollector implements Ties {
  readonly #shared: number[] = [];
  readonly #offered: number[] = [];
  readonly #sought: number[] = [];

  share(name: string | undefined): void {
    if (name !== undefined) this.#shared.push(hashOf(name));
  }

  offer(name: string): void {
    this.#offered.push(hashOf(name));
  }

  seek(name: string): void {
    this.#sought.push(hashOf(name));
  }

  get names(): Names {
    return { shared: distinct(this.#shared), offered: distinct(this.#offered), sought: distinct(this.#sought) };
  }
}

/** The positions of the lists that hold each of the wanted names. */
export function holdersOf(lists: readonly Float64Array[], wanted: ReadonlySet<number>): Map<number, number[]> {
  const holders = new Map<number, number[]>();
  if (!wanted.size) return holders;
  for (const [index, list] of lists.entries())
    for (const hash of list) if (wanted.has(hash)) addTo(holders, hash, index);
  return holders;
}

/** Sorting finds the few repeated names in a fraction of the memory that a set of them all would take. */
function repeatedIn(lists: readonly Float64Array[]): Set<number> {
  const all = new Float64Array(lists.reduce((length, list) => length + list.length, 0));
  lists.reduce((offset, list) => (all.set(list, offset), offset + list.length), 0);
  all.sort();
  const repeated = new Set<number>();
  for (let index = 1; index < all.length; index++) if (all[index] === all[index - 1]) repeated.add(at(all, index));
  return repeated;
}

/** Joins lists of positions that overlap, and gives those of more than one. */
function connected(count: number, links: Iterable<readonly number[]>): number[][] {
  const parents = Int32Array.from({ length: count }, (_, index) => index);
  const rootOf = (start: number): number => {
    let index = start;
    while (at(parents, index) !== index) index = parents[index] = at(parents, at(parents, index));
    return index;
  };
  for (const link of links) for (const index of link) parents[rootOf(index)] = rootOf(at(link, 0));
  return [...groupBy(parents.keys(), rootOf).values()].filter((set) => set.length > 1);
}

/** A log can seek every name that it offers. Unless another offers one too, it need not be looked for. */
function soughtElsewhere(groups: readonly Names[]): Set<number> {
  const seeking = groups.filter(({ sought }) => sought.length);
  const repeated = repeatedIn(seeking.length ? groups.map(({ offered }) => offered) : []);
  return new Set(
    seeking.flatMap(({ offered, sought }) => {
      const own = new Set(offered);
      return [...sought.filter((hash) => repeated.has(hash) || !own.has(hash))];
    }),
  );
}

/**
 * The sets of groups that have to be read together. What a log seeks counts only once no shared name is left: a fork
 * that has joined its parent no longer seeks its first prompt, which many other sessions may have too.
 */
export function tiedSets(groups: readonly Names[]): number[][] {
  const listsOf = (kind: keyof Names) => groups.map((names) => names[kind]);
  const sharing = connected(groups.length, holdersOf(listsOf('shared'), repeatedIn(listsOf('shared'))).values());
  if (sharing.length) return sharing;

  const offers = holdersOf(listsOf('offered'), soughtElsewhere(groups));
  const seekers = holdersOf(listsOf('sought'), new Set(offers.keys()));
  return connected(
    groups.length,
    [...seekers].map(([hash, seeking]) => [...seeking, ...(offers.get(hash) ?? [])]),
  );
}
