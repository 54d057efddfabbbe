import { count, factor, inChinese, plural } from '../format.ts';
import { dictionary } from '../locales.ts';

export const prefixText = dictionary(
  {
    task: 'This request was sent a moment ago. Pick a change, or type in any block',
    experiments: 'Changes to try',
    note: 'Each field is the start of its block.',
    names: {
      same: 'Change nothing',
      top: 'One character at the top',
      bottom: 'One at the bottom',
      swap: 'Swap the two files',
      wait: 'Wait a week',
    },
    sent: 'Tokens sent',
    bill: (copies: number) => `Input bill for ${count(copies)} such requests`,
    hit: (tokens: number) => `✓ ${count(tokens)} hit`,
    miss: (tokens: number) => `✕ ${count(tokens)} missed`,
    part: (cached: number, tokens: number) => `${count(cached)} hit, ${count(tokens - cached)} missed`,
    same: 'Sent again unchanged, all of it hits the cache, shown by hatching. Every token still travels, and there is still a bill.',
    broken: (block: number, missed: number, times: number) =>
      `The match ends in block ${block}. From there on, ${plural(missed, 'token')} missed the cache, and the bill is ${factor(times)} the unchanged one.`,
    late: (times: number) =>
      `The provider has thrown its saved work away, so nothing can hit. The bill is ${factor(times)} that of sending it again at once.`,
  },
  {
    task: '这个请求刚刚发过一次。选一种改法，或直接修改任意一块',
    experiments: '可以尝试的改法',
    note: '输入框里是各块的开头。',
    names: {
      same: '什么都不改',
      top: '改开头一个字符',
      bottom: '改末尾一个字符',
      swap: '对调两个文件',
      wait: '等上一周',
    },
    sent: '发送的 token',
    bill: (copies) => `${count(copies)} 次这种请求的输入费用`,
    hit: (tokens) => `✓ 命中 ${count(tokens)}`,
    miss: (tokens) => `✕ 未命中 ${count(tokens)}`,
    part: (cached, tokens) => `命中 ${count(cached)}，未命中 ${count(tokens - cached)}`,
    same: '原样再发一次，全部命中缓存（斜线部分）。每个 token 照样要发送，也照样要付费。',
    broken: (block, missed, times) =>
      `匹配到第 ${block} 块就断了。此后的 ${count(missed)} 个 token 都未命中，费用是原样重发的 ${inChinese(factor(times))}。`,
    late: (times) => `提供方已经清掉了保存的计算结果，什么都命中不了。费用是立刻重发的 ${inChinese(factor(times))}。`,
  },
  {
    task: '這個請求剛剛送出過一次。選一種改法，或直接修改任何一塊',
    experiments: '可以嘗試的改法',
    note: '輸入欄顯示各塊的開頭。',
    names: {
      same: '甚麼都不改',
      top: '改開頭一個字元',
      bottom: '改結尾一個字元',
      swap: '對調兩個檔案',
      wait: '等一個星期',
    },
    sent: '送出的詞元',
    bill: (copies) => `${count(copies)} 次這種請求的輸入費用`,
    hit: (tokens) => `✓ 命中 ${count(tokens)}`,
    miss: (tokens) => `✕ 未命中 ${count(tokens)}`,
    part: (cached, tokens) => `命中 ${count(cached)}，未命中 ${count(tokens - cached)}`,
    same: '原封不動再送一次，全部命中快取（斜線部分）。每個詞元仍要送出，亦仍要付費。',
    broken: (block, missed, times) =>
      `比對到第 ${block} 塊便中斷。其後的 ${count(missed)} 個詞元都未命中，費用是原樣重發的 ${inChinese(factor(times))}。`,
    late: (times) => `供應商已清除保存的運算結果，甚麼都無法命中。費用是即時重發的 ${inChinese(factor(times))}。`,
  },
);

export const dearestText = dictionary(
  {
    task: 'Switch the same requests from tokens to money',
    largest: (request: number, tokens: number) =>
      `Request ${request} is the largest, at about ${count(tokens)} tokens. Look at which rows are hatched, then switch.`,
    dearest: (request: number, times: number) =>
      `Request ${request} is the dearest. It costs ${factor(times)} as much as the largest one.`,
  },
  {
    task: '同样这些请求，把单位从 token 换成费用',
    largest: (request, tokens) =>
      `第 ${request} 次请求最大，约 ${count(tokens)} 个 token。先看看哪些行有斜线，再切换。`,
    dearest: (request, times) => `第 ${request} 次请求最贵，费用是最大那次的 ${inChinese(factor(times))}。`,
  },
  {
    task: '同樣這些請求，把單位由詞元轉為費用',
    largest: (request, tokens) =>
      `第 ${request} 次請求最大，約有 ${count(tokens)} 個詞元。先看看哪幾行有斜線，然後切換。`,
    dearest: (request, times) => `第 ${request} 次請求最貴，費用是最大那次的 ${inChinese(factor(times))}。`,
  },
);
