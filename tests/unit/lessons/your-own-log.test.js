import { expect, test } from 'vitest';
import { guessFrom, wrongFields } from '../../../src/components/viewer/guess/guess.ts';
import { ownLogLogic } from '../../../src/content/lessons/your-own-log/widget/machine.ts';
import { checkedDemonstration, running } from '../machines/part-kit.js';

const logic = ownLogLogic();
const type = (requests, tokens) => ({ type: 'type', draft: guessFrom({ requests, tokens }) });
const visit = (place) => ({ type: 'visit', place });
const stops = Array.from({ length: 12 }, (_, stop) => `tour=${stop + 1}`);

test.each([
  ['12', '45k', '12_45000'],
  ['１２次', '4.5万', '12_45000'],
  ['2.6', '', '3_'],
  ['0', 'lots', '0_'],
  ['', '9'.repeat(30), '_'],
])('a guess of "%s" and "%s" is kept as %s', (requests, tokens, printed) => {
  const { actor, send } = running(logic);
  expect(send(type(requests, tokens), 'openViewer')).toBe(`guess=${printed}`);
  send(visit(''), visit(`guess=${printed}`));
  expect(actor.getSnapshot()).toMatchObject({ value: 'viewing', context: { guess: guessFrom({ requests, tokens }) } });
});

test.each(['', '12', '-1_2', '1_2_3', 'a_b'])('"%s" in an address is no guess', (text) => {
  expect(running(logic).send(visit(`guess=${text}`))).toBe('');
});

test.each([
  ['', ' ', ['requests', 'tokens']],
  ['a few', '3', ['requests']],
  ['', '45k', []],
])('of "%s" and "%s", the fields to put right are %j', (requests, tokens, wrong) => {
  expect(wrongFields({ requests, tokens })).toEqual(wrong);
});

test('a clicker goes from the form through the tour, and never to the viewer', () => {
  expect(checkedDemonstration(logic)).toEqual(['', ...stops]);
});

test('what the class has typed goes with it on the tour, and comes back to the form', () => {
  const typed = running(logic).send(type('10', ''));
  expect(checkedDemonstration(logic, typed)).toEqual(['draft=10_', ...stops.map((stop) => `guess=10_&${stop}`)]);
  expect(running(logic).send(type('10', ''), type('', ''))).toBe('');
});

test.each([
  ['guess=10_&tour=3', 'touring'],
  ['tour=12', 'touring'],
  ['tour=13', 'guessing'],
  ['draft=10_', 'guessing'],
])('a link with %s opens it %s', (place, state) => {
  const { actor, send } = running(logic);
  send('openViewer', visit(place));
  expect(actor.getSnapshot().value).toBe(state);
});
