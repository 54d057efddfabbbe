version: 1
title:
  en: The new ticket price
  zh-hans: 门票涨价了
  zh-hant: 門票加價了
folder: /home/student/trip
tools: [read, edit, bash]

system:
  en: Use the tools to do as asked. Read a file before you edit it.
  zh-hans: 请用工具完成用户交代的事。修改文件之前先读取。
  zh-hant: 請用工具完成用戶交託的事。修改檔案之前要先讀取。

toolDescriptions:
  read: { en: Show a text file., zh-hans: 显示一个文本文件。, zh-hant: 顯示一個文字檔。 }
  edit:
    en: Replace one exact piece of text in a file.
    zh-hans: 替换文件里一段完全匹配的文字。
    zh-hant: 取代檔案裡一段完全相符的文字。
  bash: { en: Run a command., zh-hans: 运行一条命令。, zh-hant: 執行一句指令。 }

files:
  notice.txt:
    en: |
      Science Museum: school visits
      A ticket now costs $17.
    zh-hans: |
      科技馆学校团体参观通知
      门票现为每张 17 元。
    zh-hant: |
      科學館學校團體參觀通告
      門票現為每張 17 元。
  budget.mjs: |
    const pupils = 30;
    const ticket = 12;
    export const total = pupils * ticket;
  budget.test.mjs: |
    import test from 'node:test';
    import assert from 'node:assert/strict';
    import { readFileSync } from 'node:fs';
    import { total } from './budget.mjs';

    const price = Number(readFileSync('notice.txt', 'utf8').match(/\d+/)[0]);

    test('total > 0', () => assert.ok(total > 0));
    test('total = 30 × price', () => assert.equal(total, 30 * price));

turns:
  - user:
      en: The museum’s new ticket price is in notice.txt. Please put it into budget.mjs.
      zh-hans: 科技馆的新票价在 notice.txt 里，请把它更新到 budget.mjs。
      zh-hant: 科學館的新票價在 notice.txt 裡，請把它更新到 budget.mjs。
    replies:
      - calls:
          - read: notice.txt
      - calls:
          - read: budget.mjs
      - calls:
          - edit: { file_path: budget.mjs, old_string: ticket = 12, new_string: ticket = 17 }
      - say:
          en: Done. I have made the change.
          zh-hans: 好了，已经改完。
          zh-hant: 完成，已經改好了。

expect:
  before: { passed: 1, failed: 1 }
  after: { passed: 2, failed: 0, changed: [budget.mjs] }
  requests: 4
