import { isPackaged } from './packaged.ts';

/**
 * Uses the browser's storage. It can be blocked or full; the result is then undefined, and the page works on.
 * A package has none: a platform empties it at each login, or leaves it to the next student.
 */
export function withStorage<T>(
  use: (storage: Storage) => T,
  kind: 'localStorage' | 'sessionStorage' = 'localStorage',
): T | undefined {
  if (isPackaged) return undefined;
  try {
    return use(globalThis[kind]);
  } catch {
    return undefined;
  }
}

/** Work in hand, kept as JSON. It outlasts a reload and a change of language, and no other tab can touch it. */
export const keptInTab = <Value>(key: string, isValue: (stored: unknown) => stored is Value) => ({
  read(): Value | undefined {
    const stored: unknown = withStorage((storage) => JSON.parse(storage.getItem(key) ?? ''), 'sessionStorage');
    return isValue(stored) ? stored : undefined;
  },
  write: (value: Value) => withStorage((storage) => storage.setItem(key, JSON.stringify(value)), 'sessionStorage'),
  clear: () => withStorage((storage) => storage.removeItem(key), 'sessionStorage'),
});
