import { bestCopies, compareText } from '../common/families.ts';
import { interleave } from '../common/interleave.ts';
import type { Transcript } from './file.ts';
import type { Line } from './lines.ts';
import type { Response } from './responses.ts';

/** An echo's lines need not keep their uuids, so it adds only what came after the subagent's own file ends. */
function extend(base: readonly Line[], echo: readonly Line[]): Line[] {
  const endMs = base.findLast((line) => line.timeMs)?.timeMs ?? Infinity;
  const known = new Set(base.map((line) => line.uuid));
  return base.concat(echo.filter(({ uuid, timeMs = 0 }) => timeMs > endMs && !known.has(uuid)));
}

const earlierAndLongerFirst = (a: Transcript, b: Transcript): number =>
  Number(a.isEcho) - Number(b.isEcho) || (a.startMs ?? 0) - (b.startMs ?? 0) || b.lines.length - a.lines.length;

/** One transcript for each conversation, with every line that any copy of it holds. */
export const mergeCopies = (transcripts: readonly Transcript[]): Transcript[] =>
  bestCopies(transcripts, earlierAndLongerFirst, (kept, copy) => {
    const isEcho = copy.isEcho && !kept.isEcho;
    kept.lines = isEcho ? extend(kept.lines, copy.lines) : interleave(kept.lines, copy.lines, ({ uuid }) => uuid);
    kept.callId ??= copy.callId;
    kept.title ??= copy.title;
  });

/** At the first line where two transcripts differ, the one that has ended or has the earlier time is the older. */
function byDivergence(a: Transcript, b: Transcript): number {
  const index = a.lines.findIndex((line, position) => line.timeMs !== b.lines[position]?.timeMs);
  if (index < 0 || index >= b.lines.length) return a.lines.length - b.lines.length;
  return (a.lines[index]?.timeMs ?? 0) - (b.lines[index]?.timeMs ?? 0);
}

/** A fork may not name its parent, so the transcript that was written first is taken to be the parent. */
export const parentsFirst = (a: Transcript, b: Transcript): number =>
  (a.openedMs ?? 0) - (b.openedMs ?? 0) ||
  Number(a.isFork) - Number(b.isFork) ||
  byDivergence(a, b) ||
  compareText(a.id, b.id);

const UNIQUE_ID_LENGTH = 20;

/** Says whether another session or thread has counted a line already. */
export type IsCopy = (line: Line, response: Response | undefined) => boolean;

/** Remembers who counted each line first, among the sessions of a drop. */
export class Claims {
  readonly #lines = new Map<string, Transcript>();
  readonly #responses = new Map<string, { owner: Transcript; input?: number; timeMs?: number }>();

  hasAll({ lines }: Transcript): boolean {
    return lines.every(({ uuid = '', original = uuid }) => this.#lines.has(original));
  }

  /**
   * A side question or an old version's resume repeats responses under new uuids and times. A short id counts between
   * sessions only if the time matches too, since a gateway or a test server hands out the same ones again.
   */
  for(owner: Transcript): IsCopy {
    const session = owner.parentId ?? owner.id;
    return ({ uuid, original }, response) => {
      const key = original ?? uuid;
      const first = key === undefined ? undefined : this.#lines.get(key);
      if (key !== undefined && !first) this.#lines.set(key, owner);
      const isCopy = first !== undefined && first !== owner;
      const id = response?.id;
      if (!response || id === undefined) return isCopy;

      const { input } = response;
      const { timeMs } = response.first;
      const earlier = this.#responses.get(id);
      if (earlier && earlier.owner !== owner && earlier.input === input) {
        const isSameSession = (earlier.owner.parentId ?? earlier.owner.id) === session;
        if (isSameSession || id.length >= UNIQUE_ID_LENGTH || (timeMs && earlier.timeMs === timeMs)) return true;
      }
      if (earlier?.owner !== owner) this.#responses.set(id, { owner, input, timeMs });
      return isCopy;
    };
  }
}

/** Which lines are copies. Whatever leads up to the copied responses at the start was copied with them. */
export function copiedLines(
  lines: readonly Line[],
  responses: readonly (Response | undefined)[],
  isCopy: IsCopy,
): boolean[] {
  const copied = lines.map((line, index) => isCopy(line, responses[index]));
  const firstOwn = responses.findIndex((response, index) => response && !copied[index]);
  const last = responses.findLastIndex((response, index) => response && (firstOwn < 0 || index < firstOwn));
  return copied.fill(true, 0, last + 1);
}
