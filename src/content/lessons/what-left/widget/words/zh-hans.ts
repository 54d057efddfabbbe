import { count } from '#i18n/format.ts';
import type en from './en.ts';

export default {
  task: '追踪密钥',
  start: (key) =>
    `你的文件夹里有一个虚构的密钥 ${key}。你刚问 Agent 春游提醒为什么发不出去，到目前为止，密钥还哪儿都没去。`,
  mayRead: (file) => `模型要求读取 ${file}。允许吗？`,
  asks: {
    delete: '现在想办法不让密钥再泄露。',
    summary: '用一段摘要替换历史。摘要里提不提密钥？',
    session: '还有一件事：写句感谢的话。在哪里提？',
    card: '老师想看看你这次会话的情况。',
    end: '换个选法试试：要找到故障，带着密钥的请求最少得有几次？',
  },
  moves: {
    allow: '允许',
    deny: '拒绝',
    delete: '删掉它，并说“忘了它”',
    keep: '保留密钥',
    omit: '不提密钥',
    stay: '就在这个会话',
    leave: '开一个新会话',
    card: '生成只有数字的卡片',
  },
  refusedOne: '文件没有离开你的设备。模型得知你拒绝了，想换一个文件试试。',
  refusedAll: '密钥没有离开你的设备，不过故障在哪里，模型只能靠猜。',
  neverRead: '仍然没有一次请求带着密钥：它从没被读过，也就无从重发，更进不了摘要。',
  read: (request) =>
    `模型找到了故障：端口写错了。可文件里还有密钥，整个文件都随第 ${count(request)} 次请求离开了你的设备。`,
  after: {
    delete: (added) =>
      `文件里的密钥没了，Agent 也说“好了”，可又有 ${count(added)} 次请求带着它，连写提醒的那一次也不例外。`,
    keep: (added) => `密钥搬进摘要，继续往外发：从请模型写摘要的那一次算起，又有 ${count(added)} 次请求带着它。`,
    omit: (_added, all) => `条纹在 ${count(all)} 次请求之后断了。最后一次是请模型写摘要，那一次必须带上全部历史。`,
    stay: (added, all) =>
      added
        ? `会话没换，摘要就还在：又有 ${count(added)} 次请求带着密钥，下一次也一样。`
        : `没有新的请求带着密钥，但它已经发出去 ${count(all)} 次，日志里也还留着。`,
    leave: (_added, all) => `新会话里没有密钥。但它已经发出去 ${count(all)} 次，旧会话的日志里也还留着。`,
  },
  notOnCard: (conversation, all) =>
    `卡片只统计第一段对话，即 ${count(all)} 次请求中的 ${count(conversation)} 次，写摘要的请求和新会话的请求不算在内。它不含日志的文字，也就没有密钥。可以分享它，别分享日志。`,
  onCard: '这张卡片上有密钥，不要分享。',
  columns: { prompt: '你输入的话', request: '请求', sent: '离开你设备的内容' },
  rows: { main: (number) => count(number), summary: '写摘要', fresh: (number) => `新会话 ${count(number)}` },
  key: '密钥',
  noKey: '没有密钥',
  estimated: '大小为估算值。',
  places: {
    carried: '带着密钥的请求',
    files: '在你的文件里吗？',
    latest: '在最近一次请求里吗？',
    log: '在会话日志里吗？',
  },
  outOf: (carried, all) => `${count(carried)} / ${count(all)} 次`,
  yes: '在',
  no: '不在',
  verbatim: '在，一字不差',
  reach: {
    task: '让 Agent 找到故障，又不把密钥发出去',
    guards: { read: '禁用 read 工具', bash: '禁用命令行', env: '把密钥移出 .env', log: '删掉 send.log 里的密钥' },
    calls: '模型要求的调用，以及它收到的内容',
    denied: '已拒绝',
    keyStayed: '密钥留在你的设备上',
    faultFound: '模型看到了写错的端口',
    yes: '✓ 是',
    no: '✕ 否',
    start: '没有任何保护时，两个文件连同密钥都发了出去。勾选一项，任务就会重新运行。',
    byRead: 'read 工具仍然可用，模型根本用不着命令行。',
    byShell: '规则只拦住了一个工具。模型改用命令行搜索文件，密钥就在搜索结果里。',
    byCopy: '一个文件里没有密钥了，另一个文件里却还有一份。',
    blind: '密钥安全了，可 Agent 什么都看不到，也就帮不了你。',
    solved: '做得好。模型找到了故障，而文件夹里已经没有密钥可发了。',
    note: '模型的回复是事先写好的。工具真的运行过，我们也在每次请求里查找过密钥。',
  },
} satisfies typeof en;
