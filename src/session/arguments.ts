import type { CallPart } from './types.ts';

/** A call's arguments as a value where they are valid JSON, and otherwise as written. */
export function parsedArguments({ arguments: value }: Pick<CallPart, 'arguments'>): unknown {
  if (typeof value !== 'string') return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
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
