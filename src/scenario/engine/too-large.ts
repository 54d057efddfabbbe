import { LIMITS } from '../limits.ts';
import { overLimit, type Fault } from '../format/problems.ts';
import type { Playable } from '../run.ts';

/** Subtracts the size of `value` from `room`, and stops as soon as the result is negative. */
function roomAfter(value: unknown, room: number): number {
  room -= typeof value === 'string' ? value.length + 10 : 10;
  for (const child of typeof value === 'object' && value ? Object.values(value) : []) {
    if (room >= 0) room = roomAfter(child, room);
  }
  return room;
}

/** A short scenario can produce enough output to freeze a page. */
export function sizeFaultOf(playable: Playable): Fault | undefined {
  const files = playable.runs.flatMap((run) => run.disks).flatMap((disk) => disk.files);
  const tall = files.find(({ lines }) => lines.length > LIMITS.lines);
  if (tall) return { cause: overLimit('lines'), place: ['files', tall.path] };
  return roomAfter(playable, LIMITS.shown) < 0 ? { cause: overLimit('shown'), place: ['switches'] } : undefined;
}
