/// <reference types="astro/client" />
/** The page's side of both languages. */
import type { PythonFiles } from '#components/course/build/python.ts';
import { link } from '#components/ui/links.ts';
import type { Run } from '#scenario/run.ts';
import { loadEngine, withEngine } from '#workers/engine-client.ts';
import { connect, endingOnFailure, type Call } from '#workers/protocol.ts';
import type { Runtime } from '../coding/machine.ts';
import type { functions } from '../engine.ts';
import type { Trace } from '../judge/trace.ts';
import type { Python } from './python-worker.ts';
import workerAddress from './python-worker.ts?worker&url';

const inEngine = <Result>(signal: AbortSignal, use: (call: Call<typeof functions>) => Promise<Result>) =>
  withEngine(signal, (call) => use(call as unknown as Call<typeof functions>));

export const javascriptRuntime: Runtime = {
  load: loadEngine,
  attempt: (task, signal) => inEngine(signal, (call) => call('attemptJavaScript', task)),
};

export async function runOfTrace(trace: Trace): Promise<Run> {
  await loadEngine();
  return inEngine(AbortSignal.timeout(30_000), (call) => call('runOfTrace', trace));
}

const absolute = (path: string) => new URL(path, location.href).href;

export function pythonRuntime(files: PythonFiles): Runtime {
  let started: { worker: Worker; call: Call<Python> } | undefined;

  /** A failure or `signal` ends the Worker. A new one has forgotten which imports failed, and so tries them again. */
  async function use<Result>(
    taken: typeof started,
    signal: AbortSignal,
    work: (call: Call<Python>) => Promise<Result>,
  ) {
    if (!taken) throw new Error('Python has not been loaded.');
    started = undefined;
    const result = await endingOnFailure(taken.worker, signal, work(taken.call));
    started = taken;
    return result;
  }

  return {
    async load(signal, onBytes) {
      if (started) return;
      // The page's policy binds a Worker only if it starts from a blob, and Pyodide needs it to be a module.
      const source = new Blob([`import ${JSON.stringify(absolute(workerAddress))};`], { type: 'text/javascript' });
      const address = URL.createObjectURL(source);
      const worker = new Worker(address, { type: 'module' });
      await use({ worker, call: connect<Python>(worker) }, signal, (call) =>
        call('load', absolute(link(files.folder)), files, onBytes),
      ).finally(() => URL.revokeObjectURL(address));
    },
    attempt: (task, signal) => use(started, signal, (call) => call('attempt', task)),
  };
}
