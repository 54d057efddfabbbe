version: 1
title: A subagent does the searching
folder: /home/student/canteen
prompts: full
sessionTitle: Find the wrong student discount
tools: [read, edit, write, glob, grep, bash, subagent]

files:
  src/menu.mjs: |
    export const MENU = {
      noodles: { cents: 3200, kind: 'meal' },
      curry: { cents: 3600, kind: 'meal' },
      sandwich: { cents: 2200, kind: 'snack' },
      tea: { cents: 800, kind: 'drink' },
    };

    export function priceOf(name) {
      if (!(name in MENU)) throw new Error(`Not on the menu: ${name}`);
      return MENU[name].cents;
    }
  src/discounts.mjs: |
    import { MENU } from './menu.mjs';

    export const STUDENT_RATE = 0.1;
    const SET_SAVING_CENTS = 300;

    export const studentPrice = (cents) => Math.round(cents * (1 - STUDENT_RATE));

    /** Each meal that is paired with a drink makes a set. */
    export function setSaving(names) {
      const count = (kind) => names.filter((name) => MENU[name].kind === kind).length;
      return Math.min(count('meal'), count('drink')) * SET_SAVING_CENTS;
    }
  src/basket.mjs: |
    import { setSaving, studentPrice } from './discounts.mjs';
    import { priceOf } from './menu.mjs';

    /** What the customer owes, after every discount. */
    export function basketTotal(names, customer) {
      const full = names.reduce((sum, name) => sum + priceOf(name), 0) - setSaving(names);
      return customer.isStudent ? studentPrice(full) : full;
    }
  src/till.mjs: |
    import { basketTotal } from './basket.mjs';
    import { studentPrice } from './discounts.mjs';

    export function charge(names, customer) {
      const total = basketTotal(names, customer);
      const due = customer.isStudent ? studentPrice(total) : total;
      if (due > customer.balanceCents) throw new Error('Not enough on the card');
      return { ...customer, balanceCents: customer.balanceCents - due };
    }
  test/till.test.mjs: |
    import { describe, it } from 'node:test';
    import assert from 'node:assert/strict';
    import { charge } from '../src/till.mjs';

    const spent = (names, isStudent) => 10000 - charge(names, { isStudent, balanceCents: 10000 }).balanceCents;

    describe('the till', () => {
      it('charges staff the set price', () => assert.equal(spent(['noodles', 'tea'], false), 3700));
      it('takes a tenth off for students', () => assert.equal(spent(['curry'], true), 3240));
      it('refuses an empty card', () => assert.throws(() => charge(['tea'], { balanceCents: 0 }), /Not enough/));
    });

turns:
  - user: Students are getting 19% off at the canteen till instead of 10%. Have a subagent trace the prices, then fix it.
    context: Calls may read and change files in /home/student/canteen.
    replies:
      - calls:
          - subagent:
              description: Trace the student discount
              prompt: >-
                Students get 19% off instead of 10%. Follow a price from the menu to the charge on the card, and report
                each place where a discount is applied, with file and line. Change nothing.
              replies:
                - calls:
                    - glob: '*.mjs'
                    - grep: (?i)student
                - calls:
                    - read: src/menu.mjs
                    - read: src/discounts.mjs
                    - read: src/basket.mjs
                    - read: src/till.mjs
                - think: 0.9 times 0.9 is 0.81, which is the 19%. The tests will show which figure is intended.
                  calls:
                    - read: test/till.test.mjs
                    - bash: { command: node --test, description: Run the tests }
                - say: >-
                    The 10% is taken twice: in src/basket.mjs line 7, and again in src/till.mjs line 6. `basketTotal`
                    is documented as final, so the till's is the extra one. The set saving is applied once, in
                    src/basket.mjs line 6. One of three tests fails, with 2916 for 3240.
      - say: The discount is applied twice. I'll check the till myself before changing it.
        calls:
          - read: src/till.mjs
      - calls:
          - edit:
              file_path: src/till.mjs
              old_string: |-
                const total = basketTotal(names, customer);
                  const due = customer.isStudent ? studentPrice(total) : total;
              new_string: const due = basketTotal(names, customer);
          - edit:
              file_path: src/till.mjs
              old_string: |
                import { studentPrice } from './discounts.mjs';
              new_string: ''
          - bash: { command: node --test, description: Run the tests }
      - say: >-
          The basket took 10% off and the till took 10% off again, which makes 19%. I removed the second discount from
          src/till.mjs. All three tests pass.

expect:
  before: { passed: 2, failed: 1 }
  after: { passed: 3, failed: 0, changed: [src/till.mjs] }
