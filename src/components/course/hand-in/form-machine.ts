import { assign, setup } from 'xstate';
import type { SharedSession } from '#marking/shared-session.ts';
import { isRecord } from '#session/json.ts';
import { keptInTab } from '../../ui/storage.ts';

/** A log's figures are never stored, so this keeps only that there were some. */
interface Kept {
  readonly name: string;
  readonly hadFigures?: boolean;
}

/** Only the tab keeps the name: the next person at a shared computer must not find it filled in. */
export const keptForm = keptInTab(
  'agent-loop-lab:hand-in:1',
  (stored): stored is Kept => isRecord(stored) && typeof stored['name'] === 'string',
);

interface Context {
  readonly name: string;
  readonly sessions: readonly SharedSession[];
  readonly hasLostFigures: boolean;
  /** What the last saved file was made from. */
  readonly saved?: string;
}

type Event =
  | { type: 'name'; name: string }
  | { type: 'addFigures' | 'dropFigures'; session: SharedSession }
  | { type: 'saved'; contents: string }
  | { type: 'nameless' | 'ask' | 'decline' | 'removed' };

const EMPTY: Context = { name: '', sessions: [], hasLostFigures: false, saved: undefined };

const without = ({ sessions }: Context, session: SharedSession) =>
  sessions.filter((each) => JSON.stringify(each) !== JSON.stringify(session));

/** What the student adds to their work while handing it in, and taking that work off a shared computer afterwards. */
export const formMachine = setup({
  types: { context: {} as Context, events: {} as Event, input: {} as Kept | undefined },
}).createMachine({
  id: 'hand-in',
  context: ({ input }) => ({ ...EMPTY, name: input?.name ?? '', hasLostFigures: input?.hadFigures === true }),
  initial: 'filling',
  on: {
    name: { target: '.filling', actions: assign({ name: ({ event }) => event.name }) },
    addFigures: {
      actions: assign(({ context, event: { session } }) => ({
        sessions: [...without(context, session), session],
        hasLostFigures: false,
      })),
    },
    dropFigures: { actions: assign({ sessions: ({ context, event }) => without(context, event.session) }) },
    nameless: '.nameless',
    saved: { target: '.filling', actions: assign(({ event }) => ({ saved: event.contents, hasLostFigures: false })) },
    ask: '.asking',
  },
  states: {
    filling: {},
    nameless: {},
    asking: { on: { decline: 'filling', removed: { target: 'removed', actions: assign(() => EMPTY) } } },
    removed: {},
  },
});
