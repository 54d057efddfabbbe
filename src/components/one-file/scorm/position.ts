/** Where in a lesson the student is, so that the next visit opens there. */
import { hostOf, type Part } from '#outline/types.ts';
import type { Work } from '#outline/work.ts';
import { changeQuery } from '../../ui/address.ts';

/** The part that was used last if it is in view, or else the one a third of the way down. At the very top there is none. */
export function partInView(parts: readonly Part[], { last }: Work): string | undefined {
  const boxOf = (id = '') => document.getElementById(id)?.getBoundingClientRect() ?? new DOMRect();
  const used = parts.find(({ id }) => id === last);
  const usedId = used && (hostOf(used) ?? used.id);
  if (boxOf(usedId).bottom > 0 && boxOf(usedId).top < innerHeight) return usedId;
  return scrollY ? parts.findLast((part) => !hostOf(part) && boxOf(part.id).top < innerHeight / 3)?.id : undefined;
}

/** A lesson takes its widgets' places, and the part to scroll to, from the query. */
export const resumeAt = ({ widgets }: Work, part: string | undefined): void =>
  changeQuery((query) => {
    for (const [name, value] of new URLSearchParams(Object.values(widgets).join('&'))) query.append(name, value);
    if (part) query.set('at', part);
  });
