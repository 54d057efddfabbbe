import type { Tags } from '#components/course/build/extensions.ts';
import { builtInScenario, scenarioSource } from '#components/course/build/scenarios.ts';
import { playReplies } from '#runs/play-replies.ts';
import { isOwnReply } from '#scenario/engine/own-reply.ts';
import { at } from '#session/lookup.ts';
import { textOf } from '#session/parts.ts';
import type { ModelData } from './logic.ts';

export const tags: Tags = {
  async BeTheModel({ scenario }, locale) {
    const { session, content } = (await builtInScenario(scenario, locale)).runs[0];
    const yaml = scenarioSource(scenario);
    const result = await playReplies(yaml, locale, []);
    if (!result.ok) throw new Error(`Scenario "${scenario}" cannot be played.`);

    const script = session.threads[0].requests
      .map(({ reply }): unknown => {
        const parts = at(content.parts, reply);
        const call = parts.find((part) => part.type === 'call');
        return call ? { call: { name: call.name, arguments: call.arguments } } : { say: textOf(parts) };
      })
      .filter(isOwnReply);
    const data: ModelData = { yaml, locale, first: result.played, script };
    return { id: 'be-the-model', view: 'BeTheModel', data };
  },
};
