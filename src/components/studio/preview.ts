import type { Locale } from '../../i18n/locales.ts';
import { playScenario } from '../../machines/play-scenario.ts';
import type { Checked } from '../../machines/studio.ts';
import type { RunProblem } from '../../scenario/refusals.ts';
import type { Playable } from '../../scenario/run.ts';
import { showOf, type Show } from '../simulator/show.ts';
import { languageOf } from './language.ts';

export interface Preview {
  readonly show: Show;
  /** What the scenario's own words are in, if that can be told. */
  readonly language: Locale | undefined;
}

/** A scenario within the engine's limits can still make more than a page could take in without freezing. */
const MOST_CHARACTERS = 10_000_000;
const MOST_LINES = 5_000;

/** What is left of `room` once `value` is written out. It gives up as soon as nothing is. */
function roomAfter(value: unknown, room: number): number {
  room -= typeof value === 'string' ? value.length + 10 : 10;
  for (const child of typeof value === 'object' && value ? Object.values(value) : []) {
    if (room >= 0) room = roomAfter(child, room);
  }
  return room;
}

function excessOf(playable: Playable): RunProblem | undefined {
  const disks = playable.runs.flatMap((run) => run.disks);
  if (disks.some(({ files }) => files.some(({ lines }) => lines.length > MOST_LINES))) {
    return { code: 'file-too-tall', limit: MOST_LINES };
  }
  return roomAfter(playable, MOST_CHARACTERS) < 0 ? { code: 'too-much-to-show', limit: MOST_CHARACTERS } : undefined;
}

/** From a stranger's text to what the stage shows. It can hang, so a page calls it only in a Worker. */
export async function previewOf(yaml: string, locale: Locale): Promise<Checked<Preview>> {
  const played = await playScenario(yaml, locale);
  if (!played.ok) return played;
  const excess = excessOf(played.playable);
  if (excess) return { ok: false, problems: [excess] };
  return { ok: true, preview: { show: showOf(locale, played.playable), language: languageOf(played.playable) } };
}
