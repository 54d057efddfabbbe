import { tokensIn, type Block } from '#analysis/requests/blocks.ts';
import { finishedWhen, walkthrough } from '#machines/walkthrough.ts';
import { decisions, oneOf, placeFormat } from '#outline/place.ts';
import { sum } from '#session/lookup.ts';

export const WAYS = ['everything', 'search', 'subagent', 'notes'] as const;
export type Way = (typeof WAYS)[number];

export interface SentRequest {
  readonly blocks: readonly Block[];
  readonly bySubagent: boolean;
  readonly isFollowUp: boolean;
}

export interface WaysData {
  /** Each way's requests, in the order in which they were sent. */
  readonly ways: Readonly<Record<Way, readonly SentRequest[]>>;
}

/** The requests so far. `main` is the size of the latest, which is never a subagent's. */
export function measured(all: readonly SentRequest[], withFollowUps = false) {
  const requests = all.filter(({ isFollowUp }) => withFollowUps || !isFollowUp);
  const total = sum(requests, ({ blocks }) => tokensIn(blocks));
  return { requests, main: tokensIn(requests.at(-1)?.blocks ?? []), total };
}

/** Some of `all`, each at most once. */
const someOf = <Word extends string>(all: readonly Word[], most = all.length) =>
  decisions<Word>(
    (words) => words.length <= most && all.filter((word) => words.includes(word)).length === words.length,
  );

export const waysLogic = () =>
  finishedWhen(
    walkthrough(
      placeFormat({ ran: someOf(WAYS), asked: oneOf(['once', 'more']) }),
      [
        { ran: [], asked: 'once' },
        ...WAYS.map((_, index) => ({ ran: WAYS.slice(0, index + 1), asked: 'once' as const })),
        { ran: WAYS, asked: 'more' },
      ],
      ({ ran, asked }, stop) => stop.ran.length <= ran.length && (stop.asked === 'once' || asked === 'more'),
    ),
    ({ ran }) => ran.length === WAYS.length,
  );

export const LINES = ['diary', 'hotel', 'meals', 'project', 'printer', 'staff'] as const;
export type Line = (typeof LINES)[number];
export const MOST_LINES = 3;

/** What the new session's task needs to know. */
export const NEEDS = ['hotel', 'meals', 'project', 'staff'] as const satisfies Line[];
export type Need = (typeof NEEDS)[number];

export interface Learned {
  readonly need: Need;
  readonly value: string;
  /** `stale` came from the memory file, and the handbook says otherwise. */
  readonly from: 'memory' | 'stale' | 'search' | 'person';
}

export interface NewSession {
  /** Those of its last request. Each earlier request is a beginning of that one. */
  readonly blocks: readonly Block[];
  /** How many blocks each request carried. */
  readonly lengths: readonly number[];
  readonly learned: readonly Learned[];
}

export interface MemoryData {
  /** One for each file that fits the limit, under its `nameOf`. */
  readonly sessions: Readonly<Record<string, NewSession>>;
}

export const inFileOrder = (kept: readonly Line[]): Line[] => LINES.filter((line) => kept.includes(line));
export const nameOf = (kept: readonly Line[]): string => inFileOrder(kept).join('.');

export const GOOD_FILE: Line[] = ['hotel', 'project', 'staff'];

/** A clicker tries no file, then a poor one, then a good one. */
const SHOWN: Line[][] = [[], ['diary', 'hotel', 'meals'], GOOD_FILE];
const SESSIONS = ['none', 'new'] as const;

/** It was told nothing stale, and had nothing to ask the person. */
const isEnough = (session: NewSession | undefined) =>
  !!session?.learned.every(({ from }) => from === 'memory' || from === 'search');

export const memoryLogic = ({ sessions }: MemoryData) =>
  finishedWhen(
    walkthrough(
      placeFormat({ kept: someOf(LINES, MOST_LINES), session: oneOf(SESSIONS) }),
      SHOWN.flatMap((kept) => SESSIONS.map((session) => ({ kept, session }))),
    ),
    ({ kept, session }) => session === 'new' && isEnough(sessions[nameOf(kept)]),
  );
