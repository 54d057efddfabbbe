import type { Place } from '../../machines/player/cursor.ts';
import type { Answer, Rule } from '../../scenario/run.ts';

const isRule = (word: string | undefined): word is Rule => word === 'allow' || word === 'ask' || word === 'deny';
const isAnswer = (word: string): word is Answer => word === 'allow' || word === 'deny';

/** Reads `?step=10&policy=edit.ask&answers=deny`. What makes no sense is left out, so any link opens. */
export function readPlace(query: URLSearchParams): Place {
  const rules = query
    .getAll('policy')
    .map((entry) => [entry.replace(/\.[^.]*$/, ''), entry.split('.').at(-1)] as const);
  return {
    // People count steps from 1.
    step: (Number.parseInt(query.get('step') ?? '') || 1) - 1,
    policy: Object.fromEntries(rules.flatMap(([tool, rule]) => (isRule(rule) ? [[tool, rule]] : []))),
    answers: (query.get('answers') ?? '').split('.').filter(isAnswer),
  };
}

export function writePlace(query: URLSearchParams, { step, policy, answers }: Place): void {
  for (const name of ['step', 'policy', 'answers']) query.delete(name);
  if (step > 0) query.set('step', String(step + 1));
  for (const [tool, rule] of Object.entries(policy)) query.append('policy', `${tool}.${rule}`);
  if (answers.length) query.set('answers', answers.join('.'));
}
