version: 1
title: An afternoon on a lending library
folder: /home/student/lending
prompts: full
sessionTitle: Lending library fines and reports

files:
  package.json: |
    {
      "name": "lending",
      "type": "module",
      "scripts": { "test": "node --test" }
    }
  README.md: |
    # Lending

    Keeps track of what the science club lends out, and of what is owed for late returns.

    ## Rules

    - A loan lasts 14 days.
    - Each late day costs 50 cents.
    - A member may hold three items at once.

    ## Layout

    - `data/loans.csv` has one row for each loan. `returned` is empty while the item is out.
    - `src/csv.mjs` reads that file, `src/dates.mjs` counts days, `src/loans.mjs` applies the rules.
    - `npm test` runs everything in `test/`.
  data/loans.csv: |
    id,member,item,borrowed,returned
    101,M04,Hand lens,2026-10-05,2026-10-12
    102,M11,Star atlas,2026-10-05,2026-10-19
    103,M07,Multimeter,2026-10-06,2026-10-27
    104,M02,"Prism set, glass",2026-10-08,2026-10-15
    105,M04,Bird guide,2026-10-12,2026-10-26
    106,M15,Soldering iron,2026-10-13,
    107,M09,Stopwatch,2026-10-15,2026-10-16
    108,M11,Binoculars,2026-10-19,2026-11-09
    109,M02,Molecule kit,2026-10-20,2026-11-03
    110,M07,"Magnets, pair",2026-10-27,2026-11-05
    111,M13,Rain gauge,2026-10-29,2026-11-26
    112,M09,Microscope,2026-11-02,2026-11-16
    113,M04,Tuning forks,2026-11-03,2026-11-10
    114,M06,Star atlas,2026-11-05,2026-11-23
    115,M11,Compass,2026-11-09,2026-11-20
    116,M02,Multimeter,2026-11-12,2026-11-24
    117,M13,Hand lens,2026-11-16,
    118,M07,"Slides, prepared",2026-11-17,2026-11-30
    119,M06,Binoculars,2026-11-23,
    120,M09,Spring balance,2026-11-24,2026-12-03
    121,M15,Bird guide,2026-11-26,
    122,M04,Microscope,2026-11-30,
    123,M11,Molecule kit,2026-12-03,
    124,M02,Stopwatch,2026-12-07,
  src/csv.mjs: |
    /** Turns CSV text into one object for each row, keyed by the header. */
    export function parseCsv(text) {
      const [header, ...rows] = text.trim().split('\n').map(splitRow);
      return rows.map((cells) => Object.fromEntries(header.map((name, index) => [name, cells[index] ?? ''])));
    }

    function splitRow(line) {
      return line.split(',');
    }
  src/dates.mjs: |
    const DAY_MS = 24 * 60 * 60 * 1000;

    // Dates are plain YYYY-MM-DD strings, read as UTC so that clock changes cannot add or lose a day.
    const toMs = (date) => Date.parse(`${date}T00:00:00Z`);

    export function addDays(date, days) {
      return new Date(toMs(date) + days * DAY_MS).toISOString().slice(0, 10);
    }

    export function daysBetween(from, to) {
      return (toMs(to) - toMs(from)) / DAY_MS + 1;
    }
  src/loans.mjs: |
    import { addDays, daysBetween } from './dates.mjs';

    const LOAN_DAYS = 14;
    const FINE_PER_DAY = 50;
    const MAX_ITEMS = 3;

    export const isOut = (loan) => loan.returned === '';

    export function dueDate(loan) {
      return addDays(loan.borrowed, LOAN_DAYS);
    }

    /** Up to the day of return, or up to today for an item that is still out. */
    export function daysLate(loan, today) {
      const end = isOut(loan) ? today : loan.returned;
      return Math.max(0, daysBetween(dueDate(loan), end));
    }

    export function fine(loan, today) {
      return daysLate(loan, today) * FINE_PER_DAY;
    }

    export function canBorrow(loans, member) {
      const held = loans.filter((loan) => loan.member === member && isOut(loan));
      return held.length < MAX_ITEMS;
    }
  test/csv.test.mjs: |
    import test from 'node:test';
    import assert from 'node:assert/strict';
    import { parseCsv } from '../src/csv.mjs';

    test('rows are keyed by the header', () => {
      assert.deepEqual(parseCsv('id,item\n1,Compass\n'), [{ id: '1', item: 'Compass' }]);
    });

    test('an empty last cell stays empty', () => {
      assert.deepEqual(parseCsv('id,returned\n1,\n'), [{ id: '1', returned: '' }]);
    });
  test/loans.test.mjs: |
    import test from 'node:test';
    import assert from 'node:assert/strict';
    import { canBorrow, dueDate, fine } from '../src/loans.mjs';

    const loan = (borrowed, returned = '') => ({ member: 'M01', borrowed, returned });

    test('a loan is due after two weeks', () => {
      assert.equal(dueDate(loan('2026-10-25')), '2026-11-08');
    });

    test('a return on the due date is free', () => {
      assert.equal(fine(loan('2026-10-05', '2026-10-19'), '2026-12-14'), 0);
    });

    test('three days late costs 150 cents', () => {
      assert.equal(fine(loan('2026-10-05'), '2026-10-22'), 150);
    });

    test('a fourth item is refused', () => {
      const held = [loan('2026-12-07'), loan('2026-12-08'), loan('2026-12-09')];
      assert.equal(canBorrow(held, 'M01'), false);
      assert.equal(canBorrow(held, 'M02'), true);
    });

