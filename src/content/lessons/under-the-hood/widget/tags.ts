import type { Tags } from '#components/course/build/extensions.ts';
import { builtInScenario, scenarioSource } from '#components/course/build/scenarios.ts';
import { addOnsOf } from './add-ons/set-ups.ts';
import { threeViewsOf } from './three-views/log-lines.ts';

export const tags: Tags = {
  async ThreeViews({ scenario }, locale) {
    const { runs, folder } = await builtInScenario(scenario, locale);
    return { id: 'three-views', view: 'ThreeViews', data: threeViewsOf(runs[0], folder) };
  },

  async AddOns({ scenario }, locale) {
    return { id: 'add-ons', view: 'AddOns', data: await addOnsOf(scenarioSource(scenario), locale) };
  },
};
