import { count } from '../../../../i18n/format.ts';
import type { Playable } from '../../../../scenario/run.ts';
import { watchOf } from './cases.ts';
import type { Facts } from '../../../../components/course/build/extensions.ts';

/** The first step that repeats a call with nothing changed, and its number. */
function firstRepeat(playable: Playable) {
  const { steps } = watchOf(playable);
  const step = steps.find(({ isRepeat }) => isRepeat);
  return step && { ...step.rest, number: steps.indexOf(step) + 1 };
}

const ofRepeat = (figure: 'number' | 'requests' | 'tokens') => (playable: Playable) => {
  const repeat = firstRepeat(playable);
  return repeat && count(repeat[figure]);
};

export const facts: Facts = {
  'calls-allowed': ({ runs: [run] }) => count(run.choices.answers.length),
  'allowed-calls-failed': ({ runs: [run] }) =>
    count(run.session.calls.filter(({ approval, outcome }) => approval === 'allowed' && outcome === 'error').length),
  'first-repeat': ofRepeat('number'),
  'requests-after-repeat': ofRepeat('requests'),
  'tokens-after-repeat': ofRepeat('tokens'),
};
