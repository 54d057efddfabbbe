import { dictionary } from '../locales.ts';

export const benchText = dictionary(
  {
    startAgain: 'Start again',
    prices: (model: string, date: string) => `Costs are from estimated tokens at ${model}’s peak prices of ${date}.`,
  },
  {
    startAgain: '重新开始',
    prices: (model, date) => `费用依据估算的 token 数和 ${model} 在 ${date} 的高峰价格。`,
  },
  {
    startAgain: '重新開始',
    prices: (model, date) => `費用按估算的詞元數目及 ${model} 在 ${date} 的繁忙時段價格計算。`,
  },
);
