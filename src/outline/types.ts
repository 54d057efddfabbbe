/** A lesson as plain data. Class mode, links, progress, search and swapping all read this, and never the page. */

/** Text with markup. It is a tree and not HTML, so a string in it can only ever be shown as text. */
export type RichText = readonly (string | Markup | Term | Figure)[];

export interface Markup {
  readonly tag: string;
  readonly attributes?: Readonly<Record<string, unknown>>;
  readonly children: RichText;
}

/** Words that open their definition. */
export interface Term {
  readonly term: { readonly name: string; readonly meaning: string };
  readonly children: RichText;
}

/** A picture among the prose. `view` is the name of a `.view.svelte` file. */
export interface Figure {
  readonly view: string;
  readonly data: unknown;
}

interface Common {
  /** The same in every edition. Stored progress and links name a part by it. */
  readonly id: string;
  /** For the teacher, in class mode only. */
  readonly notes?: RichText;
  /** The scenarios that it was written about, and without which it is untrue. */
  readonly about?: readonly string[];
}

export interface ProsePart extends Common {
  /** An `entry` is one word of a glossary, and a `notice` is something that the page has to say about the lesson. */
  readonly kind: 'prose' | 'summary' | 'entry' | 'notice';
  /** `anchor` is made from this edition's own words. */
  readonly heading?: { readonly anchor: string; readonly text: RichText };
  readonly body: RichText;
  /** Fine print or further reading, which has no slide. */
  readonly isForReaders?: boolean;
}

export interface Option {
  readonly id: string;
  readonly label: string;
  readonly isCorrect: boolean;
  readonly feedback: RichText;
}

export interface NumberAnswer {
  readonly value: number;
  /** These count too: a scenario's figures differ by language, and a student may change language. */
  readonly inOtherEditions?: readonly number[];
  /** How far off an answer may be. */
  readonly tolerance: number;
  readonly unit?: string;
  readonly feedback: RichText;
}

export interface QuestionPart extends Common {
  readonly kind: 'predict' | 'check';
  readonly question: string;
  readonly options: readonly Option[];
  /** A check that is answered by typing a number has this, and no options. */
  readonly number?: NumberAnswer;
  /** It stands on a path that a student need not take, so the lesson can be finished without it. */
  readonly isOptional?: boolean;
  /** The widget or exercise that shows it, where it has no place of its own on the page. */
  readonly within?: string;
}

export interface OutcomePart extends Common {
  readonly kind: 'outcome';
  /** The id of its prediction. */
  readonly prediction: string;
  readonly body: RichText;
}

export interface WidgetPart extends Common, Figure {
  readonly kind: 'widget';
  /** The widget whose data and place this one shares, as the map shares the stage's. */
  readonly follows?: string;
  /** The id of a question that it shows at its start. */
  readonly opening?: string;
}

/** Takes an earlier widget to a place. In class mode it is a slide that shows that widget again. */
export interface CuePart extends Common {
  readonly kind: 'cue';
  readonly widget: string;
  readonly place: string;
  readonly label: RichText;
}

export interface ExercisePart extends Common {
  readonly kind: 'exercise';
  readonly body: RichText;
  readonly answer: RichText;
  /** How much room it has for a written answer. With none, it asks only for the numbers `within` it. */
  readonly lines: number;
}

export type Part = ProsePart | QuestionPart | OutcomePart | WidgetPart | CuePart | ExercisePart;

export interface Outline {
  readonly title: string;
  readonly goal: string;
  readonly parts: readonly Part[];
}

export const isQuestion = (part: Part): part is QuestionPart => part.kind === 'predict' || part.kind === 'check';

/** The id of the widget that shows a question which has no place of its own on the page. */
export const hostOf = (part: Part): string | undefined => (isQuestion(part) ? part.within : undefined);
