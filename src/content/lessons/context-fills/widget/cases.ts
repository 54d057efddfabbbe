import type { Sizes } from './payback.ts';
import { promptsOf } from '../../../../analysis/requests/request-text.ts';
import { compactionOf } from './summary-choice.ts';
import { at } from '../../../../session/lookup.ts';
import type { Recording } from '../../../../session/types.ts';
import { tokensIn } from '../../../../analysis/requests/blocks.ts';

export const MOST_REQUESTS = 60;
export const CASES = ['trip', 'afternoon', 'day'] as const;
export type Case = (typeof CASES)[number];

/** The scenario's own sizes, with further requests like its first after the compaction, and two supposed longer ones. */
export function casesOf(run: Recording): Record<Case, Sizes> {
  const { turn, head, history, summary, instructionTokens, outputTokens } = compactionOf(run);
  const { messages, threads, turns } = run.session;
  const trip = {
    head: tokensIn(head),
    history: tokensIn(history),
    instruction: instructionTokens,
    written: outputTokens,
    summary: summary.tokens,
    prompt: at(promptsOf(run), turn).tokens,
    reply: at(messages, at(threads[0].requests, at(turns, turn).from).reply).tokens,
  };
  const longer = (history: number, summary: number) => ({ ...trip, history, summary, written: summary });
  return { trip, afternoon: longer(30_000, 1_000), day: longer(300_000, 3_000) };
}
