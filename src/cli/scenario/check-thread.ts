/** Plays scenarios in a thread, which can be ended however stuck it is. */
import { once } from 'node:events';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { createActor, waitFor } from 'xstate';
import type { Locale } from '#i18n/locales.ts';
import { studioMachine, type CheckEvent, type ScenarioHost } from '#machines/studio.ts';

// It lies beside this file both here and, once built, in the package.
const WORKER = new URL(`check-worker${extname(import.meta.url)}`, import.meta.url);

/** Loading the engine takes far longer than most checks, so a thread that finished one is kept for the next. */
let idle: Worker | undefined;

function threadHost(locale: Locale): ScenarioHost {
  let busy: Worker | undefined;
  return {
    async load() {
      [busy, idle] = [idle, undefined];
      if (!busy) await once((busy = new Worker(WORKER)), 'message');
    },
    check(yaml, tell) {
      const onError = () => tell({ type: 'crashed' });
      const onMessage = (event: CheckEvent) => {
        if (event.type === 'checked') {
          [idle, busy] = [busy, undefined];
          idle?.off('message', onMessage).off('error', onError).unref();
        }
        tell(event);
      };
      busy?.on('message', onMessage).on('error', onError).postMessage({ yaml, locale });
    },
    stop: () => void busy?.terminate(),
  };
}

/** Checks a scenario with the studio's own machine, and so within the same limits. */
export async function playInThread(yaml: string, locale: Locale) {
  const actor = createActor(studioMachine(threadHost(locale))).start();
  actor.send({ type: 'open', yaml });
  const { context } = await waitFor(actor, (snapshot) => snapshot.matches('checked'));
  actor.stop();
  return context;
}
