import type { Checked, ScenarioHost } from '../machines/studio.ts';
import type { ScenarioLocale } from '../scenario/schema.ts';

export interface CheckRequest {
  readonly yaml: string;
  readonly locale: ScenarioLocale;
}

/** One Worker serves check after check, since a warm one is several times faster. A busy one is replaced. */
export function scenarioHost<Preview>(
  locale: ScenarioLocale,
  importWorker: () => Promise<{ default: new () => Worker }>,
): ScenarioHost<Preview> {
  let Engine: (new () => Worker) | undefined;
  let worker: Worker | undefined;
  let isBusy = false;

  function stop(): void {
    worker?.terminate();
    [worker, isBusy] = [undefined, false];
  }

  return {
    stop,
    load: async () => (Engine ??= (await importWorker()).default),
    check: (yaml) =>
      new Promise((resolve, reject) => {
        if (!Engine) throw new Error('The engine has not been loaded.');
        if (isBusy) stop();
        [worker, isBusy] = [worker ?? new Engine(), true];
        worker.onmessage = ({ data }: MessageEvent<Checked<Preview>>) => {
          isBusy = false;
          resolve(data);
        };
        worker.onerror = worker.onmessageerror = (event: Event) => {
          event.preventDefault();
          reject(new Error('The engine failed.'));
        };
        worker.postMessage({ yaml, locale } satisfies CheckRequest);
      }),
  };
}
