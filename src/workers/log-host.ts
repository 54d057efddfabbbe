import { early } from '#logs/source.ts';
import type { LogHost } from '#machines/viewer.ts';
import type { LogService, Page } from './log-service.ts';
import { pageFiles } from './page-files.ts';
import { connect, end, type Call } from './protocol.ts';
import type { AskLog } from './queries.ts';
import { assemble, type Slice } from './session-slices.ts';

/** Each drop gets Workers of its own: ending them cancels at once, and frees every byte of the logs. */
export function workerHost(startWorker: () => Worker, cores = 1): LogHost<AskLog> {
  /** The first stays for as long as the drop does. */
  let workers: Worker[] = [];
  let first: Call<LogService> | undefined;
  let openings = 0;
  return {
    async read(files, tariff, onProgress, onFound) {
      const own: Worker[] = (workers = []);
      const helpers: Call<LogService>[] = [];
      const start = (): Call<LogService> => {
        const worker = startWorker();
        own.push(worker);
        return connect<LogService>(worker, page);
      };
      const page: Page = {
        ...pageFiles(files),
        readOn(thread, job, onRead) {
          let helper = helpers[thread];
          if (!helper) void early((helper = helpers[thread] = start())('help', tariff));
          return helper('readJob', job, onRead);
        },
      };
      first = start();
      const reading = first('read', tariff, cores, (update) =>
        'progress' in update ? onProgress(update.progress) : onFound(update.rows, update.withdrawn),
      );
      return reading.finally(() => own.splice(1).forEach(end));
    },
    async open(key) {
      const [call, opening] = [first, ++openings];
      if (!call) throw new Error('No log has been read.');
      const slices: Slice[] = [];
      const opened = await call('open', key, opening, (slice) => slices.push(slice));
      if ('problem' in opened) return opened;
      const ask = (name: string, ...args: unknown[]) => call('ask', opening, name, args);
      return { session: assemble(opened.rest, slices), ask: ask as AskLog, hasChanged: opened.hasChanged };
    },
    release() {
      workers.splice(0).forEach(end);
      first = undefined;
    },
  };
}
