import { argumentsText } from '#session/arguments.ts';
import type { DiffLine } from '#session/line-diff.ts';
import { at } from '#session/lookup.ts';
import { callPartsOf, positionOfCall, textOf } from '#session/parts.ts';
import type { CallId, CallPart, MessageId, Part, Session } from '#session/types.ts';
import { fieldsOf, namedArguments } from './call-arguments.ts';

/** A block's text: at hand in a lesson, and for a log undefined until the Worker has sent it. */
export type PartsOf = (message: MessageId) => readonly Part[] | undefined;

const SUBJECT_KEYS = [
  'file_path',
  'filePath',
  'command',
  'cmd',
  'pattern',
  'path',
  'query',
  'url',
  'description',
  'name',
];
const PATCHED_FILE = /^\*\*\* \w+ File: (.+)/gm;
const LINE_LENGTH = 160;

export const oneLine = (text: string): string => text.slice(0, LINE_LENGTH).replace(/\s+/g, ' ').trim();

/** What a call is about: its file, command or pattern. A patch names its files within its text. */
export function subjectOf(part: CallPart): string {
  const fields = namedArguments(part);
  if (part.kind === 'edit') {
    const patch = fields['input'] ?? fields['patchText'];
    const patched = typeof patch === 'string' ? [...patch.matchAll(PATCHED_FILE)].map(([, path]) => path) : [];
    const paths = [...patched, ...Object.keys(fieldsOf(fields['changes']))];
    if (paths.length) return oneLine(paths.join(', '));
  }
  const candidates = [...SUBJECT_KEYS.map((key) => fields[key]), ...Object.values(fields)];
  const subject = candidates.find((field) => typeof field === 'string' || Array.isArray(field));
  return oneLine(
    [subject]
      .flat()
      .filter((piece) => typeof piece === 'string')
      .join(' '),
  );
}

export function callPart(session: Session, partsOf: PartsOf, call: CallId): CallPart | undefined {
  return callPartsOf(partsOf(at(session.calls, call).message) ?? [])[positionOfCall(session, call)];
}

/** One line that tells a block from its neighbours. */
export function previewOf(parts: readonly Part[]): string {
  // One line has no room for more, and a reply can make thousands of calls.
  const named = parts.slice(0, LINE_LENGTH).flatMap((part) => {
    if (part.type === 'call') return [`${part.name} ${subjectOf(part)}`];
    return part.type === 'tool' ? [part.definition.name] : [];
  });
  return oneLine(
    named.join(', ') ||
      textOf(parts)
        .slice(0, 2 * LINE_LENGTH)
        .replace(/<\/?[\w-]+>/g, ''),
  );
}

/** A call's arguments as a person would read them. */
export const fieldsShown = (part: CallPart): [name: string, text: string][] =>
  Object.entries(namedArguments(part)).map(([name, value]) => [name, [value].flat().map(argumentsText).join(', ')]);

/** What an edit or a write would do, as far as its arguments say. */
export function changeOf(part: CallPart): DiffLine[] {
  const fields = namedArguments(part);
  const named = (name: RegExp) => Object.entries(fields).find(([key]) => name.test(key))?.[1];
  const [before, after] = [named(/^old_?(str|text)/i), named(/^new_?(str|text)|^(content|file_text)$/i)];
  const lines = (change: DiffLine['change'], text: unknown) =>
    typeof text === 'string' ? text.split('\n').map((line) => ({ change, text: line })) : [];
  return part.kind === 'edit' ? [...lines('removed', before), ...lines('added', after)] : [];
}
