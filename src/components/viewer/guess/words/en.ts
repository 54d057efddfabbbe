import { factor } from '#i18n/format.ts';

export default {
  title: 'Ask your agent',
  lead: 'Open your log here first, since asking adds a request. Then ask the agent, in the same session:',
  prompt:
    'Without using any tool: how many requests have you sent to the model in this session, and how many input tokens did they add up to?',
  fields: { requests: 'Its guess: requests', tokens: 'Its guess: tokens sent' },
  compare: 'Compare with the log',
  invalid: 'Enter a number such as 12, 45,000 or 45k.',
  itsGuess: 'Its guess',
  log: 'The log',
  verdicts: { exact: 'Exactly right', close: 'Within a tenth', nothing: 'Wrong' },
  low: (times: number) => `The log’s is ${factor(times)} as much`,
  high: (times: number) => `The guess is ${factor(times)} as much`,
  why: 'A model sees one request at a time, and is usually not told the counts. It can only guess from the history; the log was kept by the harness.',
};
