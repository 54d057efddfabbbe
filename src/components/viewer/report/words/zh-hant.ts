import { count, inChinese, dollars } from '#i18n/format.ts';
import type en from './en.ts';

export default {
  requests: {
    title: '逐個回合查看',
    choose: '在這裡或地圖上選一次請求，看看它載有甚麼。',
    carried: (request, tokens, blocks) =>
      `第 ${count(request)} 次請求載有 ${count(blocks)} 個內容塊，共 ${tokens} 個詞元。`,
    added: '新增內容',
    turn: '回合',
    resultOf: (tool) => `${tool} 的結果`,
    kind: '類別',
    all: '合共',
    fresh: '這次新增的',
    resent: '重發的（由大至小）',
    opensText: '打開一個內容塊，會顯示記錄中的原文。',
    more: (blocks) => `顯示更多（尚餘 ${count(blocks)} 項）`,
    permission: '權限',
    settings: { preset: '預設組合', sandbox: '沙盒', approvalPolicy: '審批規則' },
    asked: '曾詢問你',
    noQuestions: '記錄中沒有',
    times: (times) => `${count(times)} 次`,
    toolKinds: {
      read: '讀取檔案',
      search: '搜尋',
      edit: '修改檔案',
      command: '執行指令',
      code: '執行程式碼',
      other: '使用工具',
    },
    question: (where, action, answer) => `${where}要求${action}：${answer}。`,
    subagent: '子代理',
    answers: {
      allowed: '已允許',
      rejected: '已拒絕',
      unavailable: '沒有人可以詢問',
      cancelled: '已取消',
      pending: '尚未回答',
    },
  },
  takeaways: {
    title: '三個重點',
    headings: { traffic: '你寫了多少，實際送出多少', requests: '一共用了多少次請求', cache: '快取省下多少' },
    empty: {
      traffic: '開啟記錄，比較你輸入了多少、實際又送出了多少。',
      requests: '開啟記錄，數一數每次提問背後有多少次請求。',
      cache: '開啟記錄，看看有多少輸入按快取價收費。',
    },
    noRequests: '主對話中還沒有一次請求得到回覆，暫時無從統計。',
    traffic: (typed, sent, times) =>
      `你只寫了約 ${count(typed)} 個詞元，累計卻送出 ${sent} 個，是整段對話的 ${inChinese(times)}。`,
    trafficUntyped: (sent, times) => `這些請求累計送出 ${sent} 個詞元，是整段對話的 ${inChinese(times)}。`,
    trafficAlone: (sent) => `這些請求合共送出 ${sent} 個詞元。`,
    oneRequest: (sent) => `唯一一次請求送出了 ${sent} 個詞元，再有下一次便要全部重發。`,
    oneTurn: (requests) => `你只問了一次，Agent 卻向模型送出 ${count(requests)} 次請求。`,
    manyTurns: (turns, requests, most) =>
      `你問了 ${count(turns)} 次，Agent 送出 ${count(requests)} 次請求，單是一個回合已佔 ${count(most)} 次。`,
    earlier: (requests) => `開首那個回合（早於記錄開始）的 ${count(requests)} 次`,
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
} satisfies typeof en;
