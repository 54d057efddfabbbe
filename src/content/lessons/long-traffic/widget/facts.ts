import { tokensIn, type BlockKind } from '#analysis/requests/blocks.ts';
import { blocksOfRequest, promptsOf } from '#analysis/requests/request-text.ts';
import type { Facts } from '#components/course/build/extensions.ts';
import { count, percent } from '#i18n/format.ts';
import type { Playable } from '#scenario/run.ts';

const shareOfFirstRequest =
  (...wanted: BlockKind[]) =>
  ({ runs: [run] }: Playable) => {
    const blocks = blocksOfRequest(run, 0);
    return percent(tokensIn(blocks.filter(({ kind }) => wanted.includes(kind))) / tokensIn(blocks));
  };

export const facts: Facts = {
  'all-prompts-tokens': ({ runs: [run] }) => count(tokensIn(promptsOf(run))),
  'first-request-prompt-share': shareOfFirstRequest('user'),
  'first-request-head-share': shareOfFirstRequest('system', 'tools'),
  'first-request-tools-share': shareOfFirstRequest('tools'),
};
