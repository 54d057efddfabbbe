import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { MessageChannel, Worker } from 'node:worker_threads';
import type { Tariff } from '#analysis/cost/prices.ts';
import { crashed, type ReadJob } from '#logs/folder/job.ts';
import { connect, type Call, type Port } from '#workers/protocol.ts';
import type { DigestName, RowOf } from './digests.ts';
import type { DiskFile } from './disk-files.ts';

// It lies beside this file both here and, once built, in the package.
const THREAD = new URL(`log-thread${extname(import.meta.url)}`, import.meta.url);

/** Left to itself, V8 lets a thread's newest objects take up to 128 MB, and reads no faster. Only a Worker's can be limited. */
const resourceLimits = { maxYoungGenerationSizeMb: 24 };

/** The threads that help this one to read a folder. */
export function logThreads<Name extends DigestName>(name: Name, tariff: Tariff) {
  type Read = ReadJob<DiskFile, RowOf<Name>>;
  const workers: Worker[] = [];

  function start(): Read {
    let call: Call<{ readJob: Read }> | undefined;
    function startWorker() {
      const { port1, port2: port } = new MessageChannel();
      const worker = new Worker(THREAD, { workerData: { port, name, tariff }, transferList: [port], resourceLimits });
      // A session that memory cannot hold ends its Worker, and the next job starts another.
      worker.on('error', () => {
        call = undefined;
        port1.dispatchEvent(new Event('error'));
      });
      workers.push(worker);
      return connect<{ readJob: Read }>(port1 as unknown as Port);
    }
    return (job, onRead) => (call ??= startWorker())('readJob', job, onRead).catch(() => crashed(job));
  }

  const stop = () => workers.forEach((worker) => void worker.terminate());
  return { cores: availableParallelism(), areLeaner: true, start, stop };
}
