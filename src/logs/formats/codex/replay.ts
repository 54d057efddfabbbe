import { allText } from '../common/content.ts';
import type { Entry } from './entries.ts';

/** What a copy of each entry would have in common with it. A copy has new timestamps, so those are of no use. */
export function keysOf(entries: readonly Entry[]): (string | undefined)[] {
  let prompts = 0;
  let latest = '';
  return entries.map((entry) => {
    if (entry.type === 'reply' && entry.key !== undefined) return (latest = entry.key);
    if (entry.type === 'reply') return `reply ${prompts} ${latest} ${allText(entry.parts)}`;
    if (entry.type === 'compaction') return `compaction ${prompts} ${latest} ${entry.summary}`;
    return entry.type === 'user' && entry.isPrompt ? `prompt ${prompts++} ${allText(entry.parts)}` : undefined;
  });
}

const FOLLOWERS = new Set<Entry['type']>(['input', 'ran', 'spawned', 'task-end']);

/** How many of the first entries repeat ones that are counted elsewhere. */
export function replayed(entries: readonly Entry[], counted: ReadonlySet<string | undefined>): number {
  const keys = keysOf(entries);
  // Usage is proof enough to reach past a line that either file has lost.
  let length = entries.findLastIndex((entry) => entry.type === 'reply' && entry.key && counted.has(entry.key)) + 1;
  /** The length without a last prompt that is still unanswered. If a new reply follows, it was typed again. */
  let settled = length;
  for (const [index, { type }] of entries.entries()) {
    if (index < length) continue;
    const key = keys[index];
    if (key === undefined) {
      if (length === 0 || length < index || !FOLLOWERS.has(type)) continue;
      if (settled === length++ || type === 'task-end') settled = length;
    } else if (counted.has(key)) {
      settled = type === 'user' ? length : index + 1;
      length = index + 1;
    } else return type === 'reply' ? settled : length;
  }
  return length;
}
