import { z } from 'zod';
import { causeText } from '#i18n/scenario/sentences.ts';
import scenarioWords from '#i18n/scenario/words/en.ts';
import type { CallReport, Model, Reply } from '#scenario/engine/participants.ts';
import { Script } from '#scenario/engine/script.ts';
import { ScriptError } from '#scenario/format/problems.ts';
import type { Scenario } from '#scenario/format/schema.ts';
import { at } from '#session/lookup.ts';

export const requestBody = z.object({
  model: z.string().optional(),
  stream: z.boolean().nullish(),
  tools: z.array(z.unknown()).nullish(),
  messages: z.array(z.looseObject({ role: z.string(), content: z.unknown().optional() })).min(1),
});
export type RequestBody = z.output<typeof requestBody>;

export type Purpose = 'step' | 'title' | 'summary';

/** The API has no error flag, so how a call went can only be read from its text. */
function outcomeOf(text: string): CallReport['outcome'] {
  if (!text.startsWith('Error: ')) return 'ok';
  return /^Error: .*\b(denied|rejected escalating|rejected this|approval)\b/.test(text) ? 'denied' : 'error';
}

const textOf = (content: unknown): string =>
  Array.isArray(content) ? content.map((part) => part?.text ?? '').join('') : String(content ?? '');

interface Conversation {
  readonly model: Model;
  last?: Reply;
}

/** Gives a scenario's replies to a real harness, and chooses continuations by the tool results that come back. */
export class ScriptedReplies {
  readonly #scenario: Scenario;
  readonly #conversations = new Map<string, Conversation>();

  constructor(scenario: Scenario) {
    this.#scenario = scenario;
  }

  async reply(session: string, purpose: Purpose, { messages }: RequestBody): Promise<Reply> {
    const { sessionTitle, title, turns } = this.#scenario;
    if (purpose === 'title') return { text: sessionTitle ?? title };
    if (purpose === 'summary')
      return { text: turns.find((turn) => turn.compact)?.compact ?? 'This scenario has no summary.' };

    const known = this.#conversations.get(session);
    const startsAfresh =
      !messages.some(({ role }) => role === 'assistant') && !known?.last?.httpError && session === '';
    const conversation = known && !startsAfresh ? known : this.#begin(messages);
    this.#conversations.set(session, conversation);
    try {
      return (conversation.last = await this.#continue(conversation, messages));
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      return (conversation.last = { text: `The script stops here. ${causeText(scenarioWords, error.fault.cause)}` });
    }
  }

  /** A new conversation is a subagent's if it opens with the prompt of a subagent call that was just made. */
  #begin(messages: RequestBody['messages']): Conversation {
    const said = messages.filter(({ role }) => role === 'user').map(({ content }) => textOf(content));
    for (const { model, last } of this.#conversations.values()) {
      const position = (last?.calls ?? []).findIndex(({ name, arguments: given }) => {
        const { prompt } = Object(given);
        return name === 'subagent' && said.some((text) => text.includes(prompt));
      });
      if (position >= 0 && model.subagent) return { model: model.subagent(position) };
    }
    return { model: new Script(this.#scenario) };
  }

  async #continue({ model, last }: Conversation, messages: RequestBody['messages']): Promise<Reply> {
    const calls = last?.calls ?? [];
    const isRetry = last?.httpError === 429 || (last?.httpError ?? 0) >= 500;
    if (calls.length) {
      const results = messages
        .slice(messages.findLastIndex(({ role }) => role === 'assistant'))
        .filter(({ role }) => role === 'tool');
      const reports = results.slice(0, calls.length).map(({ content }, position) => {
        const text = textOf(content);
        return { name: at(calls, position).name, outcome: outcomeOf(text), text, touched: [] };
      });
      model.stepEnded?.(reports);
      if (model instanceof Script && model.wantsToStop()) return { text: 'The script has the person interrupt here.' };
    } else if (model instanceof Script && !isRetry && !(await model.nextPrompt())) {
      return { text: 'The script has no more turns. Start a new session to play it again.' };
    }
    return model.reply({ purpose: 'step', blocks: [] });
  }
}
