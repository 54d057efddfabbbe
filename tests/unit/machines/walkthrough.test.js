import { expect, test } from 'vitest';
import { placeAfter, placeIn } from '../../../src/machines/part.ts';
import { walkthrough } from '../../../src/machines/walkthrough.ts';
import { oneOf, placeFormat, wholeNumber } from '../../../src/outline/place.ts';
import { checkedDemonstration, running } from './part-kit.js';

const format = placeFormat({ size: wholeNumber(0, 9), unit: oneOf(['tokens', 'money']) });
const logic = walkthrough(format, [{ size: 0 }, { size: 3 }, { size: 9 }], (values, stop) => values.size > stop.size);

test('a clicker goes from stop to stop, and leaves alone what the stops do not name', () => {
  expect(checkedDemonstration(logic)).toEqual(['', 'size=3', 'size=9']);
  expect(running(logic).send({ type: 'set', values: { unit: 'money' } }, 'next')).toBe('size=3&unit=money');
});

test('from between two stops it goes to the nearest in that direction', () => {
  expect(['back', 'next'].map((direction) => placeAfter(logic, 'size=5', direction))).toEqual(['size=3', 'size=9']);
});

test.each(['size=10', 'size=-1', 'size=1.5', 'size=', 'unit=constructor', '%'])('%s is the start', (place) => {
  expect(placeIn(logic, place)).toBe('');
});
