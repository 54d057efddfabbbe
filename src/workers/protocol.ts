/** How a page and a Worker call each other's functions. Arguments, updates and results must survive `postMessage`. */

/** A Worker as the page sees it, or the Worker's own `self`. */
export interface Port extends Pick<EventTarget, 'addEventListener'> {
  onmessage: ((event: MessageEvent<Message>) => unknown) | null;
  postMessage(message: Message, options?: StructuredSerializeOptions): void;
}

type Functions = Record<string, (...args: never[]) => unknown>;

/** If the last argument is a function, it stays on this side and is called with each update from the other. */
export type Call<Remote extends Functions> = <Name extends keyof Remote & string>(
  name: Name,
  ...args: Parameters<Remote[Name]>
) => Promise<Awaited<ReturnType<Remote[Name]>>>;

interface Request {
  readonly kind: 'call';
  readonly id: number;
  readonly name: string;
  readonly args: readonly unknown[];
  readonly wantsUpdates: boolean;
}

/** The value of a failure is only the error's name, because its message could quote a log. */
interface Reply {
  readonly kind: 'update' | 'result' | 'failure';
  readonly id: number;
  readonly value?: unknown;
}

type Message = Request | Reply;

/** Offers `local` to the other side, and gives the way to call what that side offers. */
export function connect<Remote extends Functions>(port: Port, local: Functions = {}): Call<Remote> {
  const waiting = new Map<number, (reply: Reply) => void>();
  let nextId = 0;

  async function serve({ id, name, args, wantsUpdates }: Request): Promise<void> {
    const run = local[name] as (...args: unknown[]) => unknown;
    const update = (value: unknown) => port.postMessage({ kind: 'update', id, value });
    try {
      const value = await run(...args, ...(wantsUpdates ? [update] : []));
      // Bytes are handed over and not copied.
      port.postMessage({ kind: 'result', id, value }, { transfer: value instanceof Uint8Array ? [value.buffer] : [] });
    } catch (error) {
      port.postMessage({ kind: 'failure', id, value: Object(error).name });
    }
  }

  function failAll(event: Event): void {
    // Keeps the error, which could quote a log, off the console.
    event.preventDefault();
    for (const [id, receive] of waiting) receive({ kind: 'failure', id, value: 'Error' });
  }

  port.onmessage = ({ data }) => (data.kind === 'call' ? serve(data) : waiting.get(data.id)?.(data));
  for (const type of ['error', 'messageerror']) port.addEventListener(type, failAll);

  return (name, ...given) =>
    new Promise((resolve, reject) => {
      const id = nextId++;
      const args: unknown[] = given;
      const onUpdate = typeof args.at(-1) === 'function' ? (args.pop() as (update: unknown) => void) : undefined;
      waiting.set(id, ({ kind, value }) => {
        if (kind === 'update') return onUpdate?.(value);
        waiting.delete(id);
        if (kind === 'result') resolve(value as never);
        else reject(Object.assign(new Error(`The call to "${name}" failed.`), { name: value }));
      });
      port.postMessage({ kind: 'call', id, name, args, wantsUpdates: onUpdate !== undefined });
    });
}

/** Ends a Worker, however stuck it is. Its calls never settle, not even those whose answer is already on the way. */
export function end(worker: Worker): void {
  worker.onmessage = null;
  worker.terminate();
}

/** Waits for a Worker's `work`. If that fails, or `signal` gives it up, the Worker is ended. */
export function endingOnFailure<Result>(worker: Worker, signal: AbortSignal, work: Promise<Result>): Promise<Result> {
  return new Promise<Result>((resolve, reject) => {
    signal.onabort = reject;
    work.then(resolve, reject);
  }).catch((error) => {
    end(worker);
    throw error;
  });
}
