import type { Exchange, Part, TurnEnd, Usage } from '#session/types.ts';
import { isContent, partsOf } from '../common/content.ts';
import { list, row, string, time, type Row } from '../common/json.ts';
import { NO_BODIES, type Body } from '../common/lines/types.ts';
import type { Losses } from '../common/losses.ts';
import { readUsage, withHourlyWrite } from '../common/usage.ts';

const ENDINGS = new Map<unknown, TurnEnd>([
  ['error', 'error'],
  ['aborted', 'aborted'],
  ['length', 'max-tokens'],
]);

const countsOf = ({ input, cacheRead, cacheWrite, output }: Row) => ({
  input,
  cacheRead,
  cacheWrite,
  output,
  isInclusive: false,
});

export const usageOf = (value: unknown, losses: Losses): Usage | undefined =>
  withHourlyWrite(readUsage(value, losses, countsOf), row(value).cacheWrite1h, losses);

/** The provider stays in the name, since a model that Ollama runs has no price. */
export function modelOf({ provider, model, responseModel }: Row): string | undefined {
  const name = string(responseModel) ?? string(model);
  return name && string(provider) ? `${string(provider)}/${name}` : name;
}

/** A request that broke off is sent no more, whatever it had written. With nothing written, it is only an attempt. */
function replyOf(message: Row, name: string | undefined, losses: Losses): Body {
  const parts = partsOf(message.content);
  const usage = usageOf(message.usage, losses);
  const exchange: Exchange = { usage, model: modelOf(message), startMs: time(message.timestamp) };
  const ending = ENDINGS.get(message.stopReason);
  const isDiscarded = ending === 'error' || ending === 'aborted';
  if (isDiscarded && !parts.length) return { type: 'failure', exchange, ending };
  const goesOn = !isDiscarded && parts.some(({ type }) => type === 'call');
  return { type: 'reply', name, parts, exchange, ending: goesOn ? undefined : ending, isDiscarded };
}

const commandParts = ({ command, output }: Row): Part[] => partsOf([string(command) && `$ ${string(command)}`, output]);

/** Any message but a system one. `agents` are the subagents whose messages a result holds. */
export function bodiesOf(message: Row, name: string | undefined, losses: Losses, agents?: string[]): readonly Body[] {
  const { role, content } = message;
  if (role === 'bashExecution') {
    return message.excludeFromContext ? NO_BODIES : [{ type: 'injected', name, parts: commandParts(message) }];
  }
  if (role === 'custom' || role === 'hookMessage') return [{ type: 'wake-up', name, parts: partsOf(content) }];
  if (role === 'branchSummary') return [{ type: 'injected', name, parts: partsOf(message.summary) }];
  const isKnown = role === 'user' || role === 'assistant' || role === 'toolResult';
  if (isKnown ? !isContent(content) : !string(role)) losses.count('rows-malformed');
  if (role === 'assistant') return isContent(content) || message.usage ? [replyOf(message, name, losses)] : NO_BODIES;
  if (!isKnown || !isContent(content)) return NO_BODIES;
  if (role === 'user') return [{ type: 'prompt', name, parts: partsOf(content) }];

  const callId = string(message.toolCallId) ?? '';
  const outcome = message.isError === true ? 'error' : 'ok';
  const result: Body = { type: 'result', name, callId, parts: partsOf(content), outcome, agents };
  // A tool can ask a model itself. If it ran subagents, their own messages have that usage.
  const usage = agents?.length ? undefined : usageOf(message.usage, losses);
  return usage ? [result, { type: 'auxiliary', purpose: 'other', exchange: { usage } }] : [result];
}

/** The runs that the subagent extension puts in a result. Undefined if the result does not say. */
export function runsIn({ role, toolName, details }: Row): (readonly unknown[])[] | undefined {
  const { results } = row(details);
  if (role !== 'toolResult' || !Array.isArray(results)) return undefined;
  const runs = results.map((run) => list(row(run).messages));
  if (toolName === 'subagent') return runs;
  // Any other tool's details may be anything, so they must show a model's reply.
  const replied = runs.filter((run) => run.some((each) => row(each).role === 'assistant' && 'usage' in row(each)));
  return replied.length ? replied : undefined;
}
