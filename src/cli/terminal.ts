/** Control characters, and those that reorder or hide text, as visible escapes. */
const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);

/** Every line that the command prints goes through here, so nothing from a file can drive the terminal. */
export function printLines(stream: NodeJS.WritableStream, lines: readonly string[]): void {
  if (lines.length) stream.write(`${lines.map(printable).join('\n')}\n`);
}
