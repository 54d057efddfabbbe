version: 1
title: An edit that fails to match
files:
  fare.mjs: |
    export const adultFare = (stops) => stops * 2;
    export const childFare = (stops) => stops * 2;
  fare.test.mjs: |
    import test from 'node:test';
    import assert from 'node:assert/strict';
    import { adultFare, childFare } from './fare.mjs';

    test('an adult pays 2 a stop', () => assert.equal(adultFare(3), 6));
    test('a child pays half', () => assert.equal(childFare(3), 3));
turns:
  - user: A child should pay half the fare.
    replies:
      - calls:
          - read: fares.mjs
        outcome: failed
      - calls:
          - read: fare.mjs
      - calls:
          - edit: { file_path: fare.mjs, old_string: stops*2, new_string: stops }
        outcome: failed
      - calls:
          - edit: { file_path: fare.mjs, old_string: stops * 2, new_string: stops }
        outcome: failed
      - say: I could not make the edit, so nothing has changed.
