import { at, groupBy, sum } from '../../session/lookup.ts';
import type { Approval, Session, ToolKind } from '../../session/types.ts';
import { mapRows, type Band, type MapBlock } from './request-map.ts';

export const sizeOf = (block: MapBlock): number => block.end - block.start;

export interface RequestContents {
  readonly fresh: readonly MapBlock[];
  /** The largest first. */
  readonly resent: readonly MapBlock[];
  /** In order of first appearance. New and resent tokens add up to the request's input. */
  readonly bands: readonly { readonly band: Band; readonly fresh: number; readonly resent: number }[];
}

/** What one request carried: what was new in it, and what had been sent before. */
export function contentsOf(session: Session, request: number): RequestContents {
  const { blocks } = at(mapRows(session, { from: request, until: request + 1, maxRows: 1 }), 0);
  const tokensIn = (some: readonly MapBlock[], isNew: boolean) =>
    sum(some, (block) => (block.isNew === isNew ? sizeOf(block) : 0));
  return {
    fresh: blocks.filter((block) => block.isNew),
    resent: blocks.filter((block) => !block.isNew).sort((a, b) => sizeOf(b) - sizeOf(a)),
    bands: [...groupBy(blocks, (block) => block.band)].map(([band, some]) => ({
      band,
      fresh: tokensIn(some, true),
      resent: tokensIn(some, false),
    })),
  };
}

export interface Question {
  readonly kind: ToolKind;
  readonly answer: Approval;
  /** The main conversation's request whose reply made the call; undefined for a subagent's. */
  readonly request: number | undefined;
}

/** The times that the person was asked for permission. */
export function questionsOf({ calls, threads: [main] }: Session): Question[] {
  const asked = calls.filter((call) => call.approval);
  const requestOf = new Map(asked.length ? main.requests.map(({ reply }, request) => [reply, request]) : []);
  return asked.flatMap(({ kind, approval, message, parent }) =>
    approval
      ? [{ kind, answer: approval, request: requestOf.get(parent === undefined ? message : at(calls, parent).message) }]
      : [],
  );
}
