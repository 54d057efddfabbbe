import { inChinese } from '#i18n/format.ts';
import type en from './en.ts';

export default {
  lesson: {
    prices: (model, date) => `费用依据估算的 token 数和 ${model} 在 ${date} 的高峰价格。`,
    swap: '换成别的场景',
    times: inChinese,
    predict: '先猜一猜',
    predictNote: '选一个，再去验证。',
    outcome: '你猜对了吗？',
    youPredicted: '你的预测：',
    predictedRight: '✓ 正是这样。',
    predictedWrong: '✕ 结果并非如此。',
    check: '自测',
    right: '✓ 对。',
    wrong: '✕ 不对。',
    number: {
      yours: '你的答案',
      mark: '核对',
      unread: '请输入一个数字，例如 1,200 或 3.5。',
      high: '太大了。',
      low: '太小了。',
      show: '显示答案',
      answer: (answer) => `答案是 ${answer}。`,
      within: (tolerance) => `相差不超过 ${tolerance} 都算对。`,
    },
    answers: { allow: '允许', deny: '拒绝' },
    reading: '延伸阅读',
    summary: '记住这几点',
  },
  classMode: { name: '课堂模式', leave: '退出课堂模式' },
} satisfies typeof en;
