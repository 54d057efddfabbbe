version: 1
title: A small repair
folder: /home/student/budget
prompts: full
sessionTitle: Fix the purchase total

files:
  budget.mjs: |
    /** What a list of purchases costs, in cents. */
    export function totalCents(items) {
      return items.reduce((sum, item) => sum + item.unitPriceCents, 0);
    }

    /** What is left of the budget. It is negative when the list costs too much. */
    export function remainingCents(budgetCents, items) {
      return budgetCents - totalCents(items);
    }
  budget.test.mjs: |
    import test from 'node:test';
    import assert from 'node:assert/strict';
    import { remainingCents, totalCents } from './budget.mjs';

    const glue = { name: 'glue stick', unitPriceCents: 180, quantity: 5 };
    const card = { name: 'poster card', unitPriceCents: 320, quantity: 3 };

    test('nothing bought', () => assert.equal(totalCents([]), 0));
    test('five glue sticks', () => assert.equal(totalCents([glue]), 900));
    test('what is left of $20', () => assert.equal(remainingCents(2000, [glue, card]), 140));

turns:
  - user: budget.mjs says our poster supplies cost $5.00, but the receipt says $18.60. Can you fix it?
    context: Calls may read and change files in /home/student/budget. Anything outside that folder is refused.
    replies:
      - say: I'll look at how the total is worked out.
        calls:
          - read: budget.mjs
      - think: Only the unit price is added. Each line must also have a quantity, and that is never used.
        say: Each item is counted once, however many were bought.
        calls:
          - edit:
              file_path: budget.mjs
              old_string: sum + item.unitPriceCents
              new_string: sum + item.unitPriceCents * item.quantity
      - say: >-
          `totalCents` in budget.mjs now multiplies each unit price by its quantity. `remainingCents` uses that total,
          so it changes too. I have not run the tests.

expect:
  before: { passed: 1, failed: 2 }
  after: { passed: 3, failed: 0, changed: [budget.mjs] }
  requests: 3
