/** What single events say, whichever agent wrote them. */
import type { Approval, CallOutcome, Draft, Exchange, Part, Usage } from '#session/types.ts';
import { partsOf } from '../common/content.ts';
import { imagePart } from '../common/images.ts';
import { list, row, string, time, whole, type Row } from '../common/json.ts';
import type { Losses } from '../common/losses.ts';
import { callPart } from '../common/tool-kinds.ts';
import { readUsage } from '../common/usage.ts';

/** Older releases give a compaction's counts the shorter names. */
export const usageOf = (value: unknown, losses: Losses): Draft<Usage> | undefined =>
  readUsage(value, losses, (usage) => ({
    input: usage.inputTokens ?? usage.input,
    cacheRead: usage.cacheReadTokens ?? usage.cachedInput,
    cacheWrite: usage.cacheWriteTokens,
    output: usage.outputTokens ?? usage.output,
    isInclusive: true,
  }));

/** The name of the choice that leaves the model to Copilot is no model's. */
export const modelIn = (value: unknown): string | undefined => (value === 'auto' ? undefined : string(value));

/** A usage record is written when its response ends. */
export function exchangeOf(record: Row, endMs: number | undefined, losses: Losses): Exchange {
  const { duration, timeToFirstTokenMs: wait } = record;
  const isTimed = endMs !== undefined && typeof duration === 'number' && typeof wait === 'number';
  return {
    usage: usageOf(record, losses),
    model: modelIn(record.model),
    contextWindow: whole(record.maxPromptTokens) || undefined,
    firstTokenMs: isTimed ? time(Math.round(endMs - duration + wait)) : undefined,
  };
}

const imagesIn = (value: unknown): Part[] =>
  list(value)
    .map(row)
    .filter(({ mimeType }) => string(mimeType)?.startsWith('image/'))
    .map(imagePart);

const DATE_END = '</current_datetime>';

/** What was typed, and what the harness sent before and after it. */
export function promptOf(data: Row): Record<'before' | 'parts' | 'after', Part[]> {
  const typed = string(data.content) ?? '';
  const sent = string(data.transformedContent) ?? typed;
  const dateEnd = sent.includes(DATE_END) && !typed.includes(DATE_END) ? sent.indexOf(DATE_END) + DATE_END.length : 0;
  const found = typed ? sent.indexOf(typed, dateEnd) : -1;
  // A slash command is sent as the prompt that it stands for.
  const [start, end] = found < 0 ? [dateEnd, sent.length] : [found, found + typed.length];
  return {
    before: partsOf(sent.slice(0, start).trim()),
    parts: [...partsOf(sent.slice(start, end).trim()), ...imagesIn(data.attachments)],
    after: partsOf(sent.slice(end).trim()),
  };
}

export function replyParts(data: Row): Part[] {
  const thinking = string(data.reasoningText) ?? (data.reasoningOpaque ? '' : undefined);
  return [
    ...(thinking === undefined ? [] : [{ type: 'thinking', text: thinking } as const]),
    ...partsOf(data.content),
    ...list(data.toolRequests)
      .map(row)
      .map((call) => callPart(call.toolCallId, call.name, call.arguments)),
  ];
}

export const resultParts = ({ result, error }: Row): Part[] => [
  ...partsOf(row(result).content ?? string(result) ?? row(error).message ?? string(error)),
  ...imagesIn(row(result).binaryResultsForLlm),
];

/** Older releases give a command's exit code only in the last line of its result. */
const FAILED_EXIT = /<(?:exited|shellId: \S+ completed) with exit code -?[1-9]\d*>\s*$/;

export function outcomeOf({ success, error, shellExecution, result }: Row): CallOutcome {
  if (success === false) return /^(?:denied|rejected)/.test(string(row(error).code) ?? '') ? 'denied' : 'error';
  const { exitCode } = row(shellExecution);
  const hasFailed =
    typeof exitCode === 'number' ? exitCode !== 0 : FAILED_EXIT.test(string(row(result).content)?.slice(-100) ?? '');
  return hasFailed ? 'error' : 'ok';
}

/** Undefined where a rule or a hook decided, and nobody was asked. */
export function approvalOf({ result }: Row): Approval | undefined {
  const kind = string(row(result).kind) ?? '';
  if (kind.startsWith('approved')) return 'allowed';
  if (kind.endsWith('could-not-request-from-user')) return 'unavailable';
  return kind === 'cancelled' ? kind : kind.endsWith('by-user') ? 'rejected' : undefined;
}
