import { at, groupBy } from '#session/lookup.ts';
import type { Approval, Session, ToolKind } from '#session/types.ts';
import { bandOf, tokensIn, type Band, type Block } from './blocks.ts';
import { blocksOfRequest } from './placing.ts';

export interface RequestContents {
  readonly fresh: readonly Block[];
  /** The largest first. */
  readonly resent: readonly Block[];
  /** In order of first appearance. New and resent tokens add up to the request's input. */
  readonly bands: readonly { readonly band: Band; readonly fresh: number; readonly resent: number }[];
}

/** What one request carried: what was new in it, and what had been sent before. */
export function contentsOf(session: Session, request: number): RequestContents {
  const blocks = blocksOfRequest(session, request);
  const being = (state: Block['state'], some: readonly Block[] = blocks) =>
    some.filter((block) => block.state === state);
  return {
    fresh: being('new'),
    resent: being('again').sort((a, b) => b.tokens - a.tokens),
    bands: [...groupBy(blocks, ({ kind }) => bandOf(kind))].map(([band, some]) => ({
      band,
      fresh: tokensIn(being('new', some)),
      resent: tokensIn(being('again', some)),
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
