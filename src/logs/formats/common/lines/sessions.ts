import type { LogFormat } from '#session/formats.ts';
import { textOf } from '#session/parts.ts';
import type { ThreadBuilder } from '#session/thread-builder.ts';
import type { Recording } from '#session/types.ts';
import type { Joining, Ties } from '../../../reader.ts';
import { assemble, bestCopies, byStart, type Assembly } from '../families.ts';
import { interleave } from '../interleave.ts';
import { Feeder } from './feed.ts';
import { hasReply, type Line, type LineLog } from './types.ts';

/** One log for each conversation, with every line that any copy of it holds. */
export const mergeCopies = <T extends LineLog>(logs: readonly T[], merge?: (kept: T, copy: T) => void): T[] =>
  bestCopies(
    logs,
    (a, b) => b.lines.length - a.lines.length,
    (kept, copy) => {
      kept.lines = interleave(kept.lines, copy.lines, (line) => kept.keyOf(line));
      kept.title ??= copy.title;
      kept.callNames.push(...copy.callNames);
      merge?.(kept, copy);
    },
  );

function taskOf({ lines }: LineLog): string | undefined {
  const prompt = lines.find(({ bodies }) => bodies[0]?.type === 'prompt')?.bodies[0];
  return prompt?.type === 'prompt' ? textOf(prompt.parts) : undefined;
}

const parentsFirst = (a: LineLog, b: LineLog): number =>
  Number(a.id === undefined) - Number(b.id === undefined) || (a.forkedMs ?? 0) - (b.forkedMs ?? 0) || byStart(a, b);

/** Two originals that have a line's key in common are unrelated. */
function tie(log: LineLog, ties: Ties): void {
  for (const line of log.lines) {
    const key = line.bodies.length ? log.keyOf(line) : undefined;
    if (key === undefined) continue;
    ties.offer(key);
    if (!log.isOriginal) ties.seek(key);
  }
}

/** A line that several logs hold is counted in the first, and is history in the others. */
export function sessionsOf(format: LogFormat, logs: readonly LineLog[], joining: Joining | undefined): Recording[] {
  const counted = new Set<string | undefined>();
  const mayRepeat = logs.length > 1 && logs.some(({ isOriginal }) => !isOriginal);
  const isCounted = (log: LineLog, line: Line) => !log.isOriginal && counted.size > 0 && counted.has(log.keyOf(line));

  function count(log: LineLog): void {
    if (!mayRepeat) return;
    for (const line of log.lines) if (line.bodies.length) counted.add(log.keyOf(line));
    counted.delete(undefined);
  }

  function feed(log: LineLog, thread: ThreadBuilder, assembly: Assembly): void {
    const missing = new Feeder(log.lines, thread, assembly).feed((line) => isCounted(log, line));
    log.losses.count('rows-missing', missing);
    if (!log.isOriginal) count(log);
  }

  // An original counts its own lines wherever it comes. A subagent without its parent comes after its forks.
  for (const log of logs) if (log.isOriginal) count(log);
  if (joining?.ties) for (const log of logs) tie(log, joining.ties);
  return assemble(format, logs.toSorted(parentsFirst), joining, ({ main, subagents }, assembly) => {
    const { builder, spawns } = assembly;
    if (main) {
      const { lines, forkedMs = 0 } = main;
      const countsCopy = (line: Line) => (line.timeMs ?? NaN) < forkedMs && hasReply(line) && !isCounted(main, line);
      if (lines.some(countsCopy)) builder.notices.push({ code: 'fork-alone' });
      if (main.id !== undefined && lines[0]?.parent) builder.notices.push({ code: 'history-elsewhere' });
      assembly.amend = main.amend;
      feed(main, builder.main, assembly);
    }
    for (const log of subagents) {
      // A fork repeats the subagents that were logged inside its parent's file.
      const replies = log.lines.filter(hasReply);
      if (!log.lines.length || (replies.length && replies.every((line) => isCounted(log, line)))) continue;
      const startedBy = spawns.claim(log.callNames, taskOf(log), log.startMs);
      feed(log, builder.thread({ role: 'subagent', startedBy }), assembly);
    }
  });
}
