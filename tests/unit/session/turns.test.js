import { expect, test } from 'vitest';
import { figuresOf } from '../../../src/analysis/figures.ts';
import { SessionBuilder } from '../../../src/session/builder.ts';
import { turnNumbers } from '../../../src/session/turns.ts';

/** A turn with no prompt, one with a prompt, and another with none. */
function threeTurns(...notices) {
  const builder = new SessionBuilder('claude-code');
  builder.notices.push(...notices);
  for (const isTyped of [false, true, false]) {
    if (isTyped) builder.main.user([{ type: 'text', text: 'Go on' }]);
    builder.main.reply([{ type: 'text', text: 'Done' }]);
    builder.main.endTurn('completed');
  }
  return builder.finish().session;
}

test('only the turns that a person started are numbered', () => {
  expect(turnNumbers(threeTurns())).toEqual([undefined, 1, undefined]);
  expect(figuresOf(threeTurns())).toMatchObject({ turns: 1, automaticTurns: 2 });
});

test('a turn whose prompt is in another file is not called automatic', () => {
  const session = threeTurns({ code: 'history-elsewhere' });
  expect(turnNumbers(session)).toEqual([0, 1, undefined]);
  expect(figuresOf(session)).toMatchObject({ turns: 1, automaticTurns: 1 });
});
