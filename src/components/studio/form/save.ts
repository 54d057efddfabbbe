/** What has been changed in the form's fields, as edits to the document. */
import type { Locale } from '#i18n/locales.ts';
import type { YamlPath } from '#scenario/format/problems.ts';
import { isRecord } from '#session/json.ts';
import { at } from '#session/lookup.ts';
import { commentsAt, type Edit } from '../document/edit.ts';
import { dataAt } from '../document/source.ts';
import { hasOptions, rowIn, type Editing, type Entry, type Option } from './entry.ts';
import { idEdits, withFreeId } from './ids.ts';
import {
  edited,
  indexOf,
  isInLesson,
  isQuestion,
  listIn,
  rowAt,
  stageIn,
  textIn,
  type Lesson,
  type Row,
} from './lesson.ts';
import { outcomeOf, outcomePlace, placesFor, usualPlace } from './places.ts';

/** A text of several lines ends with a line end, so that it is written as a plain `|` block. */
function valueOf(typed: string, old?: unknown): string | number {
  const text = typed.trimEnd().replace(/^\s*\n/, '');
  if (text.includes('\n') || (typeof old === 'string' && old.endsWith('\n'))) return `${text}\n`;
  return Number.isFinite(Number(text)) && String(Number(text)) === text.trim() ? Number(text) : text.trim();
}

const filled = (texts: Record<string, string>) =>
  Object.fromEntries(Object.entries(texts).flatMap(([key, text]) => (text.trim() ? [[key, valueOf(text)]] : [])));

/** Of a text with several editions, only the one in the page's language is touched. */
function textEdits(old: unknown, path: YamlPath, typed: string, locale: Locale, after?: string[]): Edit[] {
  if (typed.trimEnd() === textIn(old, locale)) return [];
  const own = isRecord(old) ? [...path, locale] : path;
  if (typed.trim())
    return [{ type: 'set', path: own, value: valueOf(typed, isRecord(old) ? old[locale] : old), after }];
  if (isRecord(old) && !(locale in old)) return [];
  return [{ type: 'remove', path: isRecord(old) && Object.keys(old).length > 1 ? own : path, keepsComments: true }];
}

export const headEdits = ({ source }: Lesson, key: 'title' | 'goal', typed: string, locale: Locale): Edit[] =>
  textEdits(source.data[key], [key], typed, locale, ['version', 'title']);

const optionData = ({ label, isCorrect, feedback }: Option) => ({
  ...filled({ label }),
  ...(isCorrect && { correct: true }),
  ...filled({ feedback }),
});

function optionEdits({ entry, start }: Editing, { data, path: part }: Row, locale: Locale): Edit[] {
  const [list, old] = [[...part, 'options'], listIn(data, 'options')];
  const changes = entry.options.flatMap((option, index): Edit[] => {
    const { from, label, feedback, isCorrect } = option;
    if (from === undefined) {
      const position = old.length + entry.options.slice(0, index).filter((each) => each.from === undefined).length;
      return [{ type: 'insert', path: [...list, position], value: optionData(option) }];
    }
    const [path, written] = [[...list, from], old[from]];
    if (!isRecord(written)) {
      return isCorrect || feedback.trim()
        ? [{ type: 'set', path, value: optionData(option) }]
        : textEdits(written, path, label, locale);
    }
    const mark: Edit = isCorrect
      ? { type: 'set', path: [...path, 'correct'], value: true, after: ['label'] }
      : { type: 'remove', path: [...path, 'correct'], keepsComments: true };
    return [
      ...textEdits(written['label'], [...path, 'label'], label, locale),
      ...textEdits(written['feedback'], [...path, 'feedback'], feedback, locale),
      ...(isCorrect === at(start.options, from).isCorrect ? [] : [mark]),
    ];
  });
  const gone = [...old.keys()].filter((index) => !entry.options.some(({ from }) => from === index));
  return [...changes, ...gone.toReversed().map((index): Edit => ({ type: 'remove', path: [...list, index] }))];
}

const textsOf = ({ kind, text, answer, within, unit, feedback }: Entry): Record<string, string> => ({
  [kind]: text,
  ...(kind === 'number' && { answer, within, unit, feedback }),
});