turns:
  - user: I've just taken over this project from last year's committee. What does it do?
    context: Calls may read and change files in /home/student/lending. Today is 2026-12-14.
    replies:
      - calls:
          - bash: { command: ls -R, description: List the project }
          - read: README.md
      - think: The README names three source files. They are probably short, so I can read them together.
        calls:
          - read: src/loans.mjs
          - read: src/dates.mjs
          - read: src/csv.mjs
      - say: |-
          It tracks the science club's loans and works out late fines.

          - `src/loans.mjs` holds the rules: 14 days, 50 cents for each late day, three items at most.
          - `src/dates.mjs` does the date arithmetic.
          - `src/csv.mjs` reads `data/loans.csv`.

          Nothing prints a report yet. I have not run the tests.

  - user: A member says they were fined even though they returned the star atlas on time. Is that possible?
    replies:
      - calls:
          - grep: { pattern: Star atlas, path: data }
          - bash: &test { command: npm test, description: Run the tests }
      - think: Loan 102 came back on its due date. Both failures are 50 cents too high, and daysBetween adds one.
        say: Yes. `daysBetween` counts both ends, so the due date itself is charged.
        calls:
          - edit: { file_path: src/dates.mjs, old_string: / DAY_MS + 1;, new_string: / DAY_MS; }
      - calls:
          - bash: *test
      - say: >-
          They were right. Loan 102 came back on its due date, 19 October, and was charged 50 cents, because
          `daysBetween` added a day. Every late fine was a day too high as well. I removed the `+ 1`, and all six tests
          now pass.
        expect: { passed: 6, failed: 0 }

  - user: Some items come out with a stray quote mark in their name, like "Prism set. Why?
    replies:
      - calls:
          - read: data/loans.csv
          - read: test/csv.test.mjs
      - say: Three names contain a comma, and `splitRow` splits at every comma. I'll add a test that shows it first.
        calls:
          - edit:
              file_path: test/csv.test.mjs
              old_string: test('an empty last cell stays empty', () => {
              new_string: |-
                test('a quoted cell can hold a comma', () => {
                  assert.deepEqual(parseCsv('item,id\n"Magnets, pair",7\n'), [{ item: 'Magnets, pair', id: '7' }]);
                });

                test('an empty last cell stays empty', () => {
          - bash: { command: node --test test/csv.test.mjs, description: Run the CSV tests }
        expect: { failed: 1 }
      - calls:
          - edit:
              file_path: src/csv.mjs
              old_string: "  return line.split(',');"
              new_string: |2-
                  const cells = [''];
                  let quoted = false;
                  for (const character of line) {
                    if (character === '"') quoted = !quoted;
                    else if (character === ',' && !quoted) cells.push('');
                    else cells[cells.length - 1] += character;
                  }
                  return cells;
          - bash: *test
      - say: >-
          The reader split at commas inside quotes. That also pushed the dates of loans 104, 110 and 118 into the wrong
          columns. It now respects quotes, and all seven tests pass. A quote mark within a name would be dropped, but
          your data has none.
        expect: { passed: 7, failed: 0 }

  - user: The committee agreed that no single fine should go above $10. Please add that.
    pause: 4m
    replies:
      - calls:
          - edit:
              file_path: src/loans.mjs
              old_string: const MAX_ITEMS = 3;
              new_string: |-
                const MAX_FINE = 1000;
                const MAX_ITEMS = 3;
          - edit:
              file_path: src/loans.mjs
              old_string: return daysLate(loan, today) * FINE_PER_DAY;
              new_string: return Math.min(MAX_FINE, daysLate(loan, today) * FINE_PER_DAY);
          - edit: &cap-test
              file_path: test/loans.test.mjs
              old_string: test('a fourth item is refused', () => {
              new_string: |-
                test('a fine stops at ten dollars', () => {
                  assert.equal(fine(loan('2026-10-01'), '2026-11-03'), 950);
                  assert.equal(fine(loan('2026-10-01'), '2026-12-14'), 1000);
                });

                test('a fourth item is refused', () => {
        outcome: failed
      - say: The rule is in, but I have to read the test file before I can change it.
        calls:
          - read: test/loans.test.mjs
      - calls:
          - edit: *cap-test
          - bash: *test
      - say: A fine now stops at 1,000 cents, which it reaches on the twentieth late day. All eight tests pass.
        expect: { passed: 8, failed: 0 }

  - user: Now I'd like a list of everything that's overdue, worst first, that I can paste into our group chat.
    replies:
      - think: >-
          A function from loans and a date to text is easy to test. Only items that are still out belong in it. For the
          test, 1 November plus 14 days is the 15th, so the 20th is five days late and costs $2.50.
        calls:
          - write:
              file_path: src/report.mjs
              content: |
                import { daysLate, fine, isOut } from './loans.mjs';

                const dollars = (cents) => `$${cents / 100}`;

                /** One line for each item that is still out after its due date, latest first. */
                export function overdueReport(loans, today) {
                  const lines = loans
                    .filter((loan) => isOut(loan) && daysLate(loan, today) > 0)
                    .sort((a, b) => daysLate(b, today) - daysLate(a, today))
                    .map((loan) => `${loan.member}: ${loan.item}, ${daysLate(loan, today)} days late, ${dollars(fine(loan, today))}`);
                  return lines.join('\n') || 'Nothing is overdue.';
                }
          - write:
              file_path: test/report.test.mjs
              content: |
                import test from 'node:test';
                import assert from 'node:assert/strict';
                import { overdueReport } from '../src/report.mjs';

                const loans = [
                  { member: 'M01', item: 'Compass', borrowed: '2026-11-04', returned: '' },
                  { member: 'M02', item: 'Prism', borrowed: '2026-11-01', returned: '' },
                  { member: 'M03', item: 'Scales', borrowed: '2026-10-01', returned: '2026-11-01' },
                ];

                test('the latest item comes first', () => {
                  const expected = 'M02: Prism, 5 days late, $2.50\nM01: Compass, 2 days late, $1.00';
                  assert.equal(overdueReport(loans, '2026-11-20'), expected);
                });

                test('an empty report says so', () => {
                  assert.equal(overdueReport(loans, '2026-11-10'), 'Nothing is overdue.');
                });
      - calls:
          - bash: *test
        expect: { failed: 1 }
      - say: My formatting drops the trailing zeros, so $2.50 comes out as $2.5.
        calls:
          - edit: { file_path: src/report.mjs, old_string: '${cents / 100}', new_string: '${(cents / 100).toFixed(2)}' }
          - bash: *test
      - say: >-
          `overdueReport(loans, today)` in the new `src/report.mjs` gives one line for each item, such as
          `M02: Prism, 5 days late, $2.50`. All ten tests pass.
        expect: { passed: 10, failed: 0 }

  - user: What does it say for today?
    replies:
      - calls:
          - bash: { command: node src/report.mjs, description: Run the report }
        outcome: failed
      - think: >-
          This shell runs only tests. I can work the lines out from the data and check them in a test on the real file.
          Loan 106 was due on 27 October, 48 days ago. 117 was due on 30 November, 119 on 7 December and 121 on the
          10th. 122 is due today.
        say: This shell can only run tests, so I'll work the list out and check it with one.
        calls:
          - write:
              file_path: test/data.test.mjs
              content: |
                import test from 'node:test';
                import assert from 'node:assert/strict';
                import { readFileSync } from 'node:fs';
                import { parseCsv } from '../src/csv.mjs';
                import { overdueReport } from '../src/report.mjs';

                const loans = parseCsv(readFileSync('data/loans.csv', 'utf8'));

                test('the overdue list on 14 December', () => {
                  assert.deepEqual(overdueReport(loans, '2026-12-14').split('\n'), [
                    'M15: Soldering iron, 48 days late, $10.00',
                    'M13: Hand lens, 14 days late, $7.00',
                    'M06: Binoculars, 7 days late, $3.50',
                    'M15: Bird guide, 4 days late, $2.00',
                  ]);
                });
          - bash: { command: node --test test/data.test.mjs, description: Check the list against the data }
      - say: |-
          The report for 14 December reads:

          M15: Soldering iron, 48 days late, $10.00
          M13: Hand lens, 14 days late, $7.00
          M06: Binoculars, 7 days late, $3.50
          M15: Bird guide, 4 days late, $2.00

          I checked it in `test/data.test.mjs`. That test will need updating when one of these items comes back.
        expect: { passed: 11, failed: 0 }

  - user: M15 has had that soldering iron for two months. Anyone with something overdue shouldn't be able to borrow more.
    pause: 9m
    replies:
      - say: "`canBorrow` will need the date. I'll see who calls it."
        calls:
          - grep: { pattern: canBorrow, include: '*.mjs' }
      - calls:
          - edit:
              file_path: src/loans.mjs
              old_string: canBorrow(loans, member) {
              new_string: canBorrow(loans, member, today) {
          - edit:
              file_path: src/loans.mjs
              old_string: return held.length < MAX_ITEMS;
              new_string: return held.length < MAX_ITEMS && held.every((loan) => daysLate(loan, today) === 0);
          - edit:
              file_path: test/loans.test.mjs
              old_string: |2-
                  assert.equal(canBorrow(held, 'M01'), false);
                  assert.equal(canBorrow(held, 'M02'), true);
              new_string: |2-
                  assert.equal(canBorrow(held, 'M01', '2026-12-14'), false);
                  assert.equal(canBorrow(held, 'M02', '2026-12-14'), true);
                });

                test('an overdue item blocks the next loan', () => {
                  assert.equal(canBorrow([loan('2026-11-30')], 'M01', '2026-12-14'), true);
                  assert.equal(canBorrow([loan('2026-11-30')], 'M01', '2026-12-15'), false);
      - calls:
          - bash: *test
      - say: >-
          `canBorrow` now takes today's date and refuses a member who holds an overdue item. Only the tests called it.
          All twelve pass.
        expect: { passed: 12, failed: 0 }

  - user: I keep forgetting whether those constants are dollars or cents. Can you put the unit in their names?
    replies:
      - calls:
          - bash:
              command: sed -i -E 's/(FINE_PER_DAY|MAX_FINE)/\1_CENTS/g' src/loans.mjs && npm test
              description: Rename the two constants and run the tests
      - calls:
          - grep: FINE
      - say: They are now `FINE_PER_DAY_CENTS` and `MAX_FINE_CENTS`. Both appear only in `src/loans.mjs`, and the tests still pass.
        expect: { passed: 12, failed: 0 }

  - user: Update the README so next year's committee isn't as lost as I was.
    pause: 3m
    replies:
      - calls:
          - edit:
              file_path: README.md
              old_string: |-
                - Each late day costs 50 cents.
                - A member may hold three items at once.
              new_string: |-
                - Each day after the due date costs 50 cents, up to $10 for one loan.
                - A member may hold three items at once, and may borrow nothing while one is overdue.
                - The numbers are at the top of `src/loans.mjs`. Money is always in cents.
          - edit:
              file_path: README.md
              old_string: '- `npm test` runs everything in `test/`.'
              new_string: |-
                - Put a name that contains a comma in double quotes, and write dates as YYYY-MM-DD.
                - `src/report.mjs` makes the overdue list for the group chat.
                - `npm test` runs everything in `test/`. `test/data.test.mjs` depends on the current data.
      - calls:
          - read: README.md
      - say: The README now covers the cap, the overdue rule, how to write the data file, and the report.

  - user: Great. Sum up what we changed today in a few lines, for the minutes.
    replies:
      - calls:
          - bash: *test
      - say: |-
          - Fixed: fines were one day too high, so a return on the due date cost 50 cents. Some members may be owed a refund.
          - Fixed: item names containing a comma broke their rows.
          - New rule: no fine exceeds $10.
          - New rule: a member with an overdue item cannot borrow.
          - New: an overdue list. Four items are overdue today, with $22.50 in fines.

          The tests have grown from six to twelve, and all pass.

expect:
  before: { passed: 4, failed: 2 }
  after: { passed: 12, failed: 0 }
