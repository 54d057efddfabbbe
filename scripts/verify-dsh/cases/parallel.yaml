version: 1
title: Parallel calls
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
      - think: I need the files, and to know where the fare is worked out.
        calls:
          - glob: '*.mjs'
          - grep: { pattern: childFare, include: fare.mjs }
          - grep: seniorFare
      - calls:
          - read: fare.mjs
          - read: { file_path: fare.test.mjs, offset: 5, limit: 1 }
          - bash: node --test
      - calls:
          - edit:
              {
                file_path: fare.mjs,
                old_string: 'childFare = (stops) => stops * 2',
                new_string: 'childFare = (stops) => stops',
              }
          - write: { file_path: notes/fares.md, content: "A child pays half.\n" }
      - calls:
          - bash: node --test
      - say: A child now pays half, and the tests pass.
