import { withStorage } from '../ui/storage.ts';

export interface Draft {
  readonly id: string;
  readonly yaml: string;
  readonly title: string;
  readonly savedMs: number;
}

/** The number is the format's version. A later format gets a new key, and must migrate this one. */
const PREFIX = 'agent-loop-lab:draft:1:';
export const UNIT_DRAFTS = 'agent-loop-lab:unit-draft:1:';

/** A teacher's scenarios on this device. Each has a key of its own, so starting one never touches another. */
export class Drafts {
  /** What the browser refused to store. It can still be opened until the page closes. */
  readonly #unsaved = new Map<string, Draft>();
  readonly #prefix: string;

  /** Another prefix gives another shelf, as for units. */
  constructor(prefix = PREFIX) {
    this.#prefix = prefix;
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  /** The latest first. */
  list(): Draft[] {
    const keys = withStorage((storage) => Object.keys(storage)) ?? [];
    const ids = keys.filter((key) => key.startsWith(this.#prefix)).map((key) => key.slice(this.#prefix.length));
    return [...new Set([...ids, ...this.#unsaved.keys()])]
      .flatMap((id) => this.#find(id) ?? [])
      .sort((a, b) => b.savedMs - a.savedMs);
  }

  /** Whether another tab has changed this draft since it was read. */
  hasChanged({ id, yaml }: Draft): boolean {
    return (this.#find(id)?.yaml ?? yaml) !== yaml;
  }

  /** Saves a change to `last`. If another tab has changed that draft since, this text becomes a draft of its own. */
  save(last: Draft | undefined, yaml: string, title: string): Draft {
    const savedMs = Date.now();
    const id = last && !this.hasChanged(last) ? last.id : Math.random().toString(36).slice(2, 10);
    const draft = { id, yaml, title, savedMs };
    this.#unsaved.set(id, draft);
    withStorage((storage) => {
      storage.setItem(this.#prefix + id, JSON.stringify({ yaml, title, savedMs }));
      this.#unsaved.delete(id);
    });
    return draft;
  }

  remove(id: string): void {
    this.#unsaved.delete(id);
    withStorage((storage) => storage.removeItem(this.#prefix + id));
  }

  #find(id: string): Draft | undefined {
    return (
      this.#unsaved.get(id) ??
      withStorage((storage) => {
        const { yaml, title, savedMs } = JSON.parse(storage.getItem(this.#prefix + id) ?? '');
        return typeof yaml === 'string' ? { id, yaml, title: String(title), savedMs: Number(savedMs) } : undefined;
      })
    );
  }
}
