import { SvelteMap } from 'svelte/reactivity';
import type { MessageId, Part } from '../../../session/types.ts';
import type { Ask } from '../../../workers/queries.ts';
import type { PartsOf } from '../../views/part-summary.ts';

/** Asks for a block's text when a view first reads it, and updates that view when it comes. */
export function partsCache(ask: Ask): PartsOf {
  const asked = new Set<MessageId>();
  const arrived = new SvelteMap<MessageId, readonly Part[]>();
  return (message) => {
    if (!asked.has(message)) {
      asked.add(message);
      void ask('parts', message).then((parts) => arrived.set(message, parts));
    }
    return arrived.get(message);
  };
}
