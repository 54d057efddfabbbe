import { assign, fromPromise, setup } from 'xstate';
import type { Copy } from '#marking/class/copies.ts';
import type { GivenFile } from '#marking/class/read-submissions.ts';
import type { Joins } from '#marking/class/roll.ts';
import type { Submission } from '#marking/class/submission.ts';
import { at } from '#session/lookup.ts';
import type { OwnLessons } from './own-lessons.ts';

export interface ClassHost {
  /** Undefined if there are too many. */
  read(files: readonly GivenFile[]): Promise<Submission[] | undefined>;
  findLessons(submissions: readonly Submission[], copies: readonly Copy[]): Promise<OwnLessons>;
}

interface Context {
  /** In no order that says anything: a platform lists its files by name, and students are numbered from these. */
  readonly submissions: readonly Submission[];
  /** The lessons among them, the latest first. */
  readonly copies: readonly (Copy & { readonly file: Submission })[];
  readonly own: OwnLessons;
  readonly joins: Joins;
  /** The drops that are still to be read. */
  readonly waiting: readonly (readonly GivenFile[])[];
  /** How many files of the last drop were open already. */
  readonly known: number;
  readonly isMadeUp: boolean;
  /** Why the last drop gave nothing. */
  readonly refusal?: 'too-many' | 'no-files' | 'crashed';
}

type ClassEvent =
  | { type: 'add'; files: readonly GivenFile[] }
  | { type: 'try'; submissions: readonly Submission[] }
  | { type: 'join'; joins: Joins }
  | { type: 'close' };

const EMPTY: Context = {
  submissions: [],
  copies: [],
  own: { found: [], failed: new Map(), used: new Set() },
  joins: [],
  waiting: [],
  known: 0,
  isMadeUp: false,
  refusal: undefined,
};

function shuffledInto(old: readonly Submission[], added: readonly Submission[]): Submission[] {
  const all = [...old];
  for (const each of added) all.splice(Math.floor(Math.random() * (all.length + 1)), 0, each);
  return all;
}

/** A teacher downloads the platform's ZIP again for its late work, and nobody has then handed in twice. */
function newIn(dropped: readonly Submission[], old: readonly Submission[]): readonly Submission[] {
  if (!old.length) return dropped;
  const identityOf = (file: Submission) => JSON.stringify(file.kind === 'hand-in' ? file.handIn : file);
  const open = new Set(old.map(identityOf));
  return dropped.filter((file) => !open.has(identityOf(file)));
}

function withDrop(context: Context, dropped: readonly Submission[] | undefined): Partial<Context> {
  const waiting = context.waiting.slice(1);
  if (!dropped?.length) return { waiting, refusal: dropped ? 'no-files' : 'too-many' };
  // Giving a lesson again by itself makes it the chosen copy again.
  const isAlone = dropped.every(({ kind }) => kind === 'lesson');
  const added = isAlone ? dropped : newIn(dropped, context.submissions);
  const copies = added.flatMap((file): Context['copies'] => {
    const origin = isAlone ? 'chosen' : file.path.includes('/') ? 'packed' : 'loose';
    return file.kind === 'lesson' ? [{ origin, yaml: file.yaml, file }] : [];
  });
  return {
    waiting,
    known: dropped.length - added.length,
    submissions: shuffledInto(context.submissions, added),
    copies: [...copies, ...context.copies],
  };
}

/** The files that are open. Each drop is read in its turn, and then the own lessons that they name are found. */
export const classMachine = (host: ClassHost) =>
  setup({
    types: { context: {} as Context, events: {} as ClassEvent },
    actors: {
      read: fromPromise(({ input }: { input: Context }) => host.read(at(input.waiting, 0))),
      find: fromPromise(({ input }: { input: Context }) => host.findLessons(input.submissions, input.copies)),
    },
    actions: {
      /** Real files never mix with the made-up class. */
      queue: assign(({ context }, files: readonly GivenFile[]) => ({
        ...(context.isMadeUp && EMPTY),
        waiting: [...context.waiting, files],
        known: 0,
        refusal: undefined,
      })),
    },
    guards: { hasWaiting: ({ context }) => context.waiting.length > 0 },
  }).createMachine({
    id: 'class',
    context: EMPTY,
    initial: 'ready',
    on: {
      add: { actions: { type: 'queue', params: ({ event }) => event.files } },
      join: { actions: assign({ joins: ({ event }) => event.joins }) },
      close: { target: '.ready', actions: assign(EMPTY) },
    },
    states: {
      ready: {
        always: { guard: 'hasWaiting', target: 'reading' },
        on: { try: { actions: assign(({ event }) => ({ ...EMPTY, submissions: event.submissions, isMadeUp: true })) } },
      },
      reading: {
        invoke: {
          src: 'read',
          input: ({ context }) => context,
          onDone: { target: 'finding', actions: assign(({ context, event }) => withDrop(context, event.output)) },
          onError: {
            target: 'finding',
            actions: assign({ waiting: ({ context }) => context.waiting.slice(1), refusal: 'crashed' }),
          },
        },
      },
      finding: {
        always: { guard: 'hasWaiting', target: 'reading' },
        invoke: {
          src: 'find',
          input: ({ context }) => context,
          onDone: { target: 'ready', actions: assign({ own: ({ event }) => event.output }) },
          onError: { target: 'ready', actions: assign({ refusal: 'crashed' }) },
        },
      },
    },
  });
