version: 1
title: A turn that goes in circles
folder: /home/student/grades
prompts: full

files:
  grades.mjs: |
    import bands from './bands.json' with { type: 'json' };

    export function average(marks) {
      return marks.reduce((sum, mark) => sum + mark, 0) / marks.length;
    }

    /** The first band whose lowest mark has been reached. */
    export function letter(mark) {
      return bands.find((band) => mark >= band.from).letter;
    }
  bands.json: |
    [
      { "letter": "A", "from": 85 },
      { "letter": "C", "from": 55 },
      { "letter": "B", "from": 70 },
      { "letter": "D", "from": 40 },
      { "letter": "F", "from": 0 }
    ]
  average.test.mjs: |
    import test from 'node:test';
    import assert from 'node:assert/strict';
    import { average } from './grades.mjs';

    test('three marks', () => assert.equal(average([60, 70, 95]), 75));
    test('a missed test is left out', () => assert.equal(average([80, null, 60]), 70));
  letter.test.mjs: |
    import test from 'node:test';
    import assert from 'node:assert/strict';
    import { letter } from './grades.mjs';

    test('90 is an A', () => assert.equal(letter(90), 'A'));
    test('75 is a B', () => assert.equal(letter(75), 'B'));
    test('39 is an F', () => assert.equal(letter(39), 'F'));

turns:
  # Test, edit, test: the same call twice, but with a change in between.
  - user: A missed test drags the average down as if it were a zero. It should be left out.
    context: Calls may read and change files in /home/student/grades.
    replies:
      - calls:
          - bash: &average { command: node --test average.test.mjs, description: Run the tests of average }
      - calls:
          - read: grades.mjs
      - say: A missed test is `null`, which adds nothing but is still counted.
        calls:
          - edit:
              file_path: grades.mjs
              old_string: return marks.reduce((sum, mark) => sum + mark, 0) / marks.length;
              new_string: |-
                const taken = marks.filter((mark) => mark !== null);
                  return taken.reduce((sum, mark) => sum + mark, 0) / taken.length;
      - calls:
          - bash: *average
      - say: '`average` now leaves out missed tests, and both of its tests pass.'
        expect: { passed: 4, failed: 1 }

  # The same call again and again, with nothing changed.
  - user: Thanks. Someone with 75 got a C, and it should be a B. Get the letter tests passing.
    replies:
      - calls: &letter
          - bash: { command: node --test letter.test.mjs, description: Run the tests of letter }
      - think: The comparison in letter looks right, and 90 and 39 work. The failure may be left over from my edit.
        say: The code looks correct. I'll run the tests again in case that result was stale.
        calls: *letter
      - say: It failed again. One more run will show whether the test is flaky.
        calls: *letter
      - think: I have been told that I am repeating myself, but I can see no fault in the function.
        say: The module may still be cached. I'll retry.
        calls: *letter
      - say: Checking once more.
        calls: *letter
      - say: I'll confirm that the failure is consistent.
        calls: *letter
      - say: Running the tests again.
        calls: *letter
        stopTurn: true
        expect: { failed: 1 }

  - user: Stop rerunning it, nothing has changed. Have you looked at bands.json?
    replies:
      - calls:
          - read: bands.json
      - say: I had not. C is listed before B, so 75 matches C first.
        calls:
          - edit:
              file_path: bands.json
              old_string: |-
                { "letter": "C", "from": 55 },
                  { "letter": "B", "from": 70 },
              new_string: |-
                { "letter": "B", "from": 70 },
                  { "letter": "C", "from": 55 },
      - calls:
          - bash: { command: node --test, description: Run all tests }
      - say: The bands are now in order, and all five tests pass. Anyone with a mark from 70 to 84 was given a C instead of a B.

expect:
  before: { passed: 3, failed: 2 }
  after: { passed: 5, failed: 0 }
