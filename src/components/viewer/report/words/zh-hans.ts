import { count, inChinese, dollars } from '#i18n/format.ts';
import type en from './en.ts';

export default {
  requests: {
    title: '逐轮查看',
    choose: '在这里或地图上选一次请求，看看它带了什么。',
    carried: (request, tokens, blocks) =>
      `第 ${count(request)} 次请求带了 ${count(blocks)} 个内容块，共 ${tokens} 个 token。`,
    added: '新增内容',
    turn: '轮次',
    resultOf: (tool) => `${tool} 的结果`,
    kind: '类别',
    all: '合计',
    fresh: '本次新增的',
    resent: '重发的（从大到小）',
    opensText: '点开一个内容块，会显示日志里的原文。',
    more: (blocks) => `显示更多（还有 ${count(blocks)} 项）`,
    permission: '权限',
    settings: { preset: '预设', sandbox: '沙箱', approvalPolicy: '审批策略' },
    asked: '询问过你',
    noQuestions: '日志里没有',
    times: (times) => `${count(times)} 次`,
    toolKinds: {
      read: '读取文件',
      search: '搜索',
      edit: '修改文件',
      command: '执行命令',
      code: '运行代码',
      other: '使用工具',
    },
    question: (where, action, answer) => `${where}要求${action}：${answer}。`,
    subagent: '子代理',
    answers: {
      allowed: '已允许',
      rejected: '已拒绝',
      unavailable: '无人可询问',
      cancelled: '已取消',
      pending: '尚未回答',
    },
  },
  takeaways: {
    title: '三个要点',
    headings: { traffic: '你写了多少，实际发了多少', requests: '一共用了几次请求', cache: '缓存省了多少' },
    empty: {
      traffic: '打开日志，比一比你输入了多少，实际又发送了多少。',
      requests: '打开日志，数一数每次提问背后有几次请求。',
      cache: '打开日志，看看有多少输入是按缓存价计费的。',
    },
    noRequests: '主对话里还没有一次请求得到回复，暂时无从统计。',
    traffic: (typed, sent, times) =>
      `你只写了约 ${count(typed)} 个 token，累计却发送了 ${sent} 个，是整段对话的 ${inChinese(times)}。`,
    trafficUntyped: (sent, times) => `这些请求累计发送了 ${sent} 个 token，是整段对话的 ${inChinese(times)}。`,
    trafficAlone: (sent) => `这些请求累计发送了 ${sent} 个 token。`,
    oneRequest: (sent) => `唯一的一次请求发送了 ${sent} 个 token，再来一次就要全部重发。`,
    oneTurn: (requests) => `你只问了一次，Agent 却向模型发了 ${count(requests)} 次请求。`,
    manyTurns: (turns, requests, most) =>
      `你问了 ${count(turns)} 次，Agent 发了 ${count(requests)} 次请求，最多的一轮就有 ${count(most)} 次。`,
    earlier: (requests) => `开头那一轮（早于日志开始）的 ${count(requests)} 次`,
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
} satisfies typeof en;
