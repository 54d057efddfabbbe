import { callPartsOf, textOf } from '#session/parts.ts';
import { firstText } from '../common/content.ts';
import type { Entry, Reply } from './entries.ts';
import { receiptIn } from './outcomes.ts';

const usageKeysOf = ({ key, totalKey }: Reply): string[] => [key ?? [], totalKey ?? []].flat();

/** A copy can be taken halfway through a reply, and newer ones keep only its words. */
const contentKeysOf = ({ parts }: Reply, prompts: number): string[] => [
  ...callPartsOf(parts).map(({ id }) => `call ${prompts} ${id}`),
  ...parts.flatMap((part) => (part.type === 'text' ? [`reply ${prompts} ${part.text}`] : [])),
  ...(firstText(parts) || callPartsOf(parts).length ? [] : [`reply ${prompts}`]),
];

/** What a copy of each entry could have in common with it. A copy has new timestamps, so those are of no use. */
export function keysOf(entries: readonly Entry[]): string[][] {
  let prompts = 0;
  let compactions = 0;
  return entries.map((entry) => {
    if (entry.type === 'reply') return [...usageKeysOf(entry), ...contentKeysOf(entry, prompts)];
    if (entry.type === 'compaction') return [`compaction ${prompts} ${compactions++} ${entry.summary}`];
    return entry.type === 'user' && entry.isPrompt ? [`prompt ${prompts++} ${textOf(entry.parts)}`] : [];
  });
}

const FOLLOWERS = new Set<Entry['type']>(['input', 'ran', 'spawned', 'task-end']);

/** How many of the first entries repeat ones that are counted elsewhere. */
export function copiedCount(entries: readonly Entry[], isKnown: (key: string) => boolean): number {
  const keys = keysOf(entries);
  // A matching usage record proves that everything before it is a copy, even if either file has lost a line.
  let length = entries.findLastIndex((entry) => entry.type === 'reply' && usageKeysOf(entry).some(isKnown)) + 1;
  /** The length without a last prompt that is still unanswered. If a new reply follows, it was typed again. */
  let settled = length;
  for (const [index, entry] of entries.entries()) {
    if (index < length) continue;
    const { type } = entry;
    // A reply with a usage of its own is a new request, even if its words are the same.
    const isNewRequest = type === 'reply' && entry.key !== undefined;
    if (!keys[index]?.length) {
      if (length === 0 || length < index || !FOLLOWERS.has(type)) continue;
      if (settled === length++ || type === 'task-end') settled = length;
    } else if (!isNewRequest && keys[index].some(isKnown)) {
      settled = type === 'user' ? length : index + 1;
      length = index + 1;
    } else return type === 'reply' ? settled : length;
  }
  return length;
}

const startsTask = (entry: Entry): boolean => entry.type === 'task-start' || (entry.type === 'user' && entry.isPrompt);

/** Where a subagent's own work starts, if its copy ends with the call that started it: one that gets no receipt. */
export function handoverIn(entries: readonly Entry[]): number | undefined {
  let handover: number | undefined;
  let waiting = new Set<string>();
  for (const [index, entry] of entries.entries()) {
    if (entry.type === 'reply') {
      waiting = new Set(callPartsOf(entry.parts).flatMap(({ id, name }) => (name === 'spawn_agent' ? [id] : [])));
    } else if (entry.type === 'input' && entry.item.type === 'result') {
      if (waiting.has(entry.item.id) && receiptIn(entry.item.parts)) waiting.delete(entry.item.id);
    } else if (waiting.size && startsTask(entry)) {
      handover = index;
      waiting.clear();
    }
  }
  return handover;
}

/** Whatever a subagent copied, its last task is its own. */
export const lastTaskIn = (entries: readonly Entry[]): number => Math.max(0, entries.findLastIndex(startsTask));
