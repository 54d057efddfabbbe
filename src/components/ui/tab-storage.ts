/**
 * Work in hand, kept as JSON in `sessionStorage`: it outlasts a reload and a change of language, and no other tab can
 * touch it. A browser can block that or be full, and the page then works on without it.
 */
export function keptInTab<Value>(key: string, isValue: (stored: unknown) => stored is Value) {
  function attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(sessionStorage);
    } catch {
      return undefined;
    }
  }
  return {
    read(): Value | undefined {
      const stored: unknown = attempt((storage) => JSON.parse(storage.getItem(key) ?? ''));
      return isValue(stored) ? stored : undefined;
    },
    write: (value: Value) => attempt((storage) => storage.setItem(key, JSON.stringify(value))),
    clear: () => attempt((storage) => storage.removeItem(key)),
  };
}
