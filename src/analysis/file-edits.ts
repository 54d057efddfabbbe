/** What the file tools' arguments say about a change, whichever agent's tools they are. */
import { compareLines, marked, type DiffLine } from '../session/line-diff.ts';
import { fieldsOf, type Fields } from './call-arguments.ts';

export interface FileEdit {
  readonly path: string;
  /** Separate stretches of the file. */
  readonly hunks: readonly (readonly DiffLine[])[];
  /** More lines may have changed than the arguments show. */
  readonly isPartial: boolean;
}

const SIGNS: Record<string, DiffLine['change']> = { '+': 'added', '-': 'removed', ' ': 'same', '': 'same' };
const FILE_HEADER = /^\*\*\* (Add|Update|Delete) File: (.+)/;
const MOVE_HEADER = '*** Move to: ';

const split = (text: string): string[] => (text ? text.replace(/\r?\n$/, '').split(/\r?\n/) : []);
const textIn = (fields: Fields, ...names: string[]): string | undefined =>
  names.map((name) => fields[name]).find((value) => typeof value === 'string');

export const pathIn = (fields: Fields): string | undefined =>
  textIn(fields, 'file_path', 'path', 'notebook_path', 'filePath', 'target_file');

/** The lines of a patch or a unified diff, cut at each `@@`. */
function hunksIn(lines: readonly string[]): DiffLine[][] {
  const hunks: DiffLine[][] = [[]];
  for (const line of lines) {
    const change = SIGNS[line.charAt(0)];
    if (change) hunks.at(-1)?.push({ change, text: line.slice(1) });
    else if (line.startsWith('@@')) hunks.push([]);
  }
  return hunks.filter((hunk) => hunk.length);
}

function patchEdits(patch: string): FileEdit[] {
  const files: { path: string; isDeleted: boolean; lines: string[] }[] = [];
  for (const line of split(patch.trimEnd())) {
    const [, action, path] = FILE_HEADER.exec(line) ?? [];
    const file = files.at(-1);
    if (path) files.push({ path, isDeleted: action === 'Delete', lines: [] });
    else if (file && line.startsWith(MOVE_HEADER)) file.path = line.slice(MOVE_HEADER.length);
    else file?.lines.push(line);
  }
  return files.map(({ path, isDeleted, lines }) => ({ path, hunks: hunksIn(lines), isPartial: isDeleted }));
}

/** Codex logs a patch that a script applied as a change for each path. */
function recordedEdit(path: string, change: Fields): FileEdit {
  const [diff, content] = [textIn(change, 'unified_diff'), textIn(change, 'content')];
  const hunks =
    diff === undefined
      ? [marked(change['type'] === 'delete' ? 'removed' : 'added', split(content ?? ''))]
      : hunksIn(split(diff.slice(Math.max(0, diff.search(/^@@/m)))));
  return { path: textIn(change, 'move_path') ?? path, hunks, isPartial: (diff ?? content) === undefined };
}

function replacement(fields: Fields): DiffLine[] | undefined {
  const before = textIn(fields, 'old_string', 'old_str', 'oldString', 'oldText');
  const after = textIn(fields, 'new_string', 'new_str', 'newString', 'newText', 'insert_text');
  return (before ?? after) === undefined ? undefined : compareLines(split(before ?? ''), split(after ?? ''));
}

/** `isNewFile` says that a whole file was written where none had been, so that no line went unseen. */
export function editsIn(fields: Fields, isNewFile = false): FileEdit[] {
  const path = pathIn(fields);
  if (path === undefined) {
    const recorded = Object.entries(fieldsOf(fields['changes']));
    return [
      ...recorded.map(([path, change]) => recordedEdit(path, fieldsOf(change))),
      ...patchEdits(textIn(fields, 'input', 'patch') ?? ''),
    ];
  }
  const whole = textIn(fields, 'content', 'file_text', 'new_source');
  if (whole !== undefined) return [{ path, hunks: [marked('added', split(whole))], isPartial: !isNewFile }];
  const edits = Array.isArray(fields['edits']) ? fields['edits'].map(fieldsOf) : [fields];
  const hunks = edits.map(replacement);
  const isPartial = hunks.includes(undefined) || edits.some((edit) => edit['replace_all'] === true);
  return [{ path, hunks: hunks.filter((hunk) => hunk !== undefined), isPartial }];
}
