import { isOwnReply, type OwnReply } from '../../../../scenario/engine/own-reply.ts';
import { keptInTab } from '../../../../components/ui/storage.ts';
import { isWork, type Work } from '../../../../components/stage/reply/typing.ts';

/** Everything that a student has done in the model's seat. */
export interface Play {
  readonly replies: readonly OwnReply[];
  readonly dropped: readonly number[];
}

/** Servers refuse an address of much over 8 kB. */
const LONGEST_QUERY = 6_000;

/** Of a play too long for an address, as many of the first replies as fit. */
export function printPlay({ replies, dropped }: Play): string {
  const text = JSON.stringify([replies, dropped]);
  const fits = new URLSearchParams({ text }).toString().length <= LONGEST_QUERY;
  return fits ? text : printPlay({ replies: replies.slice(0, -1), dropped: [] });
}

export function parsePlay(text: string): Play | undefined {
  try {
    const [replies, dropped] = JSON.parse(text);
    return replies.every(isOwnReply) && dropped.every(Number.isInteger) ? { replies, dropped } : undefined;
  } catch {
    return undefined;
  }
}

/** The whole of a play, and the reply being typed: what an address has no room for. The number is the format's version. */
export const keptPlay = (lesson: string) =>
  keptInTab(
    `agent-loop-lab:play:1:${lesson}`,
    (value): value is Play & Work =>
      isWork(value) && Array.isArray(value['dropped']) && value['dropped'].every(Number.isInteger),
  );

/** For a clicker: the answer with no work behind it, then the work, with the first result dropped on the way. */
export function demonstration(script: readonly OwnReply[], firstResult: number): Play[] {
  const steps = script.map((_, index): Play => ({ replies: script.slice(0, index + 1), dropped: [] }));
  return [
    { replies: [], dropped: [] },
    { replies: script.slice(-1), dropped: [] },
    ...steps.slice(0, 2),
    { replies: script.slice(0, 2), dropped: [firstResult] },
    ...steps.slice(2),
  ];
}
