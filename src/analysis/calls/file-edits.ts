/** What the file tools' arguments say about a change, whichever agent's tools they are. */
import { compareLines, marked, type DiffLine } from '#session/line-diff.ts';
import { fieldsOf, type Fields } from './call-arguments.ts';

export interface FileEdit {
  readonly path: string;
  /** Separate stretches of the file. */
  readonly hunks: readonly (readonly DiffLine[])[];
  /** More lines may have changed than the arguments show. */
  readonly isPartial: boolean;
}

/** One stretch of a file's text, exchanged for another. */
export interface Rewrite {
  readonly path: string;
  /** Undefined if the whole file was written or deleted. */
  readonly before: string | undefined;
  readonly after: string;
}

/** A file that is added or deleted is patched whole. */
interface Patched extends FileEdit {
  readonly isWhole: boolean;
}

const SIGNS: Record<string, DiffLine['change']> = { '+': 'added', '-': 'removed', ' ': 'same', '': 'same' };
const FILE_HEADER = /^\*\*\* (Add|Update|Delete) File: (.+)/;
const MOVE_HEADER = '*** Move to: ';

const split = (text: string): string[] => (text ? text.replace(/\r?\n$/, '').split(/\r?\n/) : []);
const textIn = (fields: Fields, ...names: string[]): string | undefined =>
  names.map((name) => fields[name]).find((value) => typeof value === 'string');

export const pathIn = (fields: Fields): string | undefined =>
  textIn(fields, 'file_path', 'path', 'notebook_path', 'filePath', 'target_file', 'absolute_path');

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

function patchEdits(patch: string): Patched[] {
  const files: { path: string; action: string | undefined; lines: string[] }[] = [];
  for (const line of split(patch.trimEnd())) {
    const [, action, path] = FILE_HEADER.exec(line) ?? [];
    const file = files.at(-1);
    if (path) files.push({ path, action, lines: [] });
    else if (file && line.startsWith(MOVE_HEADER)) file.path = line.slice(MOVE_HEADER.length);
    else file?.lines.push(line);
  }
  return files.map(({ path, action, lines }) => ({
    path,
    hunks: hunksIn(lines),
    isPartial: action === 'Delete',
    isWhole: action !== 'Update',
  }));
}

/** Codex logs a patch that a script applied as a change for each path. */
function recordedEdit(path: string, change: Fields): Patched {
  const [diff, content] = [textIn(change, 'unified_diff'), textIn(change, 'content')];
  const hunks =
    diff === undefined
      ? [marked(change['type'] === 'delete' ? 'removed' : 'added', split(content ?? ''))]
      : hunksIn(split(diff.slice(Math.max(0, diff.search(/^@@/m)))));
  return {
    path: textIn(change, 'move_path') ?? path,
    hunks,
    isPartial: (diff ?? content) === undefined,
    isWhole: diff === undefined,
  };
}

const patchedIn = (fields: Fields): Patched[] => [
  ...Object.entries(fieldsOf(fields['changes'])).map(([path, change]) => recordedEdit(path, fieldsOf(change))),
  ...patchEdits(textIn(fields, 'input', 'patch', 'patchText') ?? ''),
];

const wholeIn = (fields: Fields) => textIn(fields, 'content', 'file_text', 'new_source');
const listedIn = (fields: Fields): Fields[] =>
  Array.isArray(fields['edits']) ? fields['edits'].map(fieldsOf) : [fields];

function replacement(fields: Fields): { before: string; after: string } | undefined {
  const before = textIn(fields, 'old_string', 'old_str', 'oldString', 'oldText');
  const after = textIn(fields, 'new_string', 'new_str', 'newString', 'newText', 'insert_text');
  return (before ?? after) === undefined ? undefined : { before: before ?? '', after: after ?? '' };
}

const replacesMany = ({ replace_all, replaceAll, allow_multiple, expected_replacements: count }: Fields): boolean =>
  (replace_all ?? replaceAll ?? allow_multiple) === true || (typeof count === 'number' && count > 1);

/** `isNewFile` says that a whole file was written where none had been, so that no line went unseen. */
export function editsIn(fields: Fields, isNewFile = false): FileEdit[] {
  const path = pathIn(fields);
  if (path === undefined) return patchedIn(fields);
  const whole = wholeIn(fields);
  if (whole !== undefined) return [{ path, hunks: [marked('added', split(whole))], isPartial: !isNewFile }];
  const edits = listedIn(fields);
  const hunks = edits.map(replacement).map((edit) => edit && compareLines(split(edit.before), split(edit.after)));
  const isPartial = hunks.includes(undefined) || edits.some(replacesMany);
  return [{ path, hunks: hunks.filter((hunk) => hunk !== undefined), isPartial }];
}

const textWithout = (unwanted: DiffLine['change'], lines: readonly DiffLine[]): string =>
  lines.map(({ change, text }) => (change === unwanted ? '' : `${text}\n`)).join('');

/** The same changes as exact text, in the order in which they were made. None if they cannot be told exactly. */
export function rewritesIn(fields: Fields): Rewrite[] {
  const path = pathIn(fields);
  if (path === undefined) {
    return patchedIn(fields).flatMap(({ path, hunks, isWhole }) =>
      (isWhole ? [hunks.flat()] : hunks).map((hunk) => ({
        path,
        before: isWhole ? undefined : textWithout('added', hunk),
        after: textWithout('removed', hunk),
      })),
    );
  }
  const whole = wholeIn(fields);
  if (whole === undefined)
    return listedIn(fields)
      .flatMap((edit) => replacement(edit) ?? [])
      .map((edit) => ({ path, ...edit }));
  // A notebook's cell is not the whole of its file.
  return 'new_source' in fields ? [] : [{ path, before: undefined, after: whole }];
}
