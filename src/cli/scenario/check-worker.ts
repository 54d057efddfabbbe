import { parentPort } from 'node:worker_threads';
import { checkScenario } from '#runs/check-scenario.ts';

parentPort?.on('message', ({ yaml, locale }) =>
  checkScenario(yaml, locale, [], (event) => parentPort?.postMessage(event)),
);
parentPort?.postMessage('ready');
