/** The reply panel as a lesson's widget: its place in an address, and what a clicker does with it. */
import type { PartEvent } from '#machines/part.ts';
import { placeFormat } from '#outline/place.ts';
import type { ModelData } from '#runs/widgets/be-the-model.ts';
import type { OwnReply } from '#scenario/engine/own-reply.ts';
import { engineFor } from '../../../stage/reply/engine.ts';
import { replyMachine, type Engine } from '../../../stage/reply/machine.ts';
import { isSame, isWork, NO_WORK, type Work } from '../../../stage/reply/work.ts';
import { isPackaged } from '../../../ui/packaged.ts';

/** Servers refuse an address of much over 8 kB. A package has no address, and says itself when work does not fit. */
const LONGEST_QUERY = isPackaged ? Infinity : 6_000;

export const isLessonWork = (value: unknown): value is Work =>
  isWork(value) && Array.isArray(value['dropped']) && value['dropped'].every(Number.isInteger);

/** Of work that is too long for an address, as many of the first replies as fit. */
function print({ replies, dropped }: Work): string {
  const text = JSON.stringify([replies, dropped]);
  const fits = new URLSearchParams({ text }).toString().length <= LONGEST_QUERY;
  return fits ? text : print({ replies: replies.slice(0, -1), dropped: [] });
}

function parse(text: string): Work | undefined {
  try {
    const [replies, dropped] = JSON.parse(text);
    return [{ replies, dropped }].find(isLessonWork);
  } catch {
    return undefined;
  }
}

const format = placeFormat({ model: { initial: NO_WORK, parse, print } });

export const placeOf = ({ work }: { work: Work }): string => format.write({ model: work });

const sent = (replies: readonly OwnReply[], ...dropped: number[]): Work => ({ replies, dropped });
const aimOf = ({ call }: OwnReply) => [call?.name, call?.arguments['file_path']];

export function modelLogic({ yaml, locale, first, script, rehearsed }: ModelData) {
  const steps = script.map((_, index) => sent(script.slice(0, index + 1)));
  // The first request is followed by the first reply, and that by its result.
  const firstResult = first.blocks.length + 1;
  /** The answer with no work behind it, then the work, with the first result dropped on the way. */
  const stops = [
    NO_WORK,
    sent(script.slice(-1)),
    ...steps.slice(0, 2),
    ...(script[1]?.call ? [sent(script.slice(0, 2), firstResult)] : []),
    ...steps.slice(2),
    // In a short script some of these are the same, and a clicker would go round for ever.
  ].filter((stop, index, all) => all.findIndex((other) => isSame(other, stop)) === index);

  /** From the class's own replies, it goes on with whatever the script does that they have not done. */
  function after({ replies }: Work): Work | undefined {
    if (replies.some(({ call }) => !call)) return replies.length === 1 ? steps[0] : undefined;
    const missing = script.find((reply) => !replies.some((own) => isSame(aimOf(own), aimOf(reply))));
    return missing && sent([...replies, missing]);
  }

  function navigate(work: Work, event: PartEvent): Work | undefined {
    if (event.type === 'visit') return format.read(event.place).model;
    const here = stops.findIndex((stop) => isSame(stop, sent(work.replies, ...work.dropped)));
    if (here >= 0) return stops[here + (event.type === 'next' ? 1 : -1)];
    return event.type === 'next' ? after(work) : sent(work.dropped.length ? work.replies : work.replies.slice(0, -1));
  }

  const engine: Engine = async (replies) =>
    rehearsed?.find((each) => isSame(each.replies, replies)) ?? engineFor(yaml, locale)(replies);

  return { machine: replyMachine({ engine, first, navigate }), placeOf };
}
