/// <reference types="astro/client" />
import { createActor } from 'xstate';
import { viewerMachine } from '#machines/viewer.ts';
import { workerHost } from './log-host.ts';
// Inline, so that it starts from a blob: only then does the page's policy bind it, and no request is made for it.
import LogWorker from './log-worker.ts?worker&inline';

/** The viewer's actor, not yet started. Stopping it ends its Workers. */
export const createViewer = () =>
  createActor(viewerMachine(workerHost(() => new LogWorker(), navigator.hardwareConcurrency)));
