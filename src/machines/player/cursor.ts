/** Where a stage stands among paths that were all played beforehand. */
import type { Beat } from '#analysis/playback/beats.ts';
import type { Answer, Choices, Rule } from '#scenario/run.ts';
import { at } from '#session/lookup.ts';

/** One way through a run. A log has a single one, with no choices. */
export interface Path {
  readonly choices?: Choices;
  readonly beats: readonly Beat[];
}

export interface Cursor extends Choices {
  readonly step: number;
  /** Index of the path being played. */
  readonly path: number;
}

const NO_CHOICES: Choices = { policy: {}, answers: [] };

const samePolicy = (a: Choices['policy'], b: Choices['policy']): boolean =>
  Object.keys({ ...a, ...b }).every((tool) => a[tool] === b[tool]);

/** The nearest cursor that can be reached: never past an open question, and with no answer to one still ahead. */
export function settle(paths: readonly Path[], wanted: Omit<Cursor, 'path'>): Cursor {
  const offered = ([tool, rule]: [string, Rule]) => paths.some(({ choices }) => choices?.policy[tool] === rule);
  const policy = Object.fromEntries(Object.entries(wanted.policy).filter(offered));
  const pathFor = (answers: readonly Answer[]) =>
    paths.findIndex(
      ({ choices = NO_CHOICES }) =>
        samePolicy(choices.policy, policy) && answers.every((answer, index) => choices.answers[index] === answer),
    );

  for (let answers: readonly Answer[] = []; ;) {
    const path = Math.max(0, pathFor(answers));
    const { beats, choices } = at(paths, path);
    const question = choices && [...beats.keys()].filter((step) => beats[step]?.asks)[answers.length];
    const step = Math.max(0, Math.min(wanted.step, question ?? beats.length - 1));
    const more = wanted.answers.slice(0, answers.length + 1);
    if (step === wanted.step || question === undefined || more.length === answers.length) {
      return { policy, answers, step, path };
    }
    answers = more;
  }
}

const isRule = (word: string | undefined): word is Rule => word === 'allow' || word === 'ask' || word === 'deny';
const isAnswer = (word: string): word is Answer => word === 'allow' || word === 'deny';

/** Reads `step=10&policy=edit.ask&answers=deny`. What makes no sense is left out, so any link opens. */
export function readCursor(paths: readonly Path[], query: URLSearchParams): Cursor {
  const rules = query
    .getAll('policy')
    .map((entry) => [entry.replace(/\.[^.]*$/, ''), entry.split('.').at(-1)] as const);
  return settle(paths, {
    // People count steps from 1.
    step: (Number.parseInt(query.get('step') ?? '') || 1) - 1,
    policy: Object.fromEntries(rules.flatMap(([tool, rule]) => (isRule(rule) ? [[tool, rule]] : []))),
    answers: (query.get('answers') ?? '').split('.').filter(isAnswer),
  });
}

export function writeCursor({ step, policy, answers }: Cursor): URLSearchParams {
  const query = new URLSearchParams(step > 0 ? { step: String(step + 1) } : {});
  for (const [tool, rule] of Object.entries(policy)) query.append('policy', `${tool}.${rule}`);
  if (answers.length) query.set('answers', answers.join('.'));
  return query;
}
