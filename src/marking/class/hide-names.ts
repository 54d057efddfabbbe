import type { Student } from './roll.ts';

/** Many give a Chinese name, an English one and a student number together, and write only one of them in an answer. */
const PIECES = /\p{sc=Han}(?: ?\p{sc=Han})+|\p{sc=Latin}(?:[ .'’-]*\p{sc=Latin})+|\d{5,}/gu;

function patternFor(name: string): string {
  const letters = name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replace(/[ -]+/g, '[\\s_-]{0,3}');
  return `${/^[a-z]/i.test(name) ? '(?<![a-z])' : ''}${letters}${/[a-z]$/i.test(name) ? '(?![a-z])' : ''}`;
}

/** Hides every student's name in a text that a student wrote. */
export function nameHider(students: readonly Student[]): (text: string) => string {
  const names = students.flatMap(({ files }) => files.map(({ handIn }) => handIn.name));
  const patterns = [...new Set(names.flatMap((name) => [name, ...(name.match(PIECES) ?? [])]))]
    // One letter would be found everywhere, and hyphens alone between any two.
    .filter((name) => name.replace(/[ -]/g, '').length > 1)
    .sort((a, b) => b.length - a.length)
    .map(patternFor);
  const anyName = new RegExp(patterns.join('|') || '(?!)', 'gi');
  return (text) => text.replace(anyName, '▒▒▒');
}
