import { count } from '#i18n/format.ts';
import type en from './en.ts';

export default {
  noPrice: '未有價格',
  nothing: '這份記錄沒有可以計價的請求。',
  atListPrices: (date) => `按 ${date} 的 API 價格計算。`,
  atOwnPrices: '按你填寫的價格計算。',
  lowerBound: 'Agent 還會送出不寫入記錄的請求，因此實際的 API 帳單可能更高。月費計劃則不按詞元收費。',
  caveats: {
    unpriced: (requests) => `${count(requests)} 次請求沒有價格，未有計算在內。`,
    estimated: (requests) => `${count(requests)} 次請求沒有用量記錄，改按文字估算。`,
    partialOutput: (requests) => `${count(requests)} 次請求的輸出，記錄只計算了一部分。`,
    uncountedFailures: (attempts) => `${count(attempts)} 次失敗的嘗試沒有用量記錄，未有計算在內。`,
    offPeak: (requests) => `${count(requests)} 次請求按供應商的非繁忙時段優惠價計算。`,
  },
  more: (models) => `顯示更多（尚有 ${count(models)} 個模型）`,
  orType: '也可以直接填寫價格，單位是每百萬個詞元多少美元。輸入和輸出必須填寫；快取價格如留空，則按輸入價格計算。',
  lasts: '你設定的價格適用於在本頁開啟的每一份記錄。這些價格不會儲存，重新載入頁面便會清除。',
  columns: { rate: '收費項目', tokens: '詞元', cost: '費用' },
  rates: {
    input: '未快取的輸入',
    cacheRead: '快取命中',
    cacheWrite: '快取寫入',
    cacheWrite1h: '1 小時快取寫入',
    output: '輸出',
  },
  list: '查看或修改價目表',
  unit: (date) => `單位是每百萬個詞元多少美元，於 ${date} 整理。`,
  find: '搜尋模型',
  showing: (shown, found) =>
    found ? `共 ${count(found)} 個模型，顯示其中 ${count(shown)} 個。` : '價目表沒有這個名稱的模型。',
  credit: (catalogue) => `大部分價格來自 ${catalogue}。查看授權條款`,
  model: '模型',
  used: '這次用到',
  edited: '已修改',
  reseller: (name) => `${name} 的價格`,
  long: (tokens) => `超過 ${count(tokens)} 個詞元加價`,
  offPeak: '繁忙時段價',
  field: (model, rate) => `${model}：${rate}`,
  invalid: (field) => `「${field}」須填上 0 至 1,000,000 的數字，例如 0.3。剛才填寫的內容並未生效。`,
  reset: '還原價目表',
} satisfies typeof en;
