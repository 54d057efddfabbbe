import { expect } from 'vitest';
import { createActor } from 'xstate';
import { demonstration, placeAfter, placeIn } from '../../../src/machines/part.ts';

/** The places that a clicker shows, having checked that each survives a reload and that `back` retraces them. */
export function checkedDemonstration(logic, start = '') {
  const places = demonstration(logic, start);
  expect(places.map((place) => placeIn(logic, `other=1&${place}`))).toEqual(places);
  expect(places.slice(1).map((place) => placeAfter(logic, place, 'back'))).toEqual(places.slice(0, -1));
  if (!start) expect(placeAfter(logic, '', 'back')).toBeUndefined();
  return places;
}

/** A running machine. `send` takes events, or just their types, and gives the place that they lead to. */
export function running(logic, options) {
  const actor = createActor(logic.machine, options).start();
  function send(...events) {
    for (const event of events) actor.send(typeof event === 'string' ? { type: event } : event);
    return logic.placeOf(actor.getSnapshot().context);
  }
  return { actor, send };
}
