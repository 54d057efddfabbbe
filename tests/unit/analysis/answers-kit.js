import { pricingFrom } from '../../../src/analysis/cost/prices.ts';
import { SessionBuilder } from '../../../src/session/builder.ts';

export const text = (value) => [{ type: 'text', text: value }];

/** Round prices, so that a cost in millionths of a dollar can be worked out in the head. */
export const PRICES = [
  { model: 'm', input: 10, cacheRead: 1, cacheWrite: 12, cacheWrite1h: 20, output: 50 },
  { model: 'big', input: 100, cacheRead: 10, cacheWrite: 100, cacheWrite1h: 100, output: 500 },
];
export const pricing = pricingFrom(PRICES);
export const micro = (dollars) => Math.round(dollars * 1e6);

/** Runs `write` on a new main conversation. */
export function record(write) {
  const builder = new SessionBuilder('dsh');
  write(builder.main, builder);
  builder.main.endTurn('completed');
  return builder.finish();
}

/** An exchange with model `m`, of which `cacheRead` of `input` tokens were cached. */
export const used = (input, cacheRead, rest = {}) => ({
  model: 'm',
  usage: { uncachedInput: input - cacheRead, cacheRead, output: 50 },
  ...rest,
});

/** Ends the open turn, and starts one with a prompt of this size. */
export function say(main, tokens = 100, words = 'Go on.') {
  main.endTurn('completed');
  return main.user(text(words), { tokens });
}

export const answer = (main, exchange, words = 'Done.') => main.reply(text(words), exchange, 50);
