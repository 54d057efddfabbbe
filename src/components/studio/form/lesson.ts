/** A scenario's text as the form sees it: the lesson's parts, and the replies that a question can pause. */
import type { Locale } from '#i18n/locales.ts';
import { MAP, STAGE } from '#outline/widgets.ts';
import { fallbacksOf } from '#scenario/format/editions.ts';
import type { YamlPath } from '#scenario/format/problems.ts';
import { isRecord } from '#session/json.ts';
import { applyEdits, type Edit } from '../document/edit.ts';
import { withLineEndsOf, withPlainLineEnds } from '../document/line-ends.ts';
import { dataAt, nodeAt, sourceOf, type Source } from '../document/source.ts';
import { endOf, startOf } from '../document/spans.ts';

export const KINDS = ['text', 'predict', 'check', 'number', 'widget', 'summary', 'outcome'] as const;
export type Kind = (typeof KINDS)[number];
const BRANCHES = ['ifOk', 'ifFailed', 'ifDenied'] as const;

export interface Row {
  /** Undefined for a part that is of no known kind. */
  readonly kind: Kind | undefined;
  readonly data: unknown;
  /** Its place for an edit. In the lesson, the stage and the map count even where the file leaves them implied. */
  readonly path: YamlPath;
  /** Its place in the file, if it has one. */
  readonly written?: YamlPath;
}

export interface Reply {
  readonly data: unknown;
  /** Where its question is, or would be. */
  readonly path: YamlPath;
  readonly turn: number;
  readonly number: number;
  readonly branch?: (typeof BRANCHES)[number];
}

export interface Lesson {
  /** Exactly as it is in the studio. */
  readonly yaml: string;
  readonly source: Source;
  readonly rows: readonly Row[];
  readonly replies: readonly Reply[];
  readonly pauses: readonly Row[];
}

export const isQuestion = (kind: Kind | undefined): boolean =>
  kind === 'predict' || kind === 'check' || kind === 'number';
export const isInLesson = (path: YamlPath): boolean => path[0] === 'lesson';
export const indexOf = (path: YamlPath): number => Number(path[1]);
export const listIn = (data: unknown, key: string): unknown[] => [dataAt(data, [key])].find(Array.isArray) ?? [];
export const widgetOf = ({ data }: Pick<Row, 'data'>): unknown => dataAt(data, ['widget']);
export const stageIn = (rows: readonly Row[]): number => rows.findIndex((row) => widgetOf(row) === STAGE.id);

export const rowAt = ({ rows, pauses }: Lesson, path: YamlPath): Row | undefined =>
  [...rows, ...pauses].find((row) => row.path.join() === path.join());

/** The edition of a text that a reader of this language sees. */
export function textIn(value: unknown, locale: Locale): string {
  const text = isRecord(value)
    ? fallbacksOf(locale)
        .map((edition) => value[edition])
        .find(Boolean)
    : value;
  return typeof text === 'object' ? '' : String(text ?? '').trimEnd();
}

function rowOf(data: unknown, path: YamlPath, written?: YamlPath): Row {
  return { kind: KINDS.find((kind) => isRecord(data) && kind in data), data, path, written };
}

function rowsOf(parts: readonly unknown[]): Row[] {
  const rows = parts.map((data, index) => rowOf(data, [], ['lesson', index]));
  const map = rows.findIndex((row) => widgetOf(row) === MAP.id);
  const implied = stageIn(rows) >= 0 ? [] : map >= 0 ? [STAGE] : [STAGE, MAP];
  return rows
    .toSpliced(Math.max(0, map), 0, ...implied.map(({ id }) => rowOf({ widget: id }, [])))
    .map((row, index) => ({ ...row, path: ['lesson', index] }));
}

function repliesIn(owner: unknown, key: string, path: YamlPath, before: Omit<Reply, 'data' | 'path'>): Reply[] {
  return listIn(owner, key).flatMap((data, index) => {
    const [own, number] = [[...path, key, index], before.number + index + 1];
    const later = BRANCHES.flatMap((branch) => repliesIn(data, branch, own, { ...before, number, branch }));
    const isReply = isRecord(data) && !('httpError' in data);
    return isReply ? [{ ...before, number, data, path: [...own, 'question'] }, ...later] : later;
  });
}

function lessonIn(source: Source, yaml: string): Lesson {
  const replies = listIn(source.data, 'turns').flatMap((turn, index) =>
    repliesIn(turn, 'replies', ['turns', index], { turn: index + 1, number: 0 }),
  );
  const pauses = replies.map(({ path }) => rowOf(dataAt(source.data, path), path, path)).filter(({ data }) => data);
  return { yaml, source, rows: rowsOf(listIn(source.data, 'lesson')), replies, pauses };
}

const MARK = /^\ufeff?/;

/** Undefined for a text that the form cannot read. */
export function lessonOf(yaml: string): Lesson | undefined {
  const source = sourceOf(withPlainLineEnds(yaml).replace(MARK, ''));
  return source && Array.isArray(source.data['lesson'] ?? []) ? lessonIn(source, yaml) : undefined;
}

/** An implied stage is written out only if an edit reaches it, or goes before it. */
function onFile({ rows }: Lesson, edits: readonly Edit[]): Edit[] {
  const implied = rows.filter(({ written }) => !written);
  const afterMap = stageIn(rows) + 2;
  const reaches = (edit: Edit) =>
    isInLesson(edit.path) && Math.min(indexOf(edit.path), edit.type === 'move' ? edit.to : Infinity) < afterMap;
  const isReached = edits.some(reaches);
  const by = isReached ? 0 : implied.length;
  const first = (isReached ? implied : []).map(({ path, data }): Edit => ({ type: 'insert', path, value: data }));
  return [...first, ...edits].map((edit) => {
    if (!isInLesson(edit.path)) return edit;
    const path = edit.path.with(1, indexOf(edit.path) - by);
    if (edit.type === 'move') return { ...edit, path, to: edit.to - by };
    return edit.type === 'insert' ? { ...edit, path, after: ['title', 'goal'] } : { ...edit, path };
  });
}

export function edited(lesson: Lesson, edits: readonly Edit[]): Lesson | undefined {
  if (!edits.length) return lesson;
  const source = applyEdits(lesson.source, onFile(lesson, edits));
  return source && lessonIn(source, MARK.exec(lesson.yaml)?.[0] + withLineEndsOf(lesson.yaml, source.text));
}

/** The row that each of these lines is in, if any. */
export function rowsAt({ source, rows, pauses }: Lesson, lines: readonly number[]): Row[] {
  const offsets = lines.map((line) => source.text.split('\n', line).join('\n').length);
  return [...rows, ...pauses].filter(({ written }) => {
    const node = written && nodeAt(source, written);
    const end = node && source.text.indexOf('\n', endOf(source.text, node));
    return node && offsets.some((offset) => offset >= startOf(node) && (end === -1 || offset <= Number(end)));
  });
}
