/** The tour's samples, read by the viewer's own Worker. They stay open, so that no press of a clicker waits for one. */
import { waitFor } from 'xstate';
import { priceList } from '#analysis/cost/price-list.ts';
import { loadSample } from '#components/viewer/samples.ts';
import { at } from '#session/lookup.ts';
import { createViewer } from '#workers/log-client.ts';
import { SAMPLES, type Sample } from './tour.ts';

async function open(sample: Sample) {
  const file = await loadSample(SAMPLES[sample]);
  const viewer = createViewer().start();
  try {
    viewer.send({ type: 'read', files: [file], tariff: priceList });
    const { context } = await waitFor(viewer, ({ context }) => context.opened.length + context.problems.length > 0);
    const { session, ask } = at(context.opened, 0);
    return { session, ask, causes: await ask('causes', priceList) };
  } catch (error) {
    viewer.stop();
    throw error;
  }
}

export type OpenSample = Awaited<ReturnType<typeof open>>;

const opening = new Map<Sample, Promise<OpenSample>>();

/** One that failed is tried again at the next call. */
function openOnce(sample: Sample): Promise<OpenSample> {
  const opened = opening.get(sample) ?? open(sample);
  opening.set(sample, opened);
  opened.catch(() => opening.delete(sample));
  return opened;
}

export async function openSamples(): Promise<Record<Sample, OpenSample>> {
  const [long, loop] = await Promise.all([openOnce('long'), openOnce('loop')]);
  return { long, loop };
}
