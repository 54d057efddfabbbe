import { count } from '#i18n/format.ts';
import type en from './en.ts';

const given = (...parts: (string | false)[]) => parts.filter(Boolean);

export default {
  openViewer: '打开查看器',
  viewerInvitation: '日志只在你自己的设备上读取；没有日志也可以用示例。',
  title: '先猜，再看',
  lead: '回想你准备打开的那次会话，想想你一共发了几条消息。它们加起来是多少？',
  fields: { requests: '向模型发了几次请求', tokens: '一共发送了多少 token' },
  skip: '不猜了',
  guessed: (requests, tokens) =>
    `你猜的是 ${given(requests !== undefined && `${count(requests)} 次请求`, tokens !== undefined && `${count(tokens)} 个 token`).join('、')}。`,
  noGuess: '你没有猜。',
  beside: '你的猜测和日志',
  yours: '你的猜测',
  openSample: '打开示例',
  onlySamples: '课堂上只展示示例，不会展示任何人自己的日志。',
  back: '上一步',
  next: '下一步',
  ownLog: '用自己的日志',
  guide: {
    name: '怎样看这份日志',
    close: '关闭这些步骤',
    tasks: {
      figures: '比一比轮次数、请求次数和发送总量。和你想的一样吗？',
      causes: '在“钱花在哪里”下面，看看最大的一项原因，以及可以怎么做。',
      map: '在地图上找一个行数很多的轮次，再看看哪一行比上一行长得最多。',
      takeaways: '读一读三个要点，记下最让你意外的数字。',
      questions: '四个问题都先自己回答，再显示答案。',
      ask: '如果日志是你自己的，就在同一个会话里向 Agent 提这个问题，再比一比。',
    },
  },
  figures: {
    last: '最后一次请求',
    all: '所有请求',
  },
  stop: (stop, all) => `第 ${stop} 屏，共 ${all} 屏。`,
  sample: (name) => `示例：${name}`,
} satisfies typeof en;
