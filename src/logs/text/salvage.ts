import { parseJson } from '#session/json.ts';

/** The start of the list, and the indentation of its items. */
const MESSAGES = /^[ \t]{1,4}"messages": \[\r?\n([ \t]+)(?=\{)/m;

export interface Salvaged {
  readonly document: object;
  /** The line on which each message that could not be read begins. */
  readonly brokenLines: readonly number[];
  readonly isCutShort: boolean;
}

const linesIn = (text: string): number => text.split('\n').length;

/** What is left of an indented `{ …, "messages": […] }` that is damaged. The indentation shows where each message ends. */
export function salvage(text: string): Salvaged | undefined {
  const found = MESSAGES.exec(text);
  if (!found) return undefined;
  const [start, indent] = found;
  const before = text.slice(0, found.index);
  const head = parseJson(`${before}"messages":[]}`);
  if (head === undefined) return undefined;

  const pieces = text.slice(found.index + start.length).split(new RegExp(`\\n${indent}(?=\\{)`));
  const [messages, brokenLines]: [unknown[], number[]] = [[], []];
  let line = linesIn(before) + 1;
  let isCutShort = !/\n\}\s*$/.test(text.slice(-100));
  for (const [index, piece] of pieces.entries()) {
    const end = piece.indexOf(`\n${indent}}`);
    const message = end < 0 ? undefined : parseJson(`${piece.slice(0, end)}}`);
    if (message !== undefined) messages.push(message);
    else if (end < 0 && index === pieces.length - 1) isCutShort = true;
    else brokenLines.push(line);
    line += linesIn(piece);
  }
  return brokenLines.length || isCutShort ? { document: { ...head, messages }, brokenLines, isCutShort } : undefined;
}
