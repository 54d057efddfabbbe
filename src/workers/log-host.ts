import type { LogHost } from '#machines/viewer.ts';
import type { LogService } from './log-service.ts';
import { listed, pageFiles } from './page-files.ts';
import { connect, end, type Call } from './protocol.ts';
import type { AskLog } from './queries.ts';
import { assemble, type Slice } from './session-slices.ts';

/** Listing a file blocks the page while the browser looks up its size, for about a third of a millisecond. */
const FILES_PER_MESSAGE = 40;

/** Each drop gets a Worker of its own: ending it cancels at once, and frees every byte of the log. */
export function workerHost(startWorker: () => Worker): LogHost<AskLog> {
  let current: { worker: Worker; call: Call<LogService> } | undefined;
  return {
    async read(files, tariff, onProgress, onFound) {
      const worker = startWorker();
      const call = connect<LogService>(worker, pageFiles(files));
      current = { worker, call };
      for (let start = 0; start < files.length; start += FILES_PER_MESSAGE) {
        await call('add', files.slice(start, start + FILES_PER_MESSAGE).map(listed));
      }
      const { rows, ...reading } = await call('read', tariff, onProgress);
      onFound(rows, []);
      return reading;
    },
    async open(index) {
      if (!current) throw new Error('No log has been read.');
      const { call } = current;
      const slices: Slice[] = [];
      const rest = await call('open', index, (slice) => slices.push(slice));
      const ask = (name: string, ...args: unknown[]) => call('ask', index, name, args);
      return { session: assemble(rest, slices), ask: ask as AskLog, hasChanged: false };
    },
    release() {
      if (current) end(current.worker);
      current = undefined;
    },
  };
}
