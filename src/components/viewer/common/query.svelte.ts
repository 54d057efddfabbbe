import { untrack } from 'svelte';

export interface Query<Input, Value> {
  /** The latest answer with the input that it belongs to. It stays while the next is worked out. */
  readonly answer: { readonly input: Input; readonly value: Value } | undefined;
  readonly isBusy: boolean;
  readonly hasFailed: boolean;
}

/**
 * Asks again whenever `input` changes, and not at all while it is undefined. Only one query runs at a time,
 * so that dragging a slider does not queue up work in the Worker.
 */
export function query<Input, Value>(
  input: () => Input | undefined,
  run: (input: Input) => Promise<Value>,
): Query<Input, Value> {
  let answer = $state.raw<Query<Input, Value>['answer']>();
  let isBusy = $state(false);
  let hasFailed = $state(false);
  let wanted: Input | undefined;

  async function work() {
    isBusy = true;
    for (let next = wanted; next !== undefined; next = wanted) {
      wanted = undefined;
      try {
        [answer, hasFailed] = [{ input: next, value: await run(next) }, false];
      } catch {
        [answer, hasFailed] = [undefined, true];
      }
    }
    isBusy = false;
  }

  $effect(() => {
    // A reactive proxy cannot be posted to the Worker.
    wanted = $state.snapshot(input()) as Input | undefined;
    untrack(() => void (isBusy || wanted === undefined || work()));
  });

  return {
    get answer() {
      return answer;
    },
    get isBusy() {
      return isBusy;
    },
    get hasFailed() {
      return hasFailed;
    },
  };
}
