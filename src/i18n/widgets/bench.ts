import { dictionary } from '../locales.ts';

export const benchText = dictionary(
  {
    startAgain: 'Start again',
    bulk: (model: string, date: string) =>
      `Costs are for 1,000 copies, from estimated tokens at ${model}’s peak prices of ${date}.`,
  },
  {
    startAgain: '重新开始',
    bulk: (model, date) => `费用按 1,000 份合计，依据估算的 token 数和 ${model} 在 ${date} 的高峰价格。`,
  },
  {
    startAgain: '重新開始',
    bulk: (model, date) => `費用以 1,000 份合計，按估算的詞元數目及 ${model} 在 ${date} 的繁忙時段價格計算。`,
  },
);
