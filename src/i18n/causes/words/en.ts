import type { CauseName } from '#analysis/cost/causes/charges.ts';
import { count, plural } from '../../format.ts';

export default {
  kinds: {
    head: 'System prompt and tools',
    inherited: 'Inherited history',
    'cache-miss': 'Cache misses',
    results: 'Tool results',
    injected: 'Injected context',
    conversation: 'The conversation itself',
    unlogged: 'Input that the log does not show',
    output: 'The model’s output',
    subagents: 'Subagents',
    auxiliary: 'Auxiliary requests',
    failed: 'Failed attempts',
    'unused-tools': 'Tools that were never used',
    circles: 'Going in circles',
  } satisfies Record<CauseName, string>,
  title: 'Where the money went',
  byTokens: 'There is no cost to divide, so the causes are ranked by tokens sent and received.',
  howToRead:
    'The causes add up to the total, and ≈ marks an estimate. Each saving assumes the same work with that one change, so savings do not add up.',
  sentences: (sentences: readonly string[]) => sentences.join(' '),
  about: {
    head: (tokens: number) =>
      `Every request begins with a fixed head of about ${count(tokens)} tokens. Any tools that the log shows to be unused are counted apart.`,
    inherited: (tokens: number) =>
      `${count(tokens)} tokens were already there at request 1, from before this log begins, and the requests after it sent them again.`,
    'cache-miss': (misses: number) =>
      `${plural(misses, 'request')} paid the full price for history that had been sent before. Only the cost beyond a cache hit is counted here, and it grows with the history.`,
    results: (tokens: number) =>
      `A result costs its size times the requests that carry it. Results grew to about ${count(tokens)} tokens of one request.`,
    injected: (tokens: number) =>
      `The agent added instruction files, reminders and the like, up to about ${count(tokens)} tokens in one request.`,
    conversation: (tokens: number) =>
      `Your messages and the model’s earlier replies were sent again as history, up to about ${count(tokens)} tokens in one request.`,
    unlogged: (tokens: number) =>
      `The provider counted up to ${count(tokens)} more tokens in a request than the log explains. They may be attachments or reminders that the agent did not log.`,
    output: (replies: number) =>
      `What the model wrote in ${plural(replies, 'reply', 'replies')}, thinking included, counted once as output.`,
    subagents: (requests: number) => `Subagents made ${plural(requests, 'request')}, in conversations of their own.`,
    auxiliary: (requests: number) =>
      `The agent made ${plural(requests, 'request')} outside the conversation, for such things as titles and summaries.`,
    failed: (attempts: number) => `${plural(attempts, 'attempt')} reported usage but got no reply.`,
    'unused-tools': (tools: number) =>
      `The requests carried the definitions of ${plural(tools, 'tool')} that the model never called.`,
    circles: (requests: number) =>
      `${plural(requests, 'request')} came after the agent had begun to repeat itself, and before it stopped.`,
  },
  hidesHead: (tokens: number) =>
    `They include a system prompt and tools that the log does not tell apart, so a restart is taken to keep up to ${count(tokens)}.`,
  toDo: 'What to do:',
  bestPoint: 'The best point to compact or restart:',
  actions: {
    compact: 'Compact the conversation, or start a new one, when a task is finished.',
    'carry-on': 'Compacting would not have paid at any turn: the summary would have cost more than it saved.',
    'trim-head': 'Turn off the MCP servers, plugins and skills that the task does not need.',
    'trim-instructions': 'Keep your instruction files short.',
    'remove-tools': 'Turn off these tools for tasks like this one, where the agent lets you.',
    stop: 'Stop the agent when it first repeats itself, and tell it what to try instead.',
    'less-effort': 'Choose less thinking, or a smaller model, for simple tasks.',
    'longer-cache': 'Keep the cache for an hour. Each write costs more, and that is counted in the saving.',
    'no-pause': 'Reply before the cache expires, or finish the task before a break.',
    'one-model': 'Keep to one model within a conversation.',
    'keep-head': 'Change tools, modes and instructions between conversations, not during one.',
    'smaller-model': 'Give subagents a smaller model.',
    unavoidable: 'The log shows nothing that you could have changed, so no saving is claimed.',
    none: 'The agent does this by itself, so no saving is claimed.',
  },
  compactAt: (turn: number, tokens: number) =>
    `Compact before turn ${count(turn)}, or start afresh there, with a summary of ${count(tokens)} tokens.`,
  capResults: (results: number, tokens: number) =>
    `Keep tool results to about ${count(tokens)} tokens, which would have cut ${count(results)} of them.`,
  shortResults: (tokens: number) => `No text result was over ${count(tokens)} tokens, so no saving is claimed.`,
  tokens: (tokens: string) => `${tokens} tokens`,
  ofTotal: (amount: string, share: string) => `${amount} (${share} of the total)`,
  saves: (saved: string) => `That would have saved ${saved}.`,
  savesOverall: (saved: string) => `Across all causes, that would have saved ${saved}.`,
  savesOfCause: (saved: string) => `That would have taken ${saved} off this cause.`,
  savesAlike: (saved: string) => `With the same tokens, that would have saved ${saved}.`,
  savesEach: (tokens: number, saved: string) => `Each ${count(tokens)} tokens less would have saved ${saved}.`,
  noSaving: 'This log cannot show what that would have saved.',
  missed: (request: number, tokens: number) => `Request ${count(request)} missed ${count(tokens)} tokens.`,
  lists: { tools: 'By tool', files: 'Of these, by file', unused: 'Never called' },
  tool: (number: number) => `Tool ${count(number)}`,
  file: (number: number) => `File ${count(number)}`,
  sizeTimes: (tokens: number, times: number) => `≈${count(tokens)} tokens × ${plural(Math.round(times), 'request')}`,
  showNames: 'Show the names',
  hideNames: 'Hide the names',
  more: (left: number) => `Show more (${count(left)} left)`,
  lit: (label: string) => `Highlighted: ${label}`,
  wholeMap: 'Show the whole map',
  backToCauses: 'Back to the causes',
  limits: 'Your plan’s limits:',
  hours: (hours: number) => `${+hours.toFixed(1)}-hour`,
  days: (days: number) => `${+days.toFixed(1)}-day`,
  limit: (window: string, first: number, last: number) =>
    `The ${window} limit went from ${count(first)}% to ${count(last)}% used.`,
  steadyLimit: (window: string, used: number) => `The ${window} limit stayed at ${count(used)}% used.`,
  wasReset: (highest: number) => `It had reached ${count(highest)}% before it fell back.`,
  sharedLimits: 'They are your account’s, so other sessions count too.',
};
