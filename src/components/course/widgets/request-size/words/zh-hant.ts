import { count, percent } from '#i18n/format.ts';
import type en from './en.ts';

export default {
  curve: {
    task: '畫出你預計每次請求有多大',
    hint: '由上而下拖曳來畫線。愈靠右，請求愈大。',
    messages: '你的訊息',
    rows: '請求：每次佔一橫行',
    point: (turn) => `第 ${turn} 則訊息最後一次請求的詞元數目`,
    flat: (tokens) =>
      `一則訊息可能要用上幾次請求。第 1 次已經畫好，約有 ${count(tokens)} 個詞元。現時這條線表示其後的請求都一樣大。`,
    drawn: (tokens) => `按你畫的線，合共是 ${count(tokens)} 個詞元。現在送出訊息，比較一下。`,
    sending: '正在送出。每次請求的開頭，都是完整的上一次請求。',
    sent: (turn, requests, tokens) =>
      `第 ${turn} 則訊息用了 ${requests} 次請求，最後一次載有約 ${count(tokens)} 個詞元。`,
    over: (typed, total, share) =>
      `你只輸入了約 ${count(typed)} 個詞元，實際送出約 ${count(total)} 個。你畫的總量是它的 ${percent(share)}。`,
    sendAll: '全部送出',
    sendOne: '送出一則',
    expected: '你畫的總量',
    requests: '請求次數',
    total: '累計送出',
    request: '請求',
    tokens: '詞元',
    origin: '0 詞元',
    note: '橙色細線是你的訊息；其餘內容中，顏色較淡的是重發。詞元數目按文字估算。',
  },
  lens: {
    task: '這個長條是第 1 次請求。拖曳放大框，找出你那句話',
    lens: '放大框的位置',
    looking: (name, isClose) => (isClose ? '很接近了：框內已有你那句話的一部分。' : `框內是${name}，並不是你寫的。`),
    found: (tokens, total) =>
      `找到了：約 ${count(tokens)} 個詞元，而整個請求有 ${count(total)} 個，你只佔 ${percent(tokens / total)}。其餘都出自 Harness。`,
    note: '長條按估算的詞元數目依比例繪畫。下方是框內的原文；工具定義保留英文。',
  },
} satisfies typeof en;
