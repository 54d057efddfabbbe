import { untrack } from 'svelte';

/**
 * Runs again whenever `input` changes, and not at all while it is undefined. Only one run is under way at a time,
 * so that dragging a slider does not queue up work in the Worker.
 */
export class Query<Input, Value> {
  /** The latest answer with the input that it belongs to. It stays while the next is worked out. */
  answer = $state.raw<{ readonly input: Input; readonly value: Value }>();
  isBusy = $state(false);
  hasFailed = $state(false);
  #wanted: Input | undefined;

  constructor(input: () => Input | undefined, run: (input: Input) => Promise<Value>) {
    $effect(() => {
      // A reactive proxy cannot be posted to the Worker.
      this.#wanted = $state.snapshot(input()) as Input | undefined;
      untrack(() => void (this.isBusy || this.#wanted === undefined || this.#work(run)));
    });
  }

  async #work(run: (input: Input) => Promise<Value>) {
    this.isBusy = true;
    for (let input = this.#wanted; input !== undefined; input = this.#wanted) {
      this.#wanted = undefined;
      this.answer = await run(input).then(
        (value) => ({ input, value }),
        () => undefined,
      );
      this.hasFailed = !this.answer;
    }
    this.isBusy = false;
  }
}
