/** Uses `localStorage`. A browser can block it or be full; the result is then undefined, and the page works on. */
export function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
