import { SvelteMap } from 'svelte/reactivity';

/** Asks for a value when a view first reads it. The view gets undefined, and is updated when the answer comes. */
export function answerCache<Key, Value>(ask: (key: Key) => Promise<Value>): (key: Key) => Value | undefined {
  const asked = new Set<Key>();
  const arrived = new SvelteMap<Key, Value>();
  return (key) => {
    if (!asked.has(key)) void ask(key).then((value) => arrived.set(key, value));
    asked.add(key);
    return arrived.get(key);
  };
}
