/** What a `.view.svelte` file is: a widget if its module script exports `logic`, and otherwise a figure. */
import type { Component, Snippet } from 'svelte';
import type { EventFromLogic, SnapshotFrom } from 'xstate';
import type { PartLogic } from '#machines/part.ts';

type MakeLogic = (data: never) => PartLogic;

/** A widget is given its data, and the state of the machine that its `logic` makes from that data. */
export type ViewProps<Logic extends MakeLogic, Data = Parameters<Logic>[0]> = Data & {
  snapshot: SnapshotFrom<ReturnType<Logic>['machine']>;
  send: (event: EventFromLogic<ReturnType<Logic>['machine']>) => void;
  isInClass: boolean;
  /** A question that the lesson has put inside the widget. */
  opening?: Snippet;
};

export interface View {
  readonly default: Component<Record<string, unknown>>;
  readonly logic?: (data: unknown) => PartLogic;
}

/** By name. */
export type Views = Readonly<Record<string, View>>;
