import { count, plural } from './format.ts';
import { dictionary } from './locales.ts';

/** The answer on circles and empty turns. Requests are numbered from 1. */
export const circlesText = dictionary(
  {
    noCircles:
      'No turn went in circles: no call came a third time with nothing changed in between, and no edits kept undoing each other.',
    noEmptyTurns: 'No finished turn ended without an answer.',
    circle: (turn: string) => `${turn} went in circles`,
    secondLook: (turn: string) => `${turn} repeated itself, then moved on`,
    emptyTurn: (turn: string) => `${turn} ended without a final answer`,
    kinds: {
      read: 'The same read',
      search: 'The same search',
      edit: 'The same edit',
      command: 'The same command',
      code: 'The same code',
      other: 'The same call',
    },
    repeat: (kind: string, times: number, first: number, last: number) =>
      `${kind} gave the same result ${count(times)} times, from request ${count(first)} to request ${count(last)}.`,
    undoing: (times: number, first: number, last: number) =>
      `Edits were undone or redone ${count(times)} times, from request ${count(first)} to request ${count(last)}.`,
    showCall: 'Show the call',
    hideCall: 'Hide the call',
    stop: (request: number) =>
      `The place to stop it was after request ${count(request)}, when it first repeated itself.`,
    rest: (requests: number, spend: string) => `The rest of the turn took ${plural(requests, 'request')}: ${spend}.`,
    recovered: 'It did change a file in the end, so not all of that was wasted.',
    ends: {
      completed: 'The model’s last reply held no text.',
      aborted: 'It was cancelled.',
      error: 'It stopped on an error.',
      'max-tokens': 'The reply was cut off at the length limit.',
      interrupted: 'It was interrupted.',
    },
    spent: (requests: number, spend: string) => `By then it had made ${plural(requests, 'request')}: ${spend}.`,
    changedFiles: 'It had changed files, so check what it left behind.',
    rule: 'Test, edit, test is not a loop, since something changed. A to-do update or a read is no change, and nor is a new time or id in a result. Subagents are not checked.',
  },
  {
    noCircles: '没有哪一轮在原地打转：没有任何调用在毫无变化的情况下出现第三次，也没有把文件反复改来改去。',
    noEmptyTurns: '已结束的轮次里，没有缺少回答的。',
    circle: (turn) => `${turn}在原地打转`,
    secondLook: (turn) => `${turn}有过重复，但没有继续打转`,
    emptyTurn: (turn) => `${turn}没给出最终回答就结束了`,
    kinds: {
      read: '同样的读取',
      search: '同样的搜索',
      edit: '同样的修改',
      command: '同一条命令',
      code: '同一段代码',
      other: '同一个调用',
    },
    repeat: (kind, times, first, last) =>
      `从第 ${count(first)} 次到第 ${count(last)} 次请求，${kind}出现了 ${count(times)} 次，结果都一样。`,
    undoing: (times, first, last) =>
      `从第 ${count(first)} 次到第 ${count(last)} 次请求，文件有 ${count(times)} 次被改回了先前的样子。`,
    showCall: '显示调用',
    hideCall: '隐藏调用',
    stop: (request) => `第 ${count(request)} 次请求之后就该叫停：它从这里开始重复。`,
    rest: (requests, spend) => `这一轮后来又发了 ${count(requests)} 次请求：${spend}。`,
    recovered: '它最后还是改了文件，所以这些并非全是浪费。',
    ends: {
      completed: '模型最后一次回复里没有文字。',
      aborted: '它被取消了。',
      error: '它因为出错而停止。',
      'max-tokens': '回复达到长度上限，被截断了。',
      interrupted: '它被打断了。',
    },
    spent: (requests, spend) => `此前已发了 ${count(requests)} 次请求：${spend}。`,
    changedFiles: '它已经改过文件，记得检查留下了什么。',
    rule: '“测试、修改、再测试”中间有变化，不算打转。更新待办、读取文件，或者结果里只有时间和编号不同，都不算变化。子代理不在检查之列。',
  },
  {
    noCircles: '沒有回合在原地打轉：沒有任何呼叫在毫無改變下出現第三次，也沒有把檔案反覆改來改去。',
    noEmptyTurns: '已結束的回合之中，沒有欠缺回答的。',
    circle: (turn) => `${turn}：原地打轉`,
    secondLook: (turn) => `${turn}：曾經重複，但沒有繼續打轉`,
    emptyTurn: (turn) => `${turn}：未有最終回答便結束`,
    kinds: {
      read: '相同的讀取',
      search: '相同的搜尋',
      edit: '相同的修改',
      command: '同一個指令',
      code: '同一段程式碼',
      other: '同一個呼叫',
    },
    repeat: (kind, times, first, last) =>
      `由第 ${count(first)} 次至第 ${count(last)} 次請求，${kind}出現了 ${count(times)} 次，結果全部一樣。`,
    undoing: (times, first, last) =>
      `由第 ${count(first)} 次至第 ${count(last)} 次請求，檔案有 ${count(times)} 次被改回先前的樣子。`,
    showCall: '顯示呼叫',
    hideCall: '隱藏呼叫',
    stop: (request) => `第 ${count(request)} 次請求後便應叫停：它由這裡開始重複。`,
    rest: (requests, spend) => `這個回合其後再送出 ${count(requests)} 次請求：${spend}。`,
    recovered: '它最終有修改檔案，因此並非全屬浪費。',
    ends: {
      completed: '模型最後一次回覆沒有文字。',
      aborted: '它被取消了。',
      error: '它因錯誤而停止。',
      'max-tokens': '回覆到達長度上限，被截斷了。',
      interrupted: '它被中斷了。',
    },
    spent: (requests, spend) => `在此之前已送出 ${count(requests)} 次請求：${spend}。`,
    changedFiles: '它已修改過檔案，請檢查留下了甚麼。',
    rule: '「測試、修改、再測試」之間有改變，不算打轉。更新待辦事項、讀取檔案，或結果只有時間和編號不同，都不算改變。子代理不在檢查範圍內。',
  },
);
