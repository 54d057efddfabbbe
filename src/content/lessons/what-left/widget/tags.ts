import { trailOf } from './trail.ts';
import { scenarioSource } from '../../../../components/course/build/scenarios.ts';
import type { Tags } from '../../../../components/course/build/extensions.ts';

export const tags: Tags = {
  async SecretTrail(_, locale) {
    return { id: 'trail', view: 'SecretTrail', data: { trail: await trailOf(scenarioSource('secret-key'), locale) } };
  },
};
