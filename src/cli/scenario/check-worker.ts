import { parentPort, workerData } from 'node:worker_threads';
import { checkScenario } from '../../machines/check-scenario.ts';

await checkScenario(workerData.yaml, workerData.locale, (finding) => parentPort?.postMessage(finding));
