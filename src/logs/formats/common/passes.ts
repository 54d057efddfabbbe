import type { Usage } from '#session/types.ts';
import { inputOf } from '#session/usage.ts';
import type { Auxiliary } from './auxiliary.ts';
import { list, row, string, type Row } from './json.ts';
import type { Losses } from './losses.ts';
import { anthropicUsage } from './usage.ts';

export interface Passes {
  readonly usage: Usage | undefined;
  /** Paid for, but outside `usage`: an advisor, a summary, or a model whose answer was turned down. */
  readonly extras?: readonly Auxiliary[];
}

/** Anthropic's usage adds up the passes of the model that answered, so the context is the last of those. */
export function passesOf(value: unknown, losses: Losses): Passes {
  const usage = anthropicUsage(value, losses);
  const passes = list(row(value).iterations).map(row);
  if (passes.length < 2) return { usage };
  const fallback = passes.findLast(({ type }) => type === 'fallback_message');
  const isOwn = ({ type = 'message', model }: Row) =>
    type === 'fallback_message' || (type === 'message' && (!fallback || (model && model === fallback.model)));
  if (usage && inputOf(usage) !== undefined) {
    usage.lastPassInput = inputOf(anthropicUsage(passes.findLast(isOwn), losses));
  }
  const extras = passes
    .filter((pass) => !isOwn(pass))
    .map((pass): Auxiliary => ({
      purpose: pass.type === 'compaction' ? 'summary' : 'other',
      exchange: { model: string(pass.model), usage: anthropicUsage(pass, losses) },
    }));
  return { usage, extras };
}
