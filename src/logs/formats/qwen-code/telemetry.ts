/** Every request leaves a telemetry event. For a subagent with no file, or an auxiliary request, that is all there is. */
import type { AuxiliaryPurpose, Exchange } from '#session/types.ts';
import { geminiUsage, type CountNames } from '../common/gemini.ts';
import { string, time, whole, type Row } from '../common/json.ts';
import type { Losses } from '../common/losses.ts';

const COUNTS: CountNames = {
  input: 'input_token_count',
  cached: 'cached_content_token_count',
  output: 'output_token_count',
  thoughts: 'thoughts_token_count',
  tool: 'tool_token_count',
  total: 'total_token_count',
};

export function exchangeOf(event: Row, lineMs: number | undefined, losses: Losses): Exchange {
  const endMs = time(event['event.timestamp']) ?? lineMs;
  const startMs = time((endMs ?? NaN) - (whole(event.duration_ms) ?? NaN));
  const firstTokenMs = time((startMs ?? NaN) + (whole(event.ttft_ms) ?? NaN));
  return { usage: geminiUsage(event, COUNTS, losses), model: string(event.model), startMs, firstTokenMs, endMs };
}

/** Whose request it was. */
export type Sender =
  | { readonly role: 'main' }
  | { readonly role: 'subagent'; readonly agentId: string }
  | { readonly role: 'auxiliary'; readonly purpose: AuxiliaryPurpose };

const MAIN: Sender = { role: 'main' };

export function senderOf(event: Row): Sender {
  const promptId = string(event.prompt_id) ?? '';
  const agentId = string(event.subagent_id) ?? /^[^#]+#([^#]+)#\d+$/.exec(promptId)?.[1];
  // The upkeep of memory runs as an agent too, but no call starts it.
  if (agentId !== undefined && !agentId.startsWith('managed-')) return { role: 'subagent', agentId };
  // Older versions give a prompt from the command line a random id.
  if (/########\d+$|^[\da-f]*$/.test(promptId)) return MAIN;
  const purpose = promptId.startsWith('compress') ? 'summary' : promptId.includes('title') ? 'title' : 'other';
  return { role: 'auxiliary', purpose };
}
