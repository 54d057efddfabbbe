import type { Usage } from '#session/types.ts';
import { row, whole } from '../common/json.ts';
import type { Losses } from '../common/losses.ts';
import { readUsage } from '../common/usage.ts';

/** What the meaning of the counts depends on. Only version 1 names its release. */
export interface Counter {
  readonly release?: string;
  readonly provider?: string;
  readonly model?: string;
}

const isBefore = (release: string | undefined, later: string): boolean =>
  release !== undefined && /^[01]\.\d/.test(release) && release.localeCompare(later, 'en', { numeric: true }) < 0;

export function usageOf(
  tokens: unknown,
  { release, provider = '', model = '' }: Counter,
  losses: Losses,
): Usage | undefined {
  return readUsage(tokens, losses, ({ input, output, reasoning, total, cache }) => {
    const { read, write } = row(cache);
    const [inputs = 0, reads = 0, writes = 0, outputs, thought = 0] = [input, read, write, output, reasoning].map(
      whole,
    );
    // A session keeps the release that began it, and a preview build's is 0.0.0. Only later releases give a total.
    const isEarliest = total === undefined && isBefore(release, '1.0.62') && !release?.startsWith('0.0.0-');
    // Early releases passed on the provider's output, which holds the reasoning everywhere but at Google.
    const holdsReasoning =
      total === undefined
        ? isBefore(release, '1.2') && thought <= (outputs ?? 0) && !model.includes('gemini')
        : total === inputs + reads + writes + (outputs ?? 0);
    return {
      input,
      cacheRead: read,
      cacheWrite: write,
      output: outputs === undefined || holdsReasoning ? output : outputs + thought,
      // They did the same with the input, which holds the cache everywhere but in Anthropic's API.
      isInclusive: isEarliest && inputs >= reads && !writes && !/anthropic|bedrock/.test(provider),
    };
  });
}
