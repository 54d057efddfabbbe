/**
 * Students' answers are kept under the ids of a question and its options. One with no `id` is named after its wording,
 * so the form writes the old name down when it changes that: correcting a typo must not cost a class its marks.
 */
import { fingerprint } from '#outline/fingerprint.ts';
import { firstEdition } from '#scenario/format/lesson-key.ts';
import { isRecord } from '#session/json.ts';
import { at } from '#session/lookup.ts';
import type { Edit } from '../document/edit.ts';
import { dataAt } from '../document/source.ts';
import type { Editing } from './entry.ts';
import { isQuestion, listIn, rowAt, type Lesson, type Row } from './lesson.ts';

const WORDINGS = ['predict', 'check', 'number', 'label'];

/** An option may be only its label. */
function nameOf(data: unknown): string {
  const wording = isRecord(data) ? WORDINGS.map((key) => data[key]).find((text) => text !== undefined) : data;
  return String(dataAt(data, ['id']) ?? fingerprint(firstEdition(wording)));
}

const unlike = (taken: readonly unknown[], id: string): string => (taken.includes(id) ? unlike(taken, `${id}-`) : id);

/** As `runs/lesson/questions.ts` gives them. */
const idsOf = (items: readonly unknown[]): string[] =>
  items.reduce<string[]>((ids, data) => [...ids, unlike(ids, nameOf(data))], []);

const questionsIn = ({ rows, pauses }: Lesson) => [...rows, ...pauses].filter(({ kind }) => isQuestion(kind));
const questionIds = (lesson: Lesson) => idsOf(questionsIn(lesson).map(({ data }) => data));

/** A new question is not given a name that another has. */
export function withFreeId(lesson: Lesson, question: object): object {
  const id = unlike(questionIds(lesson), nameOf(question));
  return id === nameOf(question) ? question : { ...question, id };
}

/** Which old option each one stands for. Options are put in another order by typing them again, so the words go first. */
function originsOf({ entry, start }: Editing): (number | undefined)[] {
  const labels = entry.options.map(({ label }) => label.trim());
  const origins: (number | undefined)[] = labels.map(() => undefined);
  const hasLabel = (index: number, old: number) => labels[index] === start.options[old]?.label.trim();
  const hasPlace = (index: number, old: number) => entry.options[index]?.from === old;
  for (const signs of [[hasLabel, hasPlace], [hasLabel], [hasPlace]])
    for (const index of origins.keys())
      origins[index] ??= [...start.options.keys()].find(
        (old) => !origins.includes(old) && signs.every((sign) => sign(index, old)),
      );
  return origins;
}

function naming({ path, data }: Pick<Row, 'path' | 'data'>, id: string): Edit[] {
  if (nameOf(data) === id) return [];
  return [
    isRecord(data)
      ? { type: 'set', path: [...path, 'id'], value: id }
      : { type: 'set', path, value: { label: data, id } },
  ];
}

/** For `changed`, which is `lesson` with new texts in `row`. */
export function idEdits(lesson: Lesson, changed: Lesson, row: Row, editing: Editing): Edit[] {
  const now = rowAt(changed, row.path);
  if (!now || !isQuestion(row.kind)) return [];
  const oldIds = idsOf(listIn(row.data, 'options'));
  const ids = originsOf(editing).map((origin) => oldIds[origin ?? -1]);
  return [
    ...naming(now, at(questionIds(lesson), questionsIn(lesson).indexOf(row))),
    ...listIn(now.data, 'options').flatMap((data, index) =>
      naming({ path: [...row.path, 'options', index], data }, (ids[index] ??= unlike(ids, nameOf(data)))),
    ),
  ];
}
