/** Finds the same call repeated with nothing changed, and edits that undo each other. */
import type { Attempt } from './attempts.ts';
import { FileStates } from './file-states.ts';

export interface Streak {
  /** Whether these attempts each took the files back to an earlier state, or were all the same call. */
  readonly isUndoing: boolean;
  readonly attempts: Attempt[];
  isCircle: boolean;
}

/** Twice is more often a second look, or a check that a fix is needed, than a loop. */
const TIMES_IN_A_CIRCLE = 3;

/** An attempt, with what the files were after it. */
interface Step {
  readonly attempt: Attempt;
  /** States are numbered as they first appear. */
  readonly state: number;
}

function followFiles(attempts: readonly Attempt[]): Step[] {
  let files = new FileStates();
  let numbers = new Map([[files.state, 0]]);
  let [latest, hasRunCommand] = [0, false];
  return attempts.map((attempt) => {
    const { effect, rewrites = [], restores = [], isNewCall } = attempt;
    // After a change that cannot be followed, no earlier state is known to come back.
    const isLasting = effect === 'edit' ? !rewrites.length : effect === 'write' && isNewCall;
    if (isLasting) [files, numbers] = [new FileStates(), new Map()];
    if (restores.length) files.restore(restores);
    for (const rewrite of rewrites) files.rewrite(rewrite, hasRunCommand);
    hasRunCommand = effect !== 'edit' && (hasRunCommand || effect === 'write' || effect === 'unknown');
    const state = numbers.get(files.state) ?? ++latest;
    numbers.set(files.state, state);
    return { attempt, state };
  });
}

/**
 * An undo or a redo counts once, however many edits it takes. Going back to a state that arose since the last one
 * starts a new streak, because that much of the work was kept.
 */
function undoings(steps: readonly Step[]): Streak[] {
  const streaks: Streak[] = [];
  let [current, newest, newestAtReturn, direction, fruitless] = [0, 0, -1, 0, 0];
  for (const { attempt, state } of steps) {
    if (state > newest) [newest, direction] = [state, 0];
    else if (state !== current) {
      if (state > newestAtReturn) [fruitless, direction] = [0, 0];
      const streak = (state <= newestAtReturn && streaks.at(-1)) || { isUndoing: true, attempts: [], isCircle: false };
      if (streak !== streaks.at(-1)) streaks.push(streak);
      if (Math.sign(state - current) === direction) streak.attempts.pop();
      else if (++fruitless >= TIMES_IN_A_CIRCLE) streak.isCircle = true;
      streak.attempts.push(attempt);
      [newestAtReturn, direction] = [newest, Math.sign(state - current)];
    }
    // Trying something new, and learning something new from it, is an experiment even if it is then undone.
    if (direction === 0 && attempt.effect === 'unknown' && attempt.isNewResult) fruitless = 0;
    current = state;
  }
  return streaks;
}

interface OpenStreak extends Streak {
  /** How many waits, and how many new calls, had come when it began. */
  readonly waits: number;
  readonly newCalls: number;
}

/**
 * Keeps the calls made since anything may have changed. A command or an unknown tool may change something the first
 * time; once it has been tried, trying it again does not. A result not seen before shows that something has.
 */
function sameCalls(steps: readonly Step[]): Streak[] {
  const streaks = new Set<Streak>();
  const byResult = new Map<string, OpenStreak>();
  const byCall = new Map<string, OpenStreak>();
  let [files, waits, newCalls] = [0, 0, 0];

  for (const { attempt, state } of steps) {
    const { effect, key, result, request, hasFailed, isNewCall, isNewResult } = attempt;
    const isQuiet = effect === 'note' || effect === 'look';
    const previous = effect === 'note' || attempt.isWrapper || !isNewResult ? undefined : byCall.get(key);
    // Asking until the answer changes was polling, unless it was a failure tried again at once.
    if (previous && (previous.waits < waits || !previous.attempts[0]?.hasFailed)) streaks.delete(previous);
    if (previous || state !== files || (isNewCall && !isQuiet && effect !== 'wait')) {
      byResult.clear();
      byCall.clear();
    }
    files = state;
    if (attempt.isWaiting) waits++;
    if (isNewCall && effect !== 'note') newCalls++;
    if (attempt.isWrapper) continue;

    // A call is no repeat after a wait, nor is a read after something new was read. A repeated failure always counts.
    const known = byResult.get(result);
    const goesOn = known && (hasFailed || (known.waits === waits && (!isQuiet || known.newCalls === newCalls)));
    const streak: OpenStreak = goesOn ? known : { isUndoing: false, attempts: [], isCircle: false, waits, newCalls };
    // Two calls of one reply were made before either result was seen.
    if (streak.attempts.at(-1)?.request !== request) streak.attempts.push(attempt);
    streak.isCircle = streak.attempts.length >= TIMES_IN_A_CIRCLE;
    byResult.set(result, streak);
    byCall.set(key, streak);
    streaks.add(streak);
  }
  return [...streaks];
}

/** The repeats among attempts that no prompt or compaction separates. */
export function streaksIn(attempts: readonly Attempt[]): Streak[] {
  const steps = followFiles(attempts);
  return [...undoings(steps), ...sameCalls(steps)].filter((streak) => streak.attempts.length > 1);
}
