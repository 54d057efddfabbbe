import type { Ties } from '../../reader.ts';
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

/**
 * A side question or an old version's resume repeats responses under new uuids and times. A short id counts between
 * sessions only if the time matches too, since a gateway or a test server hands out the same ones again.
 */
function namesOf({ id, input, first: { timeMs } }: Response, session: string | undefined): string[] {
  if (id === undefined) return [];
  const name = `${id} ${input}`;
  if (id.length >= UNIQUE_ID_LENGTH) return [name];
  return timeMs ? [`${name} in ${session}`, `${name} at ${timeMs}`] : [`${name} in ${session}`];
}

/** Says whether another session or thread has counted a line already. */
export type IsCopy = (line: Line, response: Response | undefined) => boolean;

/** Remembers who counted each line first, among the sessions of a drop. */
export class Claims {
  readonly #lines = new Map<string, Transcript>();
  readonly #responses = new Map<string, Transcript>();
  readonly #ties: Ties | undefined;

  constructor(ties?: Ties) {
    this.#ties = ties;
  }

  hasAll({ lines }: Transcript): boolean {
    return lines.every(({ uuid = '', original = uuid }) => this.#lines.has(original));
  }

  for(owner: Transcript): IsCopy {
    const counted = new Set<string>();
    let last: { response?: Response; isCopy: boolean } = { isCopy: false };
    const isCopiedResponse = (response: Response): boolean => {
      const { id = '' } = response;
      const names = namesOf(response, owner.parentId ?? owner.id);
      for (const name of names) this.#ties?.share(name);
      if (names.some((name) => (this.#responses.get(name) ?? owner) !== owner)) return true;
      // Where a gateway gives every response one id, only the first is known by it.
      if (!counted.has(id)) for (const name of names) this.#responses.set(name, owner);
      counted.add(id);
      return false;
    };
    return ({ uuid, original }, response) => {
      const key = original ?? uuid;
      const first = key === undefined ? undefined : this.#lines.get(key);
      if (key !== undefined && !first) this.#lines.set(key, owner);
      if (response && response !== last.response) last = { response, isCopy: isCopiedResponse(response) };
      return (first !== undefined && first !== owner) || (response !== undefined && last.isCopy);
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
