import type { Body, Line } from './lines.ts';

const REACHES_MODEL = new Set<Body['type']>(['block', 'attempt', 'retry', 'api-error', 'interruption']);
const STARTS_ANEW = new Set<Body['type']>(['prompt', 'command', 'command-output', 'notification']);

/** Whether the slash command or notification at `index` went to the model, which only the lines after it show. */
export function reachesModel(lines: readonly Line[], index: number): boolean {
  let wasExpanded = false;
  for (let next = index + 1; next < lines.length; next++) {
    const type = lines[next]?.body.type ?? 'link';
    if (REACHES_MODEL.has(type)) return true;
    if (STARTS_ANEW.has(type)) return wasExpanded && type !== 'command-output';
    wasExpanded ||= type === 'meta';
  }
  return wasExpanded;
}
