/** The sessions that a class has shared, in hand-ins or as figures exports. */
import { groupBy } from '#session/lookup.ts';
import type { SharedSession } from '../shared-session.ts';
import type { Student } from './roll.ts';
import type { Submission } from './submission.ts';

/** An export has no name, so its path is all that says whose it is. */
export type Owner = Student | { readonly path: string };

/** Many students open the same sample. It is drawn once, and has them all as its owners. */
export interface ClassSession {
  readonly session: SharedSession;
  readonly owners: readonly Owner[];
}

/** A session that was saved as both JSON and CSV, or dropped twice, is one session. The JSON says more. */
export function exportsIn(submissions: readonly Submission[]) {
  const files = submissions.filter((each) => each.kind === 'figures');
  const same = groupBy(files, ({ path, session }) => JSON.stringify([path.replace(/\.\w+$/, ''), session.rows]));
  const counted = new Set([...same.values()].map((all) => all.find(({ session }) => session.format) ?? all[0]));
  return { counted: files.filter((file) => counted.has(file)), copies: files.filter((file) => !counted.has(file)) };
}

/** The largest first. */
export function sessionsOf(students: readonly Student[], submissions: readonly Submission[]): ClassSession[] {
  const all = [
    ...students.flatMap((owner) => owner.sessions.map((session) => ({ session, owner }))),
    ...exportsIn(submissions).counted.map(({ path, session }) => ({ session, owner: { path } })),
  ];
  return [...groupBy(all, ({ session }) => JSON.stringify(session)).values()]
    .flatMap((same) => (same[0] ? { session: same[0].session, owners: same.map(({ owner }) => owner) } : []))
    .sort((a, b) => (b.session.totalSent.value ?? 0) - (a.session.totalSent.value ?? 0));
}
