import type { Tags } from '#components/course/build/extensions.ts';
import { highlightLoop } from '#components/course/build/highlight.ts';
import { sampleNames } from '#components/course/build/samples.ts';
import type { ViewerData } from './machine.ts';

export const tags: Tags = {
  async Viewer() {
    return {
      id: 'viewer',
      view: 'OwnLog',
      data: { samples: sampleNames(), loop: await highlightLoop() } satisfies ViewerData,
    };
  },
};
