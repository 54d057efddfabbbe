/**
 * What a package keeps on the platform between visits: `<version>;<mark>;<the rest, deflated, in base64>`.
 * The mark stands outside the rest, so that it can be read from any version and from a damaged text.
 */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { textsIn, type Texts } from '#outline/work.ts';

const VERSION = 1;
/** All that SCORM 1.2 promises. A platform refuses a longer text whole. */
const ROOM = 4096;
/** New code must leave this much, so that later answers do not push it out. */
const SPARE = 300;

export type Interaction = readonly [id: string, answer: string];

export interface Saved {
  /** The best of this attempt. There is none until something that counts has been answered. */
  readonly mark?: number;
  /** In the platform's order, which cannot be read back from it. A question that has left the lesson keeps its row. */
  readonly interactions: readonly Interaction[];
  readonly code?: string;
  readonly widgets: Texts;
}

export function writeSuspendData({ mark, ...rest }: Saved): string {
  const bytes = deflateSync(strToU8(JSON.stringify(rest)));
  return `${VERSION};${mark ?? ''};${btoa(strFromU8(bytes, true))}`;
}

/** One character is left for `restated`. */
const fits = (saved: Saved, spare = 0): boolean => writeSuspendData(saved).length + spare < ROOM;

export const hasRoomForCode = (saved: Saved, code: string): boolean => fits({ ...saved, code, widgets: {} }, SPARE);

/**
 * `saved` itself if it fits. Otherwise the most valuable is kept first: the mark, the answers that earned it, the
 * others, the code, and then the widgets. A widget that has outgrown the room stays at its `earlier` place.
 */
export function whatFits(saved: Saved, earnsMark: (id: string) => boolean, earlier: Texts = {}): Saved {
  if (fits(saved)) return saved;
  let kept: Saved = { mark: saved.mark, interactions: saved.interactions, widgets: {} };
  const keep = (more: Partial<Saved>) => {
    const hasRoom = fits({ ...kept, ...more });
    if (hasRoom) kept = { ...kept, ...more };
    return hasRoom;
  };
  const keepPlace = (id: string, place?: string) => place && keep({ widgets: { ...kept.widgets, [id]: place } });

  if (!fits(kept))
    kept = { ...kept, interactions: kept.interactions.map(([id, answer]) => [id, earnsMark(id) ? answer : '']) };
  while (!fits(kept)) kept = { ...kept, interactions: kept.interactions.slice(0, kept.interactions.length * 0.9) };
  keep({ code: saved.code });
  const shortestFirst = Object.entries(saved.widgets).sort(([, a], [, b]) => a.length - b.length);
  for (const [id, place] of shortestFirst) if (!keepPlace(id, place)) keepPlace(id, earlier[id]);
  return kept;
}

/** Another text that reads the same. */
export const restated = (text: string): string => `${text};`;

/** A platform gives a mark as text, which is empty when there is none. */
export const markIn = (text = ''): number | undefined =>
  text && Number(text) >= 0 && Number(text) <= 100 ? Math.round(Number(text)) : undefined;

export function readSuspendData(text: string): Saved {
  const [version, mark, packed = ''] = text.split(';');
  const nothing: Saved = { mark: markIn(mark), interactions: [], widgets: {} };
  if (version !== String(VERSION)) return nothing;
  try {
    const { interactions, code, widgets } = JSON.parse(strFromU8(inflateSync(strToU8(atob(packed), true))));
    return {
      ...nothing,
      interactions: interactions.map(([id, answer]: unknown[]) => [String(id), String(answer)]),
      code: typeof code === 'string' ? code : undefined,
      widgets: textsIn(widgets),
    };
  } catch {
    return nothing;
  }
}
