/// <reference types="astro/client" />
import type { RepliesResult, playReplies } from '../runs/play-replies.ts';
import { LIMITS } from '../scenario/limits.ts';
// Inline, so that it starts from a blob and the page's policy binds it.
import HarnessWorker from './be-the-model-worker.ts?worker&inline';

/** The harness in a Worker, which is ended if a test hangs it and started again for the next question. */
export class RemoteHarness {
  #worker: Worker | undefined = new HarnessWorker();

  /** Undefined if the Worker failed or ran out of time. */
  playReplies(...question: Parameters<typeof playReplies>): Promise<RepliesResult | undefined> {
    const worker = (this.#worker ??= new HarnessWorker());
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        if (worker === this.#worker) this.close();
        resolve(undefined);
      }, LIMITS.seconds * 1000);
      port1.onmessage = ({ data }) => {
        clearTimeout(timer);
        port1.close();
        resolve(data);
      };
      worker.postMessage(question, [port2]);
    });
  }

  close(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
