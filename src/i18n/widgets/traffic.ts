import { count, percent, plural } from '../format.ts';
import { dictionary } from '../locales.ts';

export const curveText = dictionary(
  {
    task: 'Draw how large you expect each request to be',
    hint: 'Drag from top to bottom to draw your line. Further right means a larger request.',
    point: (turn: number) => `Tokens in the last request of message ${turn}`,
    flat: (tokens: number) =>
      `Each row will be one request. The first is drawn for you: about ${count(tokens)} tokens. The line now says that the rest are the same size.`,
    drawn: (tokens: number) => `Your line adds up to ${count(tokens)} tokens. Now send the messages and compare.`,
    sending: 'Sending. Each row begins with the whole of the row above it.',
    sent: (turn: number, requests: number, tokens: number) =>
      `Message ${turn} took ${plural(requests, 'request')}. The last of them carried about ${count(tokens)} tokens.`,
    over: (typed: number, total: number, share: number) =>
      `You typed about ${count(typed)} tokens, and about ${count(total)} were sent. Your line added up to ${percent(share)} of that.`,
    sendAll: 'Send them all',
    sendOne: 'Send one message',
    expected: 'Your total',
    requests: 'Requests',
    total: 'Total sent',
    request: 'Request',
    tokens: 'Tokens',
    origin: '0 tokens',
    note: 'Your messages are the orange lines. Of the rest, faint means sent again. Token counts are estimated from the text.',
  },
  {
    task: '画出你预计的每次请求的大小',
    hint: '从上往下拖动来画线。越靠右，请求越大。',
    point: (turn) => `第 ${turn} 条消息最后一次请求的 token 数`,
    flat: (tokens) =>
      `每一行是一次请求。第一行已经画好，约 ${count(tokens)} 个 token。现在这条线表示后面的请求都一样大。`,
    drawn: (tokens) => `按你画的线，总共是 ${count(tokens)} 个 token。现在发出消息，比一比。`,
    sending: '正在发送。每一行的开头，都是完整的上一行。',
    sent: (turn, requests, tokens) =>
      `第 ${turn} 条消息用了 ${requests} 次请求，最后一次带了约 ${count(tokens)} 个 token。`,
    over: (typed, total, share) =>
      `你只输入了约 ${count(typed)} 个 token，实际发出约 ${count(total)} 个。你画的总量是它的 ${percent(share)}。`,
    sendAll: '全部发送',
    sendOne: '发送一条',
    expected: '你画的总量',
    requests: '请求次数',
    total: '累计发送',
    request: '请求',
    tokens: 'Token',
    origin: '0 token',
    note: '橙色细线是你的消息；其余内容里，颜色淡的是重发的。Token 数根据文本估算。',
  },
  {
    task: '畫出你預計每次請求有多大',
    hint: '由上而下拖曳來畫線。愈靠右，請求愈大。',
    point: (turn) => `第 ${turn} 則訊息最後一次請求的詞元數目`,
    flat: (tokens) =>
      `每一行是一次請求。第一行已經畫好，約有 ${count(tokens)} 個詞元。現時這條線表示其後的請求都一樣大。`,
    drawn: (tokens) => `按你畫的線，合共是 ${count(tokens)} 個詞元。現在送出訊息，比較一下。`,
    sending: '正在送出。每一行的開頭，都是完整的上一行。',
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
    note: '橙色幼線是你的訊息；其餘內容中，顏色較淡的是重發。詞元數目按文字估算。',
  },
);

export const lensText = dictionary(
  {
    task: 'This bar is request 1. Slide the lens along it to find your sentence',
    lens: 'Position of the lens',
    looking: (name: string, isClose: boolean) =>
      isClose ? 'Nearly: part of your sentence is under the lens.' : `Under the lens: ${name}. You did not write this.`,
    found: (tokens: number, total: number) =>
      `There it is: about ${count(tokens)} tokens of ${count(total)}, or ${percent(tokens / total)} of the request. The harness wrote the rest.`,
    note: 'The bar is drawn to scale, in estimated tokens. The box shows the real text under the lens.',
    size: (characters: number, tokens: number) => `${count(characters)} characters, about ${count(tokens)} tokens`,
  },
  {
    task: '这一长条是第 1 次请求。拖动放大框，找出你那句话',
    lens: '放大框的位置',
    looking: (name, isClose) => (isClose ? '很接近了：框里已经有你那句话的一部分。' : `框里是${name}，不是你写的。`),
    found: (tokens, total) =>
      `找到了：约 ${count(tokens)} 个 token，而整个请求有 ${count(total)} 个，你只占 ${percent(tokens / total)}。其余都是 Harness 写的。`,
    note: '长条按估算的 token 数等比例绘制。下方是框内的原文；这里的系统提示词和工具定义是英文的。',
    size: (characters, tokens) => `${count(characters)} 个字符，约 ${count(tokens)} 个 token`,
  },
  {
    task: '這條橫條是第 1 次請求。拖曳放大框，找出你那句話',
    lens: '放大框的位置',
    looking: (name, isClose) => (isClose ? '很接近了：框內已有你那句話的一部分。' : `框內是${name}，並不是你寫的。`),
    found: (tokens, total) =>
      `找到了：約 ${count(tokens)} 個詞元，而整個請求有 ${count(total)} 個，你只佔 ${percent(tokens / total)}。其餘都出自 Harness。`,
    note: '長條按估算的詞元數目依比例繪畫。下方是框內的原文；這裡的系統提示和工具定義以英文寫成。',
    size: (characters, tokens) => `${count(characters)} 個字元，約 ${count(tokens)} 個詞元`,
  },
);
