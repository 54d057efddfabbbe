import { expect, test } from 'vitest';
import { takeawaysOf } from '../../../src/analysis/findings/takeaways.ts';
import { takeawaySentences } from '../../../src/components/viewer/report/takeaway-sentences.ts';
import en from '../../../src/components/viewer/report/words/en.ts';
import { block, exchange, log, user } from '../formats/claude-code-rows.js';
import { readOne } from '../formats/read.js';

test('the count of requests adds up to the headline’s', () => {
  const earlier = [{ ...block('a', 'Hm.', 10), parentUuid: 'elsewhere' }, block('b', 'Done.', 20)];
  const automatic = [user('<task-notification>done</task-notification>'), block('c', 'Noted.', 40)];
  const session = readOne(log([...earlier, ...exchange('go', 30), ...automatic]));
  expect(session.figures.requests).toBe(4);
  expect(
    takeawaySentences(
      en.takeaways,
      takeawaysOf(session, session.figures, () => undefined),
    ).requests,
  ).toBe(
    'You asked once, and the agent made 1 request to the model. ' +
      'With 2 in a turn that began before this log and 1 in automatic turns, that makes 4.',
  );
});

test('the traffic takeaway leaves out a resend factor that is unknown', () => {
  const session = readOne(log([...exchange('a', 30), ...exchange('b', 50)]));
  const facts = { ...takeawaysOf(session, session.figures, () => undefined), resendFactor: { basis: 'not-reported' } };
  expect(takeawaySentences(en.takeaways, facts).traffic).toBe('The requests sent 80 tokens.');
});
