/** What the task sends and costs with each number of servers. It runs at build time. */
import { priceList } from '#analysis/cost/price-list.ts';
import { spendOf } from '#analysis/cost/session-cost.ts';
import type { Block } from '#analysis/requests/blocks.ts';
import { blocksOfRequest } from '#analysis/requests/placing.ts';
import { scenarioSource } from '#components/course/build/scenarios.ts';
import { onceForEachLocale } from '#components/course/build/variations.ts';
import type { Locale } from '#i18n/locales.ts';
import { peakPrice } from '#runs/widgets/cache.ts';
import type { Run } from '#scenario/run.ts';
import { at } from '#session/lookup.ts';
import type en from '../words/en.ts';
import { runsWith, serverNames, toolsOf } from './runs.ts';

interface Bill {
  readonly requests: readonly (readonly Block[])[];
  readonly tokens: number;
  readonly dollars: number;
}

export interface Servers {
  readonly names: readonly (keyof typeof en.servers.names)[];
  /** For one server, then two, and so on. */
  readonly bills: readonly { readonly tools: number; readonly all: Bill; readonly demand: Bill }[];
  readonly toolsUsed: number;
  readonly model: string;
  readonly date: string;
}

function billOf(run: Run): Bill {
  const { session } = run;
  const [{ requests }] = session.threads;
  const { tokens, dollars = 0 } = spendOf(session, requests, () => peakPrice(session));
  return { requests: requests.map((_, request) => blocksOfRequest(run.session, request)), tokens, dollars };
}

async function serversOf(yaml: string, locale: Locale): Promise<Servers> {
  const names = serverNames(yaml) as Servers['names'];
  const runs = await Promise.all(names.map((_, index) => runsWith(index + 1, yaml, locale)));
  const { session } = at(runs, 0).all;
  return {
    names,
    bills: runs.map(({ all, demand }) => ({ tools: toolsOf(all).length, all: billOf(all), demand: billOf(demand) })),
    toolsUsed: new Set(session.calls.map(({ name }) => name)).size,
    model: peakPrice(session).model,
    date: priceList.date,
  };
}

export const SERVERS_SCENARIO = 'ten-servers';

export const serversIn = onceForEachLocale((locale) => serversOf(scenarioSource(SERVERS_SCENARIO), locale));
