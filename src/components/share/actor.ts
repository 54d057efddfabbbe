import { createActor } from 'xstate';
import type { Locale } from '../../i18n/locales.ts';
import { studioMachine } from '../../machines/studio.ts';
import { scenarioHost } from '../../workers/scenario-host.ts';
import type { Playable } from '../../scenario/run.ts';

// Inline, so that it starts from a blob: only then does the page's policy bind it.
const importWorker = () => import('./preview-worker.ts?worker&inline');

/** The actor that checks and plays a scenario, not yet started. Stopping it ends its Worker. */
export const createStudio = (locale: Locale) =>
  createActor(studioMachine(scenarioHost<Playable>(locale, importWorker)));
