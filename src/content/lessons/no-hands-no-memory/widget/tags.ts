import { previewOf } from '#analysis/calls/part-summary.ts';
import { blocksOfRequest } from '#analysis/requests/placing.ts';
import type { Tags } from '#components/course/build/extensions.ts';
import { builtInScenario } from '#components/course/build/scenarios.ts';
import { figure } from '#components/course/figures/figure.ts';
import { at } from '#session/lookup.ts';
import ModelsView from './ModelsView.svelte';
import StepsOfTurn from './StepsOfTurn.svelte';

export const tags: Tags = {
  async ModelsView({ scenario, request, drop }, locale, caption) {
    const [run] = (await builtInScenario(scenario, locale)).runs;
    const blocks = blocksOfRequest(run.session, Number(request) - 1).map((block) => ({
      ...block,
      state: undefined,
      text: previewOf(at(run.content.parts, block.message ?? -1)),
    }));
    return figure(ModelsView, { blocks, dropped: drop ? Number(drop) - 1 : undefined }, locale, caption);
  },

  async StepsOfTurn({ scenario }, locale, caption) {
    const [{ session, content }] = (await builtInScenario(scenario, locale)).runs;
    const { from, until } = at(session.turns, 0);
    const calls = session.threads[0].requests
      .slice(from, until)
      .map(({ reply }) =>
        at(session.messages, reply).calls?.length ? previewOf(at(content.parts, reply)) : undefined,
      );
    return figure(StepsOfTurn, { calls }, locale, caption);
  },
};
