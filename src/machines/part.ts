/** What the machine of any part of a lesson has in common, and how to ask one where a press would lead. */
import { initialTransition, transition, type AnyStateMachine, type ContextFrom } from 'xstate';

export type Direction = 'next' | 'back';

/** `next` and `back` are a clicker's two buttons, and are refused at either end. `visit` is always taken. */
export type PartEvent = { type: 'next' } | { type: 'back' } | { type: 'visit'; place: string };

export interface PartLogic<Machine extends AnyStateMachine = AnyStateMachine> {
  readonly machine: Machine;
  /** The place to visit to get this state back. */
  placeOf(context: ContextFrom<Machine>): string;
  /** Whether the student has done what it asks. Without this, that is so once a clicker has no step left. */
  isFinished?(context: ContextFrom<Machine>): boolean;
}

const visiting = ({ machine }: PartLogic, place: string) =>
  transition(machine, initialTransition(machine)[0], { type: 'visit', place })[0];

/** The part's own share of an address, without whatever makes no sense. */
export const placeIn = (logic: PartLogic, query: string): string => logic.placeOf(visiting(logic, query).context);

/** Undefined where the part has no step left in that direction. */
export function placeAfter(logic: PartLogic, place: string, type: Direction): string | undefined {
  const snapshot = visiting(logic, place);
  return snapshot.can({ type }) ? logic.placeOf(transition(logic.machine, snapshot, { type })[0].context) : undefined;
}

export function isFinishedAt(logic: PartLogic, place: string): boolean {
  const snapshot = visiting(logic, place);
  return logic.isFinished?.(snapshot.context) ?? !snapshot.can({ type: 'next' });
}

/** Every place that a clicker shows, from `start` on. */
export function demonstration(logic: PartLogic, start = ''): string[] {
  const next = placeAfter(logic, start, 'next');
  return next === undefined ? [start] : [start, ...demonstration(logic, next)];
}
