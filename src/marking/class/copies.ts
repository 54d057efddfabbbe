/** Which copy of an own lesson its work is marked against. A hand-in holds no key, so the teacher must have one. */
import { entryOf, readUnit } from '#scenario/unit/read.ts';
import { kindOf } from '#scenario/format/share-link.ts';
import type { Paper } from '../paper.ts';

/**
 * `chosen` was given by itself, and `kept` is a unit or draft in this browser. `loose` came among hand-ins, and
 * `packed` inside a folder or a ZIP, where a student may have put it.
 */
export type Origin = 'chosen' | 'kept' | 'loose' | 'packed';

/** The text of a lesson or a unit. */
export interface Copy {
  readonly origin: Origin;
  readonly yaml: string;
}

const ORDER: readonly Origin[] = ['chosen', 'kept', 'loose', 'packed'];

/** The text of each own lesson in a copy, by its key. */
export function lessonsIn(yaml: string): Map<string, string> {
  const read = kindOf(yaml) === 'scenario' ? undefined : readUnit(yaml, []);
  const entries = read?.ok ? read.unit.entries : [entryOf(yaml, [])];
  return new Map(entries.flatMap((entry) => (entry.kind === 'own' ? [[entry.key, entry.source]] : [])));
}

/**
 * `copies` are the latest first, and `revision` is what most of the class worked on. The teacher's choice always
 * stands, since it may correct the key. Otherwise that revision is preferred, and a student's copy may be no other.
 */
export async function chooseCopy<Played extends { readonly paper: Paper }>(
  copies: readonly Copy[],
  revision: string | undefined,
  play: (copy: Copy) => Promise<Played | undefined>,
): Promise<(Played & { copy: Copy }) | undefined> {
  let next: (Played & { copy: Copy }) | undefined;
  for (const copy of copies.toSorted((a, b) => ORDER.indexOf(a.origin) - ORDER.indexOf(b.origin))) {
    const played = await play(copy);
    if (!played) continue;
    if (copy.origin === 'chosen' || played.paper.revision === revision) return { ...played, copy };
    if (copy.origin !== 'packed') next ??= { ...played, copy };
  }
  return next;
}
