import type { Finding, ScenarioHost } from '../machines/studio.ts';
import type { ScenarioLocale } from '../scenario/format/schema.ts';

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
    check(yaml, tell) {
      if (!Engine) throw new Error('The engine has not been loaded.');
      if (isBusy) stop();
      [worker, isBusy] = [worker ?? new Engine(), true];
      worker.onmessage = ({ data }: MessageEvent<Finding<Preview>>) => {
        if (data.type === 'checked') isBusy = false;
        tell(data);
      };
      worker.onerror = worker.onmessageerror = (event: Event) => {
        event.preventDefault();
        tell({ type: 'crashed' });
      };
      worker.postMessage({ yaml, locale } satisfies CheckRequest);
    },
  };
}
