import { progressIn, saveProgress } from './progress.ts';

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

/** Restores a lesson's answers, or with `isBlank` takes them off the page without forgetting them. */
export function showAnswers(lesson: string, isBlank = false): void {
  const saved = isBlank ? undefined : progressIn(lesson);
  all('[data-question]').forEach((question, index) => {
    radiosOf(question).forEach((radio, option) => (radio.checked = saved?.answers[index] === option));
  });
  echoPredictions();
}

/** A lesson is done once each of its checks has been answered rightly. */
export function saveAnswers(lesson: string): void {
  const answers = all('[data-question]').map((question) => radiosOf(question).findIndex((radio) => radio.checked));
  const isDone = all('[data-question=check]').every((question) => chosenIn(question)?.hasAttribute('data-correct'));
  saveProgress(lesson, {
    answers: answers.map((option) => (option < 0 ? null : option)),
    isDone: isDone || progressIn(lesson)?.isDone === true,
  });
}
