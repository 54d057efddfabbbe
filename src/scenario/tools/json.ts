/** Undefined for text that is not JSON, which a model is free to send or write. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A call's arguments, which can be parsed already or still a string. */
export const parsedArguments = (given: unknown): unknown => (typeof given === 'string' ? parseJson(given) : given);
