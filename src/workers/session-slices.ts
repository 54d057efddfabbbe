/** A page unpacks each message in one task, so a long session crosses in slices that take a few milliseconds each. */
import { at } from '#session/lookup.ts';
import type { Session } from '#session/types.ts';

const SLICE_ITEMS = 4000;

export type Slice =
  | { readonly list: 'messages' | 'calls' | 'turns'; readonly items: readonly unknown[] }
  | { readonly list: 'requests' | 'spans'; readonly thread: number; readonly items: readonly unknown[] };

function* batches(items: readonly unknown[]): Generator<readonly unknown[]> {
  for (let start = 0; start < items.length; start += SLICE_ITEMS) yield items.slice(start, start + SLICE_ITEMS);
}

export function* slicesOf(session: Session): Generator<Slice> {
  for (const list of ['messages', 'calls', 'turns'] as const) {
    for (const items of batches(session[list])) yield { list, items };
  }
  for (const [thread, lists] of session.threads.entries()) {
    for (const list of ['requests', 'spans'] as const) {
      for (const items of batches(lists[list])) yield { list, thread, items };
    }
  }
}

/** The session without the lists that travel as slices. */
export function withoutSlices(session: Session): Session {
  const [main, ...others] = session.threads;
  const empty = (thread: typeof main) => ({ ...thread, requests: [], spans: [] });
  return { ...session, messages: [], calls: [], turns: [], threads: [empty(main), ...others.map(empty)] };
}

/** Puts the slices back into what `withoutSlices` left. */
export function assemble(session: Session, slices: readonly Slice[]): Session {
  for (const slice of slices) {
    const list = 'thread' in slice ? at(session.threads, slice.thread)[slice.list] : session[slice.list];
    (list as unknown[]).push(...slice.items);
  }
  return session;
}
