import type { Tags } from '#components/course/build/extensions.ts';
import { scenarioSource } from '#components/course/build/scenarios.ts';
import { trailOf } from './trail.ts';

export const tags: Tags = {
  async SecretTrail(_, locale) {
    return { id: 'trail', view: 'SecretTrail', data: await trailOf(scenarioSource('secret-key'), locale) };
  },
};
