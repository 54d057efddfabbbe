/**
 * Tells when edits bring the files back to how they once were. A log seldom holds a whole file, so each is known only
 * by the stretches that edits have quoted.
 */
import type { Rewrite } from '../../calls/file-edits.ts';

interface Stretch {
  /** Tells it from the other stretches of every file. */
  readonly name: string;
  /** Undefined if the whole file was written over, unseen. */
  original: string | undefined;
  current: string;
  /** How far it has been widened to the left. */
  lead: number;
  /** Its share of the state: 0 while it is as it began. */
  hash: number;
}

/** An edit is looked for among this many of a file's latest stretches, so that a long turn is not quadratic. */
const MOST_SEARCHED = 50;

/** Folding the high bits down keeps two small changes from cancelling out when hashes are added. */
function mixed(hash: number, factor: number): number {
  const product = Math.imul(hash, factor);
  return product ^ (product >>> 15);
}

/** Two 32-bit hashes, cut to 40 bits so that thousands of them add up exactly. */
function hashOf(text: string): number {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < text.length; index++) {
    low = mixed(low ^ text.charCodeAt(index), 0x85ebca6b);
    high = mixed(high ^ text.charCodeAt(index), 0x5bd1e995);
  }
  return (high >>> 24) * 2 ** 32 + (low >>> 0);
}

/** How many characters two texts share at their start, and then at their end. */
function sharedEnds(a: string, b: string): [number, number] {
  const shorter = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shorter && a[start] === b[start]) start++;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  return [start, end];
}

/** Widens a stretch to hold `quoted`, if that quotes its change with more or less of the text around it. */
function widen(stretch: Stretch, quoted: string): boolean {
  const { original, current } = stretch;
  if (current.includes(quoted)) return true;
  if (original === undefined || original === current) return false;
  const [start, end] = sharedEnds(original, current);
  // A deletion leaves nothing to look for but the text around it.
  const [offset, changed] =
    start + end < current.length ? [start, current.slice(start, current.length - end)] : [0, current];
  for (let found = changed ? quoted.indexOf(changed) : -1; found >= 0; found = quoted.indexOf(changed, found + 1)) {
    const shift = found - offset;
    const overlap = quoted.slice(Math.max(0, shift), shift + current.length);
    if (!current.startsWith(overlap, Math.max(0, -shift))) continue;
    const [left, right] = [quoted.slice(0, Math.max(0, shift)), quoted.slice(shift + current.length)];
    [stretch.original, stretch.current] = [left + original + right, left + current + right];
    stretch.lead += left.length;
    return true;
  }
  return false;
}

/** Where and how it differs from its original. What both share is left out, so that widening a stretch does not change the state. */
function changeIn({ original, current, lead }: Stretch): string {
  if (original === undefined) return current;
  const [start, end] = sharedEnds(original, current);
  return [start - lead, ...[original, current].map((text) => text.slice(start, text.length - end))].join('\0');
}

const plainPath = (path: string): string => path.replaceAll('\\', '/').replace(/^\.?\/|\/$/g, '');

export class FileStates {
  /** The same number whenever the files are the same, and 0 at the start. */
  state = 0;
  readonly #files = new Map<string, Stretch[]>();

  /** `mayBeUndone` says that a command has run since the last edit, and could have put a file back unseen. */
  rewrite({ path: written, before, after }: Rewrite, mayBeUndone: boolean): void {
    const path = plainPath(written);
    if (before === undefined) this.#forget(path);
    const stretches = this.#files.get(path) ?? [];
    this.#files.set(path, stretches);
    if (before) {
      const latest = stretches.slice(-MOST_SEARCHED);
      const holder = latest.findLast((stretch) => widen(stretch, before));
      if (holder)
        return this.#set(
          holder,
          holder.current.replace(before, () => after),
        );
      const undone = mayBeUndone && latest.findLast(({ original }) => original === before);
      if (undone) return this.#set(undone, after);
    }
    const stretch = { name: `${path} ${stretches.length}`, original: before, current: '', lead: 0, hash: 0 };
    stretches.push(stretch);
    this.#set(stretch, after);
  }

  /** Puts back these files and folders, which a command names from a folder that the log may not give. */
  restore(names: readonly string[]): void {
    for (const path of this.#files.keys()) {
      if (names.some((name) => name === '.' || `/${path}/`.includes(`/${plainPath(name)}/`))) this.#forget(path);
    }
  }

  #set(stretch: Stretch, current: string): void {
    this.state -= stretch.hash;
    stretch.current = current;
    stretch.hash = current === stretch.original ? 0 : hashOf(`${stretch.name} ${changeIn(stretch)}`);
    this.state += stretch.hash;
  }

  #forget(path: string): void {
    for (const { hash } of this.#files.get(path) ?? []) this.state -= hash;
    this.#files.delete(path);
  }
}
