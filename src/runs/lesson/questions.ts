/** An author's questions as parts of an outline. */
import { toleranceOf, typedQuantity } from '#analysis/typed-number.ts';
import { fingerprint } from '#outline/fingerprint.ts';
import type { NumberAnswer, QuestionPart } from '#outline/types.ts';
import { firstEdition } from '#scenario/format/lesson-key.ts';
import type { WrittenPart } from '#scenario/format/lesson.ts';
import { excerpt, type YamlPath } from '#scenario/format/problems.ts';
import { isRecord } from '#session/json.ts';
import type { Texts } from './texts.ts';

export class Questions {
  readonly #texts: Texts;
  readonly #written: unknown;
  readonly #ids = new Set<string>();

  /** `written` is the whole file, with every edition. */
  constructor(texts: Texts, written: unknown) {
    this.#texts = texts;
    this.#written = written;
  }

  /** Undefined for a part that is no question. */
  read(part: WrittenPart, place: YamlPath): QuestionPart | undefined {
    const key = (['predict', 'check', 'number'] as const).find((each) => each in part);
    if (!key) return undefined;
    const texts = this.#texts;
    const optionIds = new Set<string>();
    const options = (part.options ?? []).map(({ id, label, correct = false, feedback }, index) => {
      const at = [...place, 'options', index];
      return {
        id: this.#idOf(id, at, 'label', optionIds),
        label: texts.plain(label, [...at, 'label']),
        isCorrect: correct,
        feedback: texts.markdown(feedback, [...at, 'feedback']),
      };
    });
    return {
      kind: key === 'predict' ? key : 'check',
      // The prefix keeps an author's id from naming anything else on the page.
      id: `q-${this.#idOf(part.id, place, key, this.#ids)}`,
      question: texts.plain(part[key] ?? '', [...place, key]),
      options,
      ...(key === 'number' && { number: this.#numberOf(part, place) }),
    };
  }

  /** Progress is kept under it. With no id of its own, a question or an option is named after its wording. */
  #idOf(own: string | undefined, place: YamlPath, wording: string, taken: Set<string>): string {
    if (own && taken.has(own)) this.#texts.refuse({ code: 'used-twice', found: own }, [...place, 'id']);
    // An option that is only a label has no key to step into.
    const written = [...place, wording].reduce<unknown>(
      (value, step) => (isRecord(value) || Array.isArray(value) ? Reflect.get(value, step) : value),
      this.#written,
    );
    let id = own ?? fingerprint(firstEdition(written));
    while (taken.has(id)) id += '-';
    taken.add(id);
    return id;
  }

  #numberOf({ answer = '', within = '0', unit, feedback }: WrittenPart, place: YamlPath): NumberAnswer {
    const texts = this.#texts;
    const numberIn = (written: string, key: string) => {
      const { length: faults } = texts.faults;
      const text = texts.plain(written, [...place, key]);
      const value = typedQuantity(text, unit);
      // An unknown fact has been refused already.
      if (value === undefined && texts.faults.length === faults)
        texts.refuse({ code: 'not-a-number', found: excerpt(text) }, [...place, key]);
      return value ?? 0;
    };
    const isName = texts.has(answer) || /^[a-z][a-z_-]*$/.test(answer);
    const value = numberIn(isName ? `{{${answer}}}` : answer, 'answer');
    const tolerance = toleranceOf(value, within, numberIn(within, 'within'));
    return { value, tolerance, unit, feedback: texts.markdown(feedback, [...place, 'feedback']) };
  }
}
