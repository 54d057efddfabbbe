import { inChinese } from '#i18n/format.ts';
import type en from './en.ts';

export default {
  lesson: {
    prices: (model, date) => `費用按估算的詞元數目及 ${model} 在 ${date} 的繁忙時段價格計算。`,
    swap: '換上另一個情境',
    times: inChinese,
    predict: '先預測一下',
    predictNote: '選一個，再看看結果。',
    outcome: '你的預測準確嗎？',
    youPredicted: '你的預測：',
    predictedRight: '✓ 正是如此。',
    predictedWrong: '✕ 結果並非這樣。',
    check: '考考自己',
    right: '✓ 正確。',
    wrong: '✕ 不太對。',
    number: {
      yours: '你的答案',
      mark: '核對',
      unread: '請輸入一個數字，例如 1,200 或 3.5。',
      high: '太大了。',
      low: '太小了。',
      show: '顯示答案',
      answer: (answer) => `答案是 ${answer}。`,
      within: (tolerance) => `相差不多於 ${tolerance} 都算正確。`,
    },
    answers: { allow: '允許', deny: '拒絕' },
    reading: '延伸閱讀',
    summary: '重點回顧',
  },
  classMode: { name: '課堂模式', leave: '離開課堂模式' },
} satisfies typeof en;
