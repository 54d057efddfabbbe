import { randomUUID } from 'node:crypto';
import type { Reply } from '#scenario/engine/participants.ts';
import { argumentsText } from '#session/arguments.ts';
import type { PrefixCache } from '#session/prefix-cache.ts';
import { estimateTokens } from '#session/tokens.ts';
import { inputOf } from '#session/usage.ts';
import type { RequestBody } from './scripted-replies.ts';

const tokensIn = (text: string): number => estimateTokens([{ type: 'text', text }]);

/** Counts what really arrived, with the course's estimate and its model of a cache. */
export function usageOf({ tools, messages }: RequestBody, reply: Reply, cache: PrefixCache) {
  const blocks = [...(tools ?? []), ...messages].map((entry) => {
    const text = JSON.stringify(entry);
    return { kind: 'wire', text, tokens: tokensIn(text) };
  });
  const usage = cache.send(blocks, Date.now());
  const [input, hit, output] = [inputOf(usage) ?? 0, usage.cacheRead ?? 0, tokensIn(JSON.stringify(reply))];
  return {
    prompt_tokens: input,
    completion_tokens: output,
    total_tokens: input + output,
    prompt_cache_hit_tokens: hit,
    prompt_cache_miss_tokens: input - hit,
    prompt_tokens_details: { cached_tokens: hit },
  };
}

export type WireUsage = ReturnType<typeof usageOf>;

/** A reply as the chat-completions API sends it: server-sent events, or one JSON document. */
export function completion({ model, stream }: RequestBody, { thinking, text, calls = [] }: Reply, usage: WireUsage) {
  const head = { id: `chatcmpl-${randomUUID()}`, created: Math.floor(Date.now() / 1000), model };
  const toolCalls = calls.map(({ name, arguments: given }, index) => ({
    index,
    id: `call_${randomUUID().slice(0, 8)}`,
    type: 'function',
    function: { name, arguments: argumentsText(given) },
  }));
  const message = {
    role: 'assistant',
    reasoning_content: thinking,
    content: text ?? null,
    tool_calls: calls.length ? toolCalls : undefined,
  };
  const finish_reason = calls.length ? 'tool_calls' : 'stop';
  if (!stream) {
    const body = JSON.stringify({
      ...head,
      object: 'chat.completion',
      choices: [{ index: 0, message, finish_reason }],
      usage,
    });
    return { type: 'application/json', body };
  }
  const events = [
    { choices: [{ index: 0, delta: message, finish_reason: null }] },
    { choices: [{ index: 0, delta: {}, finish_reason }], usage },
  ].map((event) => JSON.stringify({ ...head, object: 'chat.completion.chunk', ...event }));
  return { type: 'text/event-stream', body: [...events, '[DONE]'].map((data) => `data: ${data}\n\n`).join('') };
}
