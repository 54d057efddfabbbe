/** What the formats whose lines name their parent share: the history as it stood after each line, and the way back. */
import type { History } from '#session/history.ts';
import type { MessageId } from '#session/types.ts';

/** A history, by its last message. Branches share their beginning. */
export interface Point {
  readonly message: MessageId;
  readonly previous: Point | undefined;
  readonly length: number;
}

/** Takes a history that stands at one point to another, touching only the messages in which the two differ. */
export function moveHistory(history: History, from: Point, to: Point): void {
  const returning: MessageId[] = [];
  let here: Point | undefined = from;
  let there: Point | undefined = to;
  while (here && there && here !== there && here.length + there.length > 0) {
    if (here.length > there.length) here = here.previous;
    else {
      returning.push(there.message);
      there = there.previous;
    }
  }
  history.truncate(here?.length ?? 0);
  for (const message of returning.reverse()) history.append(message);
}

/** The point after each line, by the line's id. */
export class Points<T extends Point> extends Map<string, T> {
  readonly #unknown = new Set<string>();

  /** Lines that are named as a parent but are not there. */
  get missing(): number {
    return [...this.#unknown].filter((id) => !this.has(id)).length;
  }

  ofParent(id: string): T | undefined {
    const point = this.get(id);
    if (!point) this.#unknown.add(id);
    return point;
  }
}
