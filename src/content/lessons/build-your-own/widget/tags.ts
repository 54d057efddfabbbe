import type { Tags } from '#components/course/build/extensions.ts';
import Bars from '#components/course/figures/Bars.svelte';
import { figure } from '#components/course/figures/figure.ts';
import type { QuestionPart } from '#outline/types.ts';
import { WORKSHOP } from '#outline/widgets.ts';
import { rowsOf, settingIn, workshopIn } from './built.ts';
import { checkOf, PASSED, STAGES } from './stages.ts';
import { words } from './words/index.ts';

export const tags: Tags = {
  async Workshop(_, locale) {
    const data = await workshopIn(locale);
    const t = words(locale);
    // As checks, the stages count in the lesson's progress, and the lesson is not done without them.
    const checks = STAGES.map((stage): QuestionPart => ({
      kind: 'check',
      id: checkOf(stage),
      within: WORKSHOP,
      question: t.stages[stage].title,
      options: [{ id: PASSED, label: t.passed, isCorrect: true, feedback: [] }],
    }));
    return { parts: [...checks, { kind: 'widget', id: WORKSHOP, view: 'Workshop', data }] };
  },

  async SolutionRequests({ stage: name }, locale, caption) {
    const stage = STAGES.find((each) => each === name);
    if (!stage) throw new Error(`The workshop has no stage "${name}". Choose from: ${STAGES.join(', ')}.`);
    return figure(Bars, { rows: await rowsOf(stage, await settingIn(locale)) }, locale, caption);
  },
};
