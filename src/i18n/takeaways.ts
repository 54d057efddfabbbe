import { count, dollars, inChinese, plural } from './format.ts';
import { dictionary } from './locales.ts';

/** Figures that carry the sign of their basis arrive as text. */
export const takeawayText = dictionary(
  {
    title: 'Three takeaways',
    headings: {
      traffic: 'The conversation is short, the traffic long',
      requests: 'One sentence is not one request',
      cache: 'What the cache saved',
    },
    empty: {
      traffic: 'Open a log to compare how much you typed with how much was sent.',
      requests: 'Open a log to count the requests behind each thing that you asked.',
      cache: 'Open a log to see how much of the input was billed at the cached price.',
    },
    noRequests: 'The main conversation has no answered request, so there is nothing to count yet.',
    traffic: (typed: number, sent: string, times: string) =>
      `You wrote about ${plural(typed, 'token')}, and ${sent} were sent: the whole conversation ${times} over.`,
    trafficUntyped: (sent: string, times: string) =>
      `The requests sent ${sent} tokens: the whole conversation ${times} over.`,
    oneRequest: (sent: string) => `One request sent ${sent} tokens, and a second would send them all again.`,
    oneTurn: (requests: number) => `You asked once, and the agent made ${plural(requests, 'request')} to the model.`,
    manyTurns: (turns: number, requests: number, most: number) =>
      `You asked ${count(turns)} times, and the agent made ${plural(requests, 'request')}, ${count(most)} of them in a single turn.`,
    earlier: (requests: number) => `${count(requests)} in a turn that began before this log`,
    automatic: (requests: number) => `${count(requests)} in automatic turns`,
    withOthers: (own: string, others: readonly string[], all: number) =>
      `${own} With ${others.join(' and ')}, that makes ${count(all)}.`,
    noRoundTrip: 'No turn here took more than one request; each round of tool results would have added another.',
    noTurns: (requests: number) => `The agent made ${plural(requests, 'request')} with no prompt of yours in this log.`,
    cacheUnknown: 'This log does not report cache hits, so the saving is unknown.',
    cacheUnused: 'None of the input came from the cache, so it saved nothing.',
    cacheUnpriced: (share: string) =>
      `${share} of the input came from the cache: still sent, but billed at a lower price.`,
    cacheSaved: (share: string, without: number, paid: number) =>
      `${share} of the input came from the cache, which cut the input’s cost from ${dollars(without)} to ${dollars(paid)}.`,
    cacheLost: (share: string, without: number, paid: number) =>
      `${share} of the input came from the cache, too little to pay for writing to it: the input cost ${dollars(paid)} instead of ${dollars(without)}.`,
  },
  {
    title: '三个要点',
    headings: { traffic: '对话很短，流量很长', requests: '一句话不等于一次请求', cache: '缓存省了多少' },
    empty: {
      traffic: '打开日志，比一比你输入了多少，实际又发送了多少。',
      requests: '打开日志，数一数每次提问背后有几次请求。',
      cache: '打开日志，看看有多少输入是按缓存价计费的。',
    },
    noRequests: '主对话里还没有得到回复的请求，暂时无从统计。',
    traffic: (typed, sent, times) =>
      `你只写了约 ${count(typed)} 个 token，累计却发送了 ${sent} 个，是整段对话的 ${inChinese(times)}。`,
    trafficUntyped: (sent, times) => `这些请求累计发送了 ${sent} 个 token，是整段对话的 ${inChinese(times)}。`,
    oneRequest: (sent) => `唯一的一次请求发送了 ${sent} 个 token，再来一次就要全部重发。`,
    oneTurn: (requests) => `你只问了一次，Agent 却向模型发了 ${count(requests)} 次请求。`,
    manyTurns: (turns, requests, most) =>
      `你问了 ${count(turns)} 次，Agent 发了 ${count(requests)} 次请求，最多的一轮就有 ${count(most)} 次。`,
    earlier: (requests) => `日志开始前就在进行的那一轮的 ${count(requests)} 次`,
    automatic: (requests) => `自动轮次的 ${count(requests)} 次`,
    withOthers: (own, others, all) => `${own}加上${others.join('和')}，一共 ${count(all)} 次。`,
    noRoundTrip: '这里每一轮最多只有一次请求；每多一次工具往返，就会多一次请求。',
    noTurns: (requests) => `这份日志里没有你的提问，Agent 仍发了 ${count(requests)} 次请求。`,
    cacheUnknown: '这份日志没有记录缓存命中，无法知道省了多少。',
    cacheUnused: '输入完全没有命中缓存，所以一点也没省。',
    cacheUnpriced: (share) => `${share} 的输入命中了缓存：照样发送，只是单价更低。`,
    cacheSaved: (share, without, paid) =>
      `${share} 的输入命中了缓存，输入费用从 ${dollars(without)} 降到 ${dollars(paid)}。`,
    cacheLost: (share, without, paid) =>
      `只有 ${share} 的输入命中缓存，抵不上写入缓存的开销：输入花了 ${dollars(paid)}，不用缓存只要 ${dollars(without)}。`,
  },
  {
    title: '三個重點',
    headings: { traffic: '對話很短，流量很長', requests: '一句話不等於一次請求', cache: '快取省下多少' },
    empty: {
      traffic: '開啟記錄，比較你輸入了多少、實際又送出了多少。',
      requests: '開啟記錄，數一數每次提問背後有多少次請求。',
      cache: '開啟記錄，看看有多少輸入按快取價收費。',
    },
    noRequests: '主對話未有任何獲回覆的請求，暫時沒有數字可算。',
    traffic: (typed, sent, times) =>
      `你只寫了約 ${count(typed)} 個詞元，累計卻送出 ${sent} 個，是整段對話的 ${inChinese(times)}。`,
    trafficUntyped: (sent, times) => `這些請求累計送出 ${sent} 個詞元，是整段對話的 ${inChinese(times)}。`,
    oneRequest: (sent) => `唯一一次請求送出了 ${sent} 個詞元，再有下一次便要全部重發。`,
    oneTurn: (requests) => `你只問了一次，Agent 卻向模型送出 ${count(requests)} 次請求。`,
    manyTurns: (turns, requests, most) =>
      `你問了 ${count(turns)} 次，Agent 送出 ${count(requests)} 次請求，單是一個回合已佔 ${count(most)} 次。`,
    earlier: (requests) => `記錄開始前已在進行的回合的 ${count(requests)} 次`,
    automatic: (requests) => `自動回合的 ${count(requests)} 次`,
    withOthers: (own, others, all) => `${own}連同${others.join('及')}，合共 ${count(all)} 次。`,
    noRoundTrip: '這裡每個回合最多只有一次請求；每多一次工具往返，便會多一次請求。',
    noTurns: (requests) => `這份記錄沒有你的提問，Agent 仍送出了 ${count(requests)} 次請求。`,
    cacheUnknown: '這份記錄沒有列出快取命中，無從得知省下多少。',
    cacheUnused: '輸入完全沒有命中快取，因此沒有省下費用。',
    cacheUnpriced: (share) => `${share} 的輸入命中快取：仍然要送出，只是收費較低。`,
    cacheSaved: (share, without, paid) =>
      `${share} 的輸入命中快取，輸入費用由 ${dollars(without)} 減至 ${dollars(paid)}。`,
    cacheLost: (share, without, paid) =>
      `只有 ${share} 的輸入命中快取，不足以抵銷寫入快取的費用：輸入用了 ${dollars(paid)}，不用快取只需 ${dollars(without)}。`,
  },
);
