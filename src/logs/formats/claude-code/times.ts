import type { Line } from './lines.ts';

/** No request is answered this soon after the one before. */
const INSTANT_MS = 1;

/** Version 1.0 stamps the history that a resume copies with the time of the resume. Such times are unknown. */
export function withoutResumeTimes(lines: readonly Line[]): readonly Line[] {
  const stamps = new Set<number | undefined>();
  let lastId: string | undefined;
  let lastMs = NaN;
  for (const { body, timeMs = NaN } of lines) {
    if (body.type !== 'block') continue;
    if (body.id !== lastId && Math.abs(timeMs - lastMs) <= INSTANT_MS) stamps.add(timeMs).add(lastMs);
    lastId = body.id;
    lastMs = timeMs;
  }
  return stamps.size ? lines.map((line) => (stamps.has(line.timeMs) ? { ...line, timeMs: undefined } : line)) : lines;
}
