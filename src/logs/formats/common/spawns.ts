import type { ThreadBuilder } from '../../../session/thread-builder.ts';
import type { Call, CallId } from '../../../session/types.ts';

interface Spawn {
  readonly id: CallId;
  readonly call: Call;
}

/** The calls that start subagents, filed under whatever a subagent's log may know them by. */
export class Spawns {
  readonly #byName = new Map<string, CallId>();
  readonly #byTask = new Map<string, Spawn[]>();
  readonly #unclaimed = new Map<CallId, Call>();

  /** Subagents that ran, but whose logs were not given. */
  get missing(): number {
    return [...this.#unclaimed.values()].filter((call) => call.outcome === 'ok').length;
  }

  /** A waiting call that starts one subagent. Several calls can have the same task. */
  expect(thread: ThreadBuilder, wireId: string, task: string | undefined): void {
    const id = thread.waitingCall(wireId);
    if (id === undefined) return;
    const call = thread.call(id);
    this.#unclaimed.set(id, call);
    if (task === undefined) return;
    const queue = this.#byTask.get(task);
    if (queue) queue.push({ id, call });
    else this.#byTask.set(task, [{ id, call }]);
  }

  /** Ties an id, the subagent's or the call's own, to a waiting call. A later call that resumes it changes nothing. */
  name(thread: ThreadBuilder, wireId: string, name: string): void {
    const id = thread.waitingCall(wireId);
    if (id === undefined) return;
    if (this.#byName.has(name) && this.#byName.get(name) !== id) this.#unclaimed.delete(id);
    else this.#byName.set(name, id);
  }

  /** The call that started a subagent: by an id, or else the first with its task that had not returned by then. */
  claim(names: readonly (string | undefined)[], task: string | undefined, startMs = 0): CallId | undefined {
    let id = names.map((name) => this.#byName.get(name ?? '')).find((found) => found !== undefined);
    const queue = this.#byTask.get(task ?? '');
    while (id === undefined && queue?.length) {
      const spawn = queue.shift();
      if (!spawn || !this.#unclaimed.has(spawn.id)) continue;
      // A background call returns before its subagent writes, so the last candidate is taken whatever its time.
      if (!queue.length || (spawn.call.endMs ?? Infinity) >= startMs) id = spawn.id;
    }
    if (id !== undefined) this.#unclaimed.delete(id);
    return id;
  }
}
