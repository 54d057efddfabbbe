import { huntsOf } from './hunts.ts';
import { at } from '../../../../session/lookup.ts';
import { textOf } from '../../../../session/parts.ts';
import { builtInScenario } from '../../../../components/course/build/scenarios.ts';
import type { Tags } from '../../../../components/course/build/extensions.ts';

export const tags: Tags = {
  async TraceHunt(_, locale) {
    // The questions are worded for this one scenario.
    const { session, content, disks } = (await builtInScenario('workspace-tour', locale)).runs[0];
    const hunts = huntsOf({ session, content }, disks, { evidence: '12:40', guess: 'discount' });
    const { prompt = 0, until } = at(session.turns, 0);
    const chat = {
      prompt: textOf(at(content.parts, prompt)),
      answer: textOf(at(content.parts, at(session.threads[0].requests, until - 1).reply)),
    };
    return { id: 'trace', view: 'TraceHunt', data: { ...chat, trace: { session, content, disks, hunts } } };
  },
};
