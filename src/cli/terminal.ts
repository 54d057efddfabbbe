import { plural } from '#i18n/format.ts';

const MOST_LISTED = 10;

/** Control characters, and those that reorder or hide text, as visible escapes. */
const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);

/** Every line that the command prints goes through here, so nothing from a file can drive the terminal. */
export function printLines(stream: NodeJS.WritableStream, lines: readonly string[]): void {
  if (lines.length) stream.write(`${lines.map(printable).join('\n')}\n`);
}

/** The first few lines, and a count of the rest, each of which is about one `noun`. */
export function firstFew(lines: readonly string[], noun: string, nouns = `${noun}s`): string[] {
  const others = lines.length - MOST_LISTED;
  return [
    ...lines.slice(0, MOST_LISTED),
    ...(others > 0 ? [`And ${plural(others, `more ${noun}`, `more ${nouns}`)}.`] : []),
  ];
}
