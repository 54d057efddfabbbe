version: 1
title: An edit before a read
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
          - edit:
              {
                file_path: fare.mjs,
                old_string: 'childFare = (stops) => stops * 2',
                new_string: 'childFare = (stops) => stops',
              }
        outcome: failed
      - calls:
          - read: fare.mjs
      - calls:
          - edit:
              {
                file_path: fare.mjs,
                old_string: 'childFare = (stops) => stops * 2',
                new_string: 'childFare = (stops) => stops',
              }
      - say: A child now pays half.
