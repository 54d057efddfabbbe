import { changeProgress, progressIn, type QuestionOrder } from './progress.ts';

const all = <T extends Element = HTMLElement>(selector: string, scope: ParentNode = document) => [
  ...scope.querySelectorAll<T>(selector),
];
const radiosOf = (question: Element) => all<HTMLInputElement>('input', question);
const chosenIn = (question: Element | undefined) => question?.querySelector(':checked')?.closest('.option');

/** Each outcome repeats the question and the guess of the prediction of the same rank. */
export function echoPredictions(): void {
  const predictions = all('[data-question=predict]');
  all('[data-guess]').forEach((echo, index) => {
    const option = chosenIn(predictions[index]);
    echo
      .closest('details')
      ?.querySelector('summary')
      ?.setAttribute('data-asked', predictions[index]?.dataset['asked'] ?? '');
    echo.hidden = !option;
    echo.dataset['guess'] = option?.hasAttribute('data-correct') ? 'right' : 'wrong';
    echo.querySelector('b')?.replaceChildren(option?.querySelector('label')?.textContent ?? '');
  });
}

const idOf = (question: HTMLElement) => question.dataset['id'] ?? '';

/** A lesson that does not record its order under format 1 is taken to be unchanged since. */
const format1Order = (): QuestionOrder =>
  JSON.parse(document.querySelector<HTMLElement>('[data-lesson]')?.dataset['format1'] ?? 'null') ??
  all('[data-question]').map((question) => [idOf(question), radiosOf(question).map(({ value }) => value)]);

/** Restores a lesson's answers, or with `isBlank` takes them off the page without forgetting them. */
export function showAnswers(lesson: string, isBlank = false): void {
  const saved = isBlank ? undefined : progressIn(lesson, format1Order());
  for (const question of all('[data-question]')) {
    for (const radio of radiosOf(question)) radio.checked = saved?.answers[idOf(question)] === radio.value;
  }
  echoPredictions();
}

/** A lesson is done once each of its checks has been answered rightly. */
export function saveAnswer(lesson: string, question: HTMLElement, option: string): void {
  changeProgress(lesson, format1Order(), (progress) => {
    const answers = { ...progress.answers, [idOf(question)]: option };
    const isRight = (check: HTMLElement) =>
      all<HTMLInputElement>('[data-correct] input', check).some(({ value }) => value === answers[idOf(check)]);
    return { answers, isDone: progress.isDone || all('[data-question=check]').every(isRight) };
  });
}
