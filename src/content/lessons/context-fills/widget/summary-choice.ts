/** What a model can still find out after a compaction whose summary keeps only some of its lines. */
import { at } from '../../../../session/lookup.ts';
import { estimateTokens } from '../../../../session/tokens.ts';
import type { Recording } from '../../../../session/types.ts';
import { blocksOfRequest, promptsOf, type TextBlock } from '../../../../analysis/requests/request-text.ts';
import { tokensIn } from '../../../../analysis/requests/blocks.ts';

export interface Note {
  readonly text: string;
  readonly question: string;
  /** The line of a workspace file that holds the note's figure, if any does. */
  readonly onDisk?: { readonly path: string; readonly line: string };
}

export interface Compaction {
  /** The index of the first turn after it. */
  readonly turn: number;
  readonly head: readonly TextBlock[];
  /** What the summary replaced. */
  readonly history: readonly TextBlock[];
  readonly summary: TextBlock;
  /** The sentence that asks for the summary, and the reply to it. */
  readonly instructionTokens: number;
  readonly outputTokens: number;
}

const LISTED = /^- (.*)$/gm;
const FIGURE = /\d+(?::\d\d)?/g;
const figuresIn = (text: string): string[] => text.match(FIGURE) ?? [];

/** The first compaction of a scenario's run. */
export function compactionOf(recording: Recording): Compaction {
  const { session } = recording;
  const [main] = session.threads;
  const before = main.marks.find(({ kind }) => kind === 'compaction')?.before;
  const request = session.threads.find(({ purpose }) => purpose === 'summary')?.requests[0];
  const after = before === undefined ? [] : blocksOfRequest(recording, before);
  const summary = after.find(({ kind }) => kind === 'summary');
  if (!before || !request || !summary) throw new Error('The scenario needs a later turn with `compact`.');

  const { kind, tokens } = at(session.messages, at(main.requests, before - 1).reply);
  const sent = [...blocksOfRequest(recording, before - 1), { kind, tokens, text: '' }];
  const head = after.slice(0, after.indexOf(summary));
  return {
    turn: session.turns.findIndex(({ from }) => from === before),
    head,
    history: sent.slice(head.length),
    summary,
    instructionTokens: request.inputTokens - tokensIn(sent),
    outputTokens: at(session.messages, request.reply).tokens,
  };
}

/** Each listed line of the summary, with the later turn that asks for its figure. */
export function notesOf(recording: Recording, files: readonly { path: string; lines: readonly string[] }[]): Note[] {
  const { turn, summary, history } = compactionOf(recording);
  const questions = promptsOf(recording).slice(turn);
  const known = new Set(history.flatMap(({ text }) => figuresIn(text)));
  return [...summary.text.matchAll(LISTED)].map(([, text = ''], index) => {
    const [figure] = figuresIn(text);
    const question = questions[index]?.text;
    if (!figure || !known.has(figure) || !question)
      throw new Error(`"${text}" needs a figure from the conversation, and a later turn that asks for it.`);
    const [onDisk] = files.flatMap(({ path, lines }) =>
      lines.filter((line) => figuresIn(line).includes(figure)).map((line) => ({ path, line })),
    );
    return { text, question, onDisk };
  });
}

/** The summary with only the listed lines at the positions in `kept`. */
export function summaryKeeping(summary: string, kept: readonly number[]): TextBlock {
  let index = 0;
  const text = summary.replace(/\n- .*/g, (line) => (kept.includes(index++) ? line : ''));
  return { kind: 'summary', text, tokens: estimateTokens([{ type: 'text', text }]) };
}

const FATES = ['gone', 'on-disk', 'kept'] as const;
export type Fate = (typeof FATES)[number];

export const fateOf = (note: Note, isKept: boolean): Fate => (isKept ? 'kept' : note.onDisk ? 'on-disk' : 'gone');

/** The notes' positions, from the worst fate to the best. */
export const worstFirst = (fates: readonly Fate[]): number[] =>
  FATES.flatMap((wanted) => fates.flatMap((fate, index) => (fate === wanted ? [index] : [])));
