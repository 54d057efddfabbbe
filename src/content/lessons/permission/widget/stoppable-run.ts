/** A scenario's first turn step by step, with what stopping after each would save. It runs at build time. */
import { priceList } from '#analysis/cost/price-list.ts';
import { pricingFrom } from '#analysis/cost/prices.ts';
import { spendOf, type Spend } from '#analysis/cost/session-cost.ts';
import { circlesOf } from '#analysis/findings/circles/circles.ts';
import type { Block } from '#analysis/requests/blocks.ts';
import { mapRows } from '#analysis/requests/request-map.ts';
import { failuresIn } from '#scenario/evidence.ts';
import type { Playable } from '#scenario/run.ts';
import { at } from '#session/lookup.ts';
import { callOf, diskAfter, saidIn, taskOf } from './read-run.ts';

export interface Step {
  readonly say: string;
  /** Empty for the answer. */
  readonly call: string;
  readonly effect: 'changed' | 'tested' | undefined;
  /** Tests that fail once this step is over. */
  readonly failing: number;
  /** Whether its call had been made before, with the same result and nothing changed since. */
  readonly isRepeat: boolean;
  readonly tokens: number;
  readonly blocks: readonly Block[];
  /** The requests that come after this one. */
  readonly rest: Spend;
}

export interface StoppableRun {
  readonly task: string;
  readonly steps: readonly Step[];
  readonly model: string;
  readonly priceDate: string;
}

export function stoppableRunOf({ runs: [run] }: Playable): StoppableRun {
  const { session } = run;
  const pricing = pricingFrom(priceList.models);
  const { until } = at(session.turns, 0);
  const requests = session.threads[0].requests.slice(0, until);
  const repeats = circlesOf(run, pricing).circles.flatMap((circle) => circle.repeats);
  const steps = mapRows(session, { from: 0, until, maxRows: until }).map(({ request, blocks }): Step => {
    const { reply, inputTokens } = at(requests, request);
    const id = at(session.messages, reply).calls?.at(-1);
    const [call, disk] = [id === undefined ? undefined : callOf(run, id), diskAfter(run, id)];
    const isTestRun = session.calls[id ?? -1]?.kind === 'command' && call?.subject.includes('test');
    return {
      say: saidIn(run, reply),
      call: call ? `${call.tool} ${call.subject}` : '',
      effect: call && disk.after === id ? 'changed' : isTestRun ? 'tested' : undefined,
      failing: failuresIn(disk.tests),
      isRepeat: repeats.some((repeat) => repeat.requests.indexOf(request) > 0),
      tokens: inputTokens,
      blocks: blocks.map(({ kind, tokens, state }) => ({ kind, tokens, state })),
      rest: spendOf(session, requests.slice(request + 1), pricing),
    };
  });
  return { task: taskOf(run), steps, model: requests[0]?.model ?? '', priceDate: priceList.date };
}
