import type { CauseKind } from '#analysis/cost/causes/charges.ts';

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
  } satisfies Record<CauseKind, string>,
};
