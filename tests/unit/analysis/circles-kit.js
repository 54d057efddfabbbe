import { circlesOf } from '../../../src/analysis/findings/circles/circles.ts';
import { answer, pricing, record, say, text, used } from './answers-kit.js';

export const call = (kind, input, result = 'same', outcome = 'ok', name = kind) => ({
  kind,
  input,
  result,
  outcome,
  name,
});
export const TEST = call('command', { command: 'npm test' }, '2 failed');

/** Each step is a call in a request of its own, several calls in one, or a function of the conversation. */
export function steps(main, list) {
  for (const step of list) {
    if (typeof step === 'function') step(main);
    else {
      const calls = [step].flat();
      main.reply(
        calls.map(({ kind, name, input }, id) => ({ type: 'call', id: `${id}`, name, kind, arguments: input })),
        used(1000, 0),
      );
      calls.forEach(({ result, outcome }, id) => main.result(`${id}`, text(result), outcome));
    }
  }
}

export const found = (...list) =>
  circlesOf(
    record((main) => [say(main), steps(main, list), answer(main, used(1000, 0))]),
    pricing,
  );
export const repeats = ({ circles }) => circles.flatMap((circle) => circle.repeats.map(({ requests }) => requests));

export const shell = (command, result = '', outcome = 'ok') => call('command', { command }, result, outcome, 'bash');

/** The steps that `make` gives for 0, 1, 2 and so on. */
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).flat();

/** The worst that is said of a turn. */
export function verdict(list) {
  const { circles, secondLooks } = found(...list);
  return circles.length ? 'circle' : secondLooks.length ? 'second look' : 'nothing';
}
