import { fieldsOf, namedArguments } from '../../analysis/call-arguments.ts';
import { argumentsText } from '../../session/tokens.ts';
import type { CallPart, Part } from '../../session/types.ts';
import { oneLine, subjectOf } from '../session/part-summary.ts';

const PATCHED_FILE = /^\*\*\* \w+ File: (.+)/gm;

/** What a call is about. A patch or a script has no argument that says so. */
export function callSubject(part: CallPart): string {
  const fields = namedArguments(part);
  if (part.kind === 'edit') {
    const patched = [...argumentsText(fields['input']).matchAll(PATCHED_FILE)].map(([, path]) => path);
    const paths = [...patched, ...Object.keys(fieldsOf(fields['changes']))];
    if (paths.length) return oneLine(paths.join(', '));
  }
  return subjectOf(part) || oneLine(Object.values(fields).find((value) => typeof value === 'string') ?? '');
}

export const thinkingIn = (parts: readonly Part[]): string =>
  parts
    .flatMap((part) => (part.type === 'thinking' ? [part.text] : []))
    .join('\n')
    .trim();

/** Some models head their thinking with a title in Markdown's bold. */
export const firstLine = (text: string): string =>
  oneLine(text.split('\n', 1).join('')).replace(/^\*\*(.+)\*\*$/, '$1');
