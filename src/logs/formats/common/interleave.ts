/** Every line of two copies of a log. A line that only `other` holds goes just before the next one that both do. */
export function interleave<T>(base: readonly T[], other: readonly T[], keyOf: (line: T) => string | undefined): T[] {
  const known = new Set(base.map(keyOf));
  const before = new Map<string | undefined, T[]>();
  let run: T[] = [];
  for (const line of other) {
    const key = keyOf(line);
    if (!known.has(key)) run.push(line);
    else if (run.length && key !== undefined) {
      before.set(key, run);
      run = [];
    }
  }
  const merged: T[] = [];
  for (const line of base) {
    for (const extra of before.get(keyOf(line))?.splice(0) ?? []) merged.push(extra);
    merged.push(line);
  }
  return merged.concat(run);
}
