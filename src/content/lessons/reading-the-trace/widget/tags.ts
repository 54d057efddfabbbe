import type { Tags } from '#components/course/build/extensions.ts';
import { builtInScenario } from '#components/course/build/scenarios.ts';
import { at } from '#session/lookup.ts';
import { textOf } from '#session/parts.ts';
import { huntsOf, type HuntData } from './hunts.ts';

export const tags: Tags = {
  async TraceHunt(_, locale) {
    // The questions are worded for this one scenario.
    const { session, content, disks } = (await builtInScenario('workspace-tour', locale)).runs[0];
    const hunts = huntsOf({ session, content }, disks, { evidence: '12:40', guess: 'discount' });
    const { prompt = 0, until } = at(session.turns, 0);
    const chat = {
      user: textOf(at(content.parts, prompt)),
      assistant: textOf(at(content.parts, at(session.threads[0].requests, until - 1).reply)),
    };
    return {
      id: 'trace',
      view: 'TraceHunt',
      data: { chat, hunts, trace: { session, content, disks } } satisfies HuntData,
    };
  },
};
