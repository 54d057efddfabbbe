import { count, plural } from '#i18n/format.ts';

export default {
  noPrice: 'No price yet',
  nothing: 'This log holds no request to price.',
  atListPrices: (date: string) => `At API prices of ${date}.`,
  atOwnPrices: 'At your own prices.',
  lowerBound:
    'An API bill could be higher, since an agent makes requests that it does not log. A subscription is not billed by the token.',
  caveats: {
    unpriced: (requests: number) => `This leaves out ${plural(requests, 'request')} with no price.`,
    estimated: (requests: number) =>
      `It includes an estimate for ${plural(requests, 'request')} with no reported usage.`,
    partialOutput: (requests: number) => `The log counts only part of the output of ${plural(requests, 'request')}.`,
    uncountedFailures: (attempts: number) =>
      `This leaves out ${plural(attempts, 'failed attempt')} with no reported usage.`,
    offPeak: (requests: number) => `The provider’s off-peak discount applies to ${plural(requests, 'request')}.`,
  },
  more: (models: number) => `Show more (${plural(models, 'model')} left)`,
  orType:
    'Or type the prices, in US dollars per million tokens. Input and output are needed. With no cache prices, cached tokens cost as much as other input.',
  lasts: 'Your prices apply to every log that you open on this page. They are not saved, so a reload clears them.',
  columns: { rate: 'Charged for', tokens: 'Tokens', cost: 'Cost' },
  rates: {
    input: 'Uncached input',
    cacheRead: 'Cache read',
    cacheWrite: 'Cache write',
    cacheWrite1h: '1-hour cache write',
    output: 'Output',
  },
  list: 'See or edit the price list',
  unit: (date: string) => `US dollars per million tokens, compiled on ${date}.`,
  find: 'Find a model',
  showing: (shown: number, found: number) =>
    found ? `Showing ${count(shown)} of ${plural(found, 'model')}.` : 'No listed model has that name.',
  credit: (catalogue: string) => `Most prices come from ${catalogue}. Read its licence`,
  model: 'Model',
  used: 'used here',
  edited: 'edited',
  reseller: (name: string) => `${name}’s price`,
  long: (tokens: number) => `costs more above ${count(tokens)} tokens`,
  offPeak: 'peak price',
  field: (model: string, rate: string) => `${model}: ${rate}`,
  invalid: (field: string) =>
    `${field} needs a number from 0 to 1,000,000, such as 0.3. What you typed there is not used.`,
  reset: 'Restore the listed prices',
};
