import type { Tags } from '#components/course/build/extensions.ts';
import { builtInScenario } from '#components/course/build/scenarios.ts';
import { approvalsOf } from './approvals.ts';
import { claimOf, type Claims } from './claims.ts';
import { stoppableRunOf } from './stoppable-run.ts';

export const tags: Tags = {
  async Gate({ job, scenario }, locale) {
    const play = (name: string) => builtInScenario(name, locale);
    const id = `gate-${job}`;
    if (job === 'approve') return { id, view: 'Approve', data: approvalsOf(await play(scenario)) };
    if (job === 'stop') return { id, view: 'Stop', data: stoppableRunOf(await play(scenario)) };
    if (job !== 'verify') throw new Error(`The gate has no job "${job}". Choose from: approve, stop, verify.`);
    const claims = await Promise.all(scenario.split(' ').map((name) => play(name).then(claimOf)));
    return { id, view: 'Verify', data: { claims } satisfies Claims };
  },
};
