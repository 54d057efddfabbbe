import type { Facts } from '#components/course/build/extensions.ts';
import { count } from '#i18n/format.ts';
import { dshRowsOf } from '#scenario/export/dsh.ts';
import { SKILL_TOOL } from '#scenario/tools/add-ons.ts';
import { sum } from '#session/lookup.ts';
import { threeViewsOf } from './three-views/log-lines.ts';

const counted = (value: number | undefined) => (value === undefined ? undefined : count(value));

export const facts: Facts = {
  'log-lines': ({ runs: [run], folder }) => count(dshRowsOf(run, folder).length),
  'blocks-at-the-end': ({ runs: [run], folder }) =>
    count(threeViewsOf(run, folder).context.filter(({ until }) => until === undefined).length),
  'http-requests': ({ runs: [{ session }] }) =>
    count(sum(session.threads, ({ requests, failedAttempts }) => requests.length + failedAttempts.length)),
  'skill-listing-tokens': ({ runs: [{ session }] }) =>
    counted(session.messages.find(({ kind }) => kind === 'injected')?.tokens),
  'skill-body-tokens': ({ runs: [{ session }] }) =>
    counted(session.messages[session.calls.find(({ name }) => name === SKILL_TOOL)?.result ?? -1]?.tokens),
};
