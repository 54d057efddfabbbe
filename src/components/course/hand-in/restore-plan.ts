/** What restoring a hand-in would change on this device, and doing exactly that. */
import type { HandIn } from '#marking/hand-in.ts';
import { hasWorkshop, usedIn } from '#marking/handed-work.ts';
import { onlyIn, restored, withMoves, type Mode } from '#marking/restore.ts';
import { NO_WORK, type Work } from '#outline/work.ts';
import { keyOf } from '../progress.ts';
import { LANGUAGES, workshopKey, type Language } from '../workshop-code.ts';
import { storedCode, studentKey, workIn, writeAll, type Write } from './device.ts';
import type { OfferedLesson, Sheet } from './lessons.ts';
import { unsavedWork } from './own-store.ts';

export interface Choices {
  readonly mode: Mode;
  /** Python does not run in a sandbox, so code from a file is taken only on the student's word that it is theirs. */
  readonly trustsPython: boolean;
}

export interface WorkChange {
  readonly key: string;
  readonly title: string;
  /** Unknown for an instructor's lesson that this page does not have. */
  readonly sheet?: Sheet;
  readonly hasLessonChanged: boolean;
  readonly device: Work;
  readonly file: Work;
  readonly after: Work;
  /** The ids of the parts that the file adds to, with nothing of the device's in the way. */
  readonly added: readonly string[];
  /** Those on which the device has something that the file does not. */
  readonly differing: readonly string[];
  /** Those of `differing` on which the device would lose it. */
  readonly lost: readonly string[];
}

export interface CodeChange {
  readonly language: Language;
  readonly device?: string;
  readonly file?: string;
  readonly after?: string;
}

/** `takesOwn` is false on a lesson's own page, which restores only that lesson. */
export function planRestore(handIn: HandIn, lessons: readonly OfferedLesson[], takesOwn: boolean, choices: Choices) {
  const { mode, trustsPython } = choices;
  const inFile = withMoves(
    handIn.work,
    lessons.flatMap(({ sheets }) => sheets.flatMap(({ progress }) => progress.moves ?? [])),
  );
  const handedOf = (key: string) => handIn.work.find((each) => each.key === key);

  function changeOf(key: string, sheet?: Sheet): WorkChange {
    const [device, file] = [workIn(sheet?.progress ?? { lesson: key }) ?? NO_WORK, inFile.get(key) ?? NO_WORK];
    const after = restored(device, file, mode, sheet?.paper);
    const differing = onlyIn(device, file);
    const { title = '', revision } = handedOf(key) ?? {};
    return {
      key,
      sheet,
      device,
      file,
      after,
      differing,
      title: sheet?.paper.title ?? title,
      hasLessonChanged: !!sheet && revision !== undefined && revision !== sheet.paper.revision,
      added: onlyIn(after, device).filter((id) => !differing.includes(id)),
      lost: onlyIn(device, after),
    };
  }

  // A lesson is handed in with its worksheet, so one left by someone else must be shown even if the file has none.
  const sheets = lessons.flatMap(({ sheets }) => (sheets.some(({ paper }) => inFile.has(paper.key)) ? sheets : []));
  const others = handIn.work.filter(({ key }) => !sheets.some(({ paper }) => paper.key === key));
  const own = others.filter(({ key }) => takesOwn && key.startsWith('own:'));
  const work = [...sheets.map((each) => changeOf(each.paper.key, each)), ...own.map(({ key }) => changeOf(key))].filter(
    ({ key, differing }) => inFile.has(key) || differing.length,
  );

  const onDevice = storedCode();
  const code = (sheets.some(({ paper }) => hasWorkshop(paper)) ? LANGUAGES : []).flatMap((language): CodeChange[] => {
    const [device, file] = [onDevice[language], handIn.code?.[language]];
    const taken = language !== 'python' || trustsPython || file === device ? file : undefined;
    const after = { device: device ?? taken, file: taken ?? device, replace: taken }[mode];
    return (device ?? file) ? [{ language, device, file, after }] : [];
  });

  return {
    work,
    code,
    /** The titles of the papers that have no place here. */
    leftOut: others.filter((each) => !own.includes(each)).map(({ title }) => title),
    differs:
      work.some(({ differing }) => differing.length) || code.some(({ device, file }) => device && device !== file),
    losses:
      work.flatMap(({ lost }) => lost).length + code.filter(({ device, after }) => device && device !== after).length,
  };
}

export type Plan = ReturnType<typeof planRestore>;

/** False if storage is full or blocked. Nothing has changed then. */
export function carryOut({ work, code }: Plan, { name, student }: HandIn): boolean {
  const [first, second] = code.filter(({ after }) => after);
  const isDone = writeAll([
    ...work.flatMap(({ key, after }): Write[] => [
      [keyOf(1, key), undefined],
      [keyOf(2, key), usedIn(after).length || after.isDone ? JSON.stringify(after) : undefined],
    ]),
    ...code.map(({ language, after }): Write => [workshopKey(language), after]),
    // Otherwise the workshop could open on another language's starter, as if the code had not arrived.
    ...(first && !second ? [[workshopKey('language'), first.language] as const] : []),
    [studentKey(name), student],
  ]);
  if (isDone) for (const { key } of work) unsavedWork.delete(key);
  return isDone;
}
