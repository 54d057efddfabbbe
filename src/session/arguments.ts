import { parseJson } from './json.ts';
import type { CallPart } from './types.ts';

/** A call's arguments as a value where they are valid JSON, and otherwise as written. */
export function parsedArguments({ arguments: value }: Pick<CallPart, 'arguments'>): unknown {
  const parsed = typeof value === 'string' ? parseJson(value) : undefined;
  return parsed === undefined ? value : parsed;
}

export function argumentsText(value: unknown): string {
  if (typeof value === 'string') return value;
  try {
    return JSON.stringify(value) ?? '';
  } catch {
    // JSON.parse accepts deeper nesting than JSON.stringify can write.
    return '…';
  }
}
