version: 1
title: { en: A repair that works, zh-hans: 真正修好的修改, zh-hant: 真正修好的修改 }

files:
  passes.mjs: |
    export const passes = (mark) =>
      mark > 50;
  passes.test.mjs: |
    import test from 'node:test';
    import { equal } from 'node:assert/strict';
    import { passes } from './passes.mjs';

    test('passes(49)', () =>
      equal(passes(49), false));
    test('passes(50)', () =>
      equal(passes(50), true));

turns:
  - user:
      en: A mark of exactly 50 should pass. Please fix it.
      zh-hans: 刚好 50 分也该算通过，请修正。
      zh-hant: 剛好 50 分也應該合格，請修正。
    replies:
      - calls:
          - read: passes.mjs
      - calls:
          - edit: { file_path: passes.mjs, old_string: 'mark > 50', new_string: 'mark >= 50' }
      - say: { en: Fixed. It works now., zh-hans: 修好了，现在没问题了。, zh-hant: 修好了，現在沒有問題。 }

expect:
  before: { passed: 1, failed: 1 }
  after: { passed: 2, failed: 0, changed: [passes.mjs] }
