/** What a view can ask about a session's private text. For a log these run in the Worker, where the text stays. */
import { at } from '../session/lookup.ts';
import type { MessageId, Recording } from '../session/types.ts';
import { toWire } from '../session/wire.ts';
import { questionQueries } from './question-queries.ts';
import { treeQueries } from './tree-queries.ts';

/** Arguments and results must survive `postMessage`. */
const queries = {
  parts: ({ content }: Recording, message: MessageId) => at(content.parts, message),
  wire: toWire,
  ...questionQueries,
  ...treeQueries,
};

type Queries = typeof queries;
export type QueryName = keyof Queries;
type QueryArguments<Name extends QueryName> =
  Parameters<Queries[Name]> extends [Recording, ...infer Rest] ? Rest : never;

export type Ask = <Name extends QueryName>(
  name: Name,
  ...args: QueryArguments<Name>
) => Promise<ReturnType<Queries[Name]>>;

/** `Ask` has checked the arguments on the side that asked. */
export const answer = (recording: Recording, name: QueryName, args: readonly unknown[]): unknown =>
  (queries[name] as (recording: Recording, ...args: readonly unknown[]) => unknown)(recording, ...args);

/** The same interface over data that a page already holds, as a lesson does. */
export const askInline = (recording: Recording): Ask =>
  (async (name: QueryName, ...args: unknown[]) => answer(recording, name, args)) as Ask;
