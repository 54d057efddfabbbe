import { count } from '../../format.ts';
import type en from './en.ts';

export default {
  phrases: {
    origin: '取自一次真实的会话。token 数是按删节后的文字估算的，不是日志里的数字。',
    untitled: '一次真实的会话',
    cut: '[……此处删去 # 个字符……]',
    more: '[另有 # 项已删去]',
    leftOut: '[已略去]',
    image: '[图片或附件，已略去]',
    empty: '[没有文字]',
    noSystem: '[日志里没有系统提示词]',
    noDescription: '[日志里没有这个工具的说明]',
    noPrompt: '[日志在这里没有用户的消息]',
    noSummary: '[日志里没有摘要的内容]',
    noResult: '[日志里没有这次调用的结果]',
    unfinished: '这一轮的记录到这条回复为止，没有最终回答。',
    goesOn: '在日志里，这条回复之后工作仍在继续；这里放到下一轮接着演示。',
  },
  kinds: { key: '密钥或密码', email: '邮箱地址', phone: '电话号码', id: '证件号码', card: '银行卡号', home: '用户名' },
  times: (times) => `${count(times)} 处`,
  differences: {
    trimmed: (blocks) => `${count(blocks)} 个较长的内容块已删节，删去的地方都有标记。`,
    earlier: () => '已略去更早的历史；当时模型看得到这些内容。',
    subagents: (agents) => `已略去 ${count(agents)} 个子代理的步骤，只保留返回主对话的内容。`,
    nestedCalls: (calls) => `已略去模型的代码在运行时发起的 ${count(calls)} 次调用。`,
    images: (images) => `已略去 ${count(images)} 项图片或附件。`,
    noResult: (calls) => `${count(calls)} 次调用在日志里没有结果，已注明。`,
    extraCalls: (calls) => `一条回复容纳不下的 ${count(calls)} 次调用已略去。`,
    droppedContext: (blocks) => `已略去在一轮中途注入的 ${count(blocks)} 段上下文。`,
    failedAttempts: (attempts) => `已略去 ${count(attempts)} 次没有得到回复的请求。`,
    rewritten: () => '日志里的历史曾被截短或回退；场景会按顺序全部保留。',
    laterRequests: (requests) => `这一轮太长，一个场景放不下，已略去最后 ${count(requests)} 次请求。`,
  },
  noReplies: '模型在这些轮次里没有回复。',
  tooLarge: (last) => `这些轮次太长，删节后一个场景仍放不下。请去掉第 ${last} 轮之后的轮次。`,
} satisfies typeof en;
