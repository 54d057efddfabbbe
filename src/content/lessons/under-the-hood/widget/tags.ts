import { threeViewsOf } from './three-views/views.ts';
import { exportDsh } from '../../../../scenario/export/dsh.ts';
import { at } from '../../../../session/lookup.ts';
import { builtInScenario, scenarioSource } from '../../../../components/course/build/scenarios.ts';
import { setUpsOf } from './add-ons/set-ups.ts';
import type { Tags } from '../../../../components/course/build/extensions.ts';

export const tags: Tags = {
  async ThreeViews({ scenario }, locale) {
    const { runs, folder } = await builtInScenario(scenario, locale);
    const views = threeViewsOf(at(exportDsh(runs[0], folder), 0).text);
    return { id: 'three-views', view: 'ThreeViews', data: { views } };
  },

  async AddOns({ scenario }, locale) {
    const setUps = await setUpsOf(scenarioSource(scenario), locale);
    return { id: 'add-ons', view: 'AddOns', data: { setUps } };
  },
};
