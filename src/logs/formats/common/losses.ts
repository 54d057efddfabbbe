import type { Notice } from '#session/notices.ts';

type Counted = 'rows-missing' | 'rows-malformed' | 'usage-invalid';

/** What could not be read from one file. */
export class Losses {
  readonly #counts = new Map<Counted, number>();
  readonly #others: Notice[] = [];

  count(code: Counted, count = 1): void {
    this.#counts.set(code, (this.#counts.get(code) ?? 0) + count);
  }

  add(notices: readonly Notice[]): void {
    for (const notice of notices) this.#others.push(notice);
  }

  get notices(): Notice[] {
    const counted = [...this.#counts].filter(([, count]) => count > 0).map(([code, count]) => ({ code, count }));
    return [...this.#others, ...counted];
  }
}

/** Notices from several files of a session, with each kind said once and its counts added up. */
export function combined(notices: readonly Notice[]): Notice[] {
  const byKind = new Map<string, Notice>();
  for (const notice of notices) {
    // A line number or a size belongs to one file, so such notices stay apart.
    const isSum = 'count' in notice && Object.keys(notice).length === 2;
    const kind = isSum ? notice.code : JSON.stringify(notice);
    const earlier = byKind.get(kind);
    byKind.set(
      kind,
      isSum && earlier && 'count' in earlier ? { ...notice, count: earlier.count + notice.count } : notice,
    );
  }
  return [...byKind.values()];
}
