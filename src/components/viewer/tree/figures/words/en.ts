import { count, plural } from '../../../../../i18n/format.ts';

export default {
  /** The pills above the tree, their dialogs, and a turn's footer. */
  statistics: {
    session: 'Session statistics',
    usage: 'Token usage',
    context: 'Context',
    rows: {
      turns: 'Turns',
      automaticTurns: 'Automatic turns',
      steps: 'Steps',
      modelMs: 'Model time',
      toolMs: 'Tool time',
      cacheHitRate: 'Cache hits',
      uncached: 'Uncached input',
      cached: 'Cached input',
      written: 'Input written to the cache',
      output: 'Output',
      total: 'Total',
    },
    pills: {
      turns: (turns: number) => plural(turns, 'turn'),
      steps: (steps: number) => plural(steps, 'step'),
      modelMs: (time: string) => `model ${time}`,
      toolMs: (time: string) => `tools ${time}`,
      cacheHitRate: (share: string) => `${share} cache hits`,
      input: (tokens: string) => `${tokens} in`,
      output: (tokens: string) => `${tokens} out`,
      total: (tokens: string) => `${tokens} tokens`,
      noUsage: 'Tokens not reported',
      context: (amount: string) => `Context ${amount}`,
    },
    sessionNote:
      'A step is one model request and the tool calls in its reply; a request that failed for good counts too. Tool time includes waiting for your approval and for subagents, and calls that ran side by side add up.',
    usageNote: 'The main conversation only. Subagents, titles and summaries are counted apart.',
    contextOf: (tokens: string, window: number, share: string) =>
      `The last request held ${tokens} tokens: ${share} of a context window of ${count(window)}.`,
    contextAlone: (tokens: string) =>
      `The last request held ${tokens} tokens. The log does not give the size of the context window, so the ring shows only what they were.`,
    composition: 'What it held, estimated',
    preference: 'Figures in the tree',
    preferences: { compact: 'Compact', detailed: 'Detailed' },
    remembered: 'This choice is kept on your device.',
  },
  units: { hours: 'h ', minutes: 'm ', seconds: 's', aloneSeconds: ' s', milliseconds: ' ms' },
};
