import { plural } from '#i18n/format.ts';
import { at } from '#session/lookup.ts';

const MOST_LISTED = 10;

/** Control characters, and those that reorder or hide text. */
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

const printable = (text: string): string =>
  text.replace(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);

/** Every line that the command prints goes through here, so nothing from a file can drive the terminal. */
export function printLines(stream: NodeJS.WritableStream, lines: readonly string[]): void {
  if (lines.length) stream.write(`${lines.map(printable).join('\n')}\n`);
}

/** A pipe or a file has no edge. */
export const widthOf = (stream: NodeJS.WriteStream): number => stream.columns || Infinity;

/** Breaks a long line between words, and indents what follows its first part. */
function wrapped(line: string, columns: number): string[] {
  if (line.length <= columns) return [line];
  const indent = ' '.repeat(line.search(/[^ ]|$/) + 2);
  const [first = '', ...words] = line.match(/ *[^ ]+/g) ?? [];
  const parts = [first];
  for (const word of words) {
    if (at(parts, parts.length - 1).length + word.length <= columns) parts[parts.length - 1] += word;
    else parts.push(indent + word.trimStart());
  }
  return parts;
}

/** For a person to read. On a terminal, no word is cut at its edge. */
export function printText(stream: NodeJS.WriteStream, lines: readonly string[]): void {
  const columns = widthOf(stream);
  printLines(
    stream,
    lines.flatMap((line) => wrapped(printable(line), columns)),
  );
}

/** One line of JSON, which can be longer than a string may be. It is as safe as any line, in JSON's own escapes. */
export function printJson(stream: NodeJS.WritableStream, pieces: readonly string[]): void {
  const escaped = (character: string) =>
    character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  for (const piece of pieces) stream.write(piece.replace(UNPRINTABLE, escaped));
  stream.write('\n');
}

/** The first few lines, and a count of the rest, each of which is about one `noun`. */
export function firstFew(lines: readonly string[], noun: string, nouns = `${noun}s`): string[] {
  const others = lines.length - MOST_LISTED;
  return [
    ...lines.slice(0, MOST_LISTED),
    ...(others > 0 ? [`And ${plural(others, `more ${noun}`, `more ${nouns}`)}.`] : []),
  ];
}
