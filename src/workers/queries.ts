/** What a view can ask about a session. For a log these run in the Worker, where the text stays. */
import { changedFiles, namedFiles } from '#analysis/calls/changed-files.ts';
import { causesOf } from '#analysis/cost/causes/causes.ts';
import { nameAt } from '#analysis/cost/causes/parts.ts';
import { pricingOf, type Tariff } from '#analysis/cost/prices.ts';
import type { Restart } from '#analysis/cost/restart.ts';
import { whatIf } from '#analysis/cost/what-if.ts';
import { cardOf, toCsv, toJson } from '#analysis/export.ts';
import { circlesOf } from '#analysis/findings/circles/circles.ts';
import { peaksOf } from '#analysis/findings/peaks.ts';
import { scanPrivate, scanWord } from '#analysis/findings/privacy/exposure.ts';
import { statisticsOf } from '#analysis/statistics.ts';
import { searchExcerpt, searchRows } from '#analysis/tree/tree-search.ts';
import { at } from '#session/lookup.ts';
import { partOfCall } from '#session/parts.ts';
import type { MessageId, Recording } from '#session/types.ts';
import { toWire } from '#session/wire.ts';
import type { logQueries } from './log-queries.ts';

/** Those that need no text are here so that a long session does not hold up the page. */
const queries = {
  parts: ({ content }: Recording, message: MessageId) => at(content.parts, message),
  wire: toWire,
  peaks: ({ session }: Recording, tariff: Tariff) => peaksOf(session, pricingOf(tariff)),
  whatIf: ({ session }: Recording, restart: Restart, tariff: Tariff) => whatIf(session, restart, pricingOf(tariff)),
  circles: (recording: Recording, tariff: Tariff) => circlesOf(recording, pricingOf(tariff)),
  partOfCall,
  scanPrivate,
  scanWord,
  causes: (recording: Recording, tariff: Tariff) => causesOf(recording, pricingOf(tariff)),
  nameAt,
  card: ({ session }: Recording, tariff: Tariff) => cardOf(session, tariff),
  csv: ({ session }: Recording, tariff: Tariff) => toCsv(session, tariff),
  json: ({ session }: Recording, tariff: Tariff) => toJson(session, tariff),
  changedFiles,
  namedFiles,
  searchRows,
  searchExcerpt,
  statistics: ({ session }: Recording) => statisticsOf(session),
};

type Table = Readonly<Record<string, (recording: Recording, ...args: never[]) => unknown>>;

type AskOf<Queries extends Table> = <Name extends keyof Queries & string>(
  name: Name,
  ...args: Parameters<Queries[Name]> extends [Recording, ...infer Rest] ? Rest : never
) => Promise<ReturnType<Queries[Name]>>;

export type Ask = AskOf<typeof queries>;
export type AskLog = Ask & AskOf<typeof logQueries>;

/** `Ask` has checked the name and the arguments on the side that asked. */
export const answer = (recording: Recording, name: string, args: readonly unknown[], more: Table = {}): unknown =>
  (({ ...queries, ...more }) as Table)[name]?.(recording, ...(args as never[]));

/** The same interface over data that a page already holds, as a lesson does. */
export const askInline = (recording: Recording): Ask =>
  (async (name: string, ...args: unknown[]) => answer(recording, name, args)) as Ask;
