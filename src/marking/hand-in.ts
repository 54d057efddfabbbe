/** The file that a student gives a teacher. It holds answers and figures, and never a mark or a log's text. */
import type { Work } from '#outline/work.ts';
import type { SharedSession } from './shared-session.ts';

export const HAND_IN_KIND = 'agent-loop-lab-hand-in';
/** A file of this version must open for ever: add optional keys, and never change what an existing one means. */
export const HAND_IN_VERSION = 1;
/** The whole course with every worksheet filled in is under a tenth of this. */
export const MOST_HAND_IN_BYTES = 5_000_000;
export const LONGEST_NAME = 80;

/** A student's work on one paper. */
export interface HandedWork extends Work {
  readonly key: string;
  /** For a reader who does not have the paper. */
  readonly title: string;
  readonly revision: string;
}

export interface HandIn {
  readonly kind: typeof HAND_IN_KIND;
  readonly version: typeof HAND_IN_VERSION;
  readonly name: string;
  /** Made at random for each name in a browser, and carried along by a restore. It tells namesakes apart. */
  readonly student: string;
  /** By the student's clock, in ISO 8601. */
  readonly madeAt: string;
  /** The unit's title. */
  readonly unit?: string;
  readonly work: readonly HandedWork[];
  /** The workshop's code, by its language. */
  readonly code?: Readonly<Record<string, string>>;
  readonly sessions: readonly SharedSession[];
}

export type HandInContents = Omit<HandIn, 'kind' | 'version'>;

/** A name on one line, without the control characters that could hide part of it or turn the text around it. */
export const tidyName = (typed: string): string =>
  [
    ...typed
      .normalize()
      .replace(/\s+/g, ' ')
      .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b]/gu, '')
      .trim(),
  ]
    .slice(0, LONGEST_NAME)
    .join('')
    .trim();

/** Each field is named, so that nothing else which an object holds can reach the file. */
export function writeHandIn({ name, student, madeAt, unit, work, code, sessions }: HandInContents): string {
  const file: Omit<HandIn, 'sessions'> = {
    kind: HAND_IN_KIND,
    version: HAND_IN_VERSION,
    name: tidyName(name),
    student,
    madeAt,
    unit,
    work: work.map(({ key, title, revision, answers, first, widgets, finished, last, isDone }) => {
      return { key, title, revision, answers, first, widgets, finished, last, isDone };
    }),
    code,
  };
  // A student reads this, but a request map has too many small entries for a line each.
  const head = JSON.stringify(file, null, 2).slice(0, -'\n}'.length);
  const lines = sessions.map((session) => `\n    ${JSON.stringify(session)}`).join();
  return `${head},\n  "sessions": [${lines && `${lines}\n  `}]\n}\n`;
}
