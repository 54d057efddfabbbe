import { asOf, rowsUpTo, threeViewsOf } from './three-views/views.ts';
import { count } from '../../../../i18n/format.ts';
import type { Playable } from '../../../../scenario/run.ts';
import { exportDsh } from '../../../../scenario/export/dsh.ts';
import { SKILL_TOOL } from '../../../../scenario/tools/add-ons.ts';
import { at, sum } from '../../../../session/lookup.ts';
import type { Facts } from '../../../../components/course/build/extensions.ts';

const viewsOf = ({ runs: [run], folder }: Playable) => threeViewsOf(at(exportDsh(run, folder), 0).text);
const counted = (value: number | undefined) => (value === undefined ? undefined : count(value));

export const facts: Facts = {
  'log-lines': (playable) => count(rowsUpTo(viewsOf(playable), Infinity)),
  'blocks-at-the-end': (playable) => {
    const { context, lines } = viewsOf(playable);
    return count(asOf(context, lines.length).length);
  },
  'http-requests': ({ runs: [{ session }] }) =>
    count(sum(session.threads, ({ requests, failedAttempts }) => requests.length + failedAttempts.length)),
  'skill-listing-tokens': ({ runs: [{ session }] }) =>
    counted(session.messages.find(({ kind }) => kind === 'injected')?.tokens),
  'skill-body-tokens': ({ runs: [{ session }] }) =>
    counted(session.messages[session.calls.find(({ name }) => name === SKILL_TOOL)?.result ?? -1]?.tokens),
};