function fieldEdits({ rows }: Lesson, editing: Editing, row: Row, locale: Locale): Edit[] {
  const { entry, start } = editing;
  const [now, was] = [entry, start].map((each): Record<string, string> => ({ ...textsOf(each), notes: each.notes }));
  const edits = Object.entries(now ?? {})
    .filter(([key, text]) => text !== was?.[key])
    .flatMap(([key, text]) => textEdits(dataAt(row.data, [key]), [...row.path, key], text, locale));
  const outcome = entry.outcome === start.outcome ? undefined : outcomeOf(rows, row);
  return [
    ...edits,
    ...(hasOptions(entry.kind) ? optionEdits(editing, row, locale) : []),
    ...(outcome
      ? textEdits(dataAt(outcome.data, ['outcome']), [...outcome.path, 'outcome'], entry.outcome, locale)
      : []),
  ];
}

/** Where the open part is to go. Undefined if it stays where it is. */
export function placeOf(lesson: Lesson, editing: Editing): YamlPath | undefined {
  const { kind, place } = editing.entry;
  const row = rowIn(lesson, editing);
  const chosen = placesFor(lesson, kind, row).find((path) => JSON.stringify(path) === place);
  return chosen ?? (row ? undefined : usualPlace(lesson, kind));
}

const put = (path: YamlPath, value: unknown, comments?: string[]): Edit => ({
  type: isInLesson(path) ? 'insert' : 'set',
  path,
  value,
  comments,
});

/** A question that pauses the stage can have no outcome, so what was written there becomes a text after the stage. */
function newOutcome({ rows }: Lesson, place: YamlPath, outcome: string, isNew: boolean): Edit[] {
  if (!outcome.trim()) return [];
  if (!isInLesson(place)) return [put(['lesson', stageIn(rows) + 1], filled({ text: outcome }))];
  return [put(['lesson', outcomePlace(rows, indexOf(place) + Number(!isNew))], filled({ outcome }))];
}

/** Takes a question, with its comments and editions, out of the lesson to a reply, or from a reply to anywhere. */
function relocated(lesson: Lesson, from: YamlPath, to: YamlPath): Edit[] {
  const { rows, source } = lesson;
  const row = rowAt(lesson, from);
  if (!row) return [];
  const commentsOf = ({ written }: Row) => written && commentsAt(source, written);
  const edits: Edit[] = [put(to, row.data, commentsOf(row)), { type: 'remove', path: from }];
  const outcome = outcomeOf(rows, row);
  if (!outcome) return edits;
  const { outcome: text, ...rest } = Object(outcome.data) as Record<string, unknown>;
  const { path } = outcome;
  return [
    put(path.with(1, indexOf(path) + 1), { text, ...rest }, commentsOf(outcome)),
    { type: 'remove', path },
    ...edits,
  ];
}

/** The lesson with the open part in it. Undefined if that cannot be written. */
export function saved(lesson: Lesson, editing: Editing, locale: Locale): Lesson | undefined {
  const { entry } = editing;
  const [row, place] = [rowIn(lesson, editing), placeOf(lesson, editing)];
  const hasOutcome = row && outcomeOf(lesson.rows, row);
  const outcome = hasOutcome ? [] : newOutcome(lesson, place ?? row?.path ?? [], entry.outcome, place !== undefined);
  if (!row) {
    const options = hasOptions(entry.kind) && { options: entry.options.map(optionData) };
    const data = { ...filled(textsOf(entry)), ...options, ...filled({ notes: entry.notes }) };
    return place && edited(lesson, [...outcome, put(place, isQuestion(entry.kind) ? withFreeId(lesson, data) : data)]);
  }
  const reworded = edited(lesson, fieldEdits(lesson, editing, row, locale));
  const changed = reworded && edited(reworded, idEdits(lesson, reworded, row, editing));
  if (!changed) return undefined;
  // A text that goes in ahead of the question moves it down by one.
  const isPushed = outcome.some(({ path }) => isInLesson(row.path) && indexOf(path) <= indexOf(row.path));
  const withOutcome = edited(changed, outcome);
  const from = isPushed ? row.path.with(1, indexOf(row.path) + 1) : row.path;
  return withOutcome && edited(withOutcome, place ? relocated(withOutcome, from, place) : []);
}
