import { UNNAMED } from '../analysis/cost/model-names.ts';
import { count, plural } from './format.ts';
import { dictionary } from './locales.ts';

/** The session's cost and the price list. */
export const priceText = dictionary(
  {
    title: 'What it cost',
    noPrice: 'No price yet',
    nothing: 'This log holds no request to price.',
    atListPrices: (date: string) => `At API prices of ${date}.`,
    atOwnPrices: 'At your own prices.',
    lowerBound:
      'An API bill could be higher, since an agent makes requests that it does not log. A subscription is not billed by the token.',
    caveats: {
      unpriced: (requests: number) => `This leaves out ${plural(requests, 'request')} with no price.`,
      estimated: (requests: number) =>
        `It includes an estimate for ${plural(requests, 'request')} with no reported usage.`,
      partialOutput: (requests: number) => `The log counts only part of the output of ${plural(requests, 'request')}.`,
      uncountedFailures: (attempts: number) =>
        `This leaves out ${plural(attempts, 'failed attempt')} with no reported usage.`,
      offPeak: (requests: number) => `The provider’s off-peak discount applies to ${plural(requests, 'request')}.`,
    },
    priceAs: (model: string) =>
      model === UNNAMED
        ? 'The log names no model for some requests. Price them as'
        : `“${model}” is not in the price list. Price it as`,
    more: (models: number) => `Show more (${plural(models, 'model')} left)`,
    orType:
      'Or type the prices, in US dollars per million tokens. Input and output are needed. With no cache prices, cached tokens cost as much as other input.',
    lasts: 'Your prices apply to every log that you open on this page. They are not saved, so a reload clears them.',
    choose: 'Choose a model',
    columns: { spender: 'Spent by', rate: 'Charged for', requests: 'Requests', tokens: 'Tokens', cost: 'Cost' },
    spenders: {
      main: 'Main conversation',
      subagent: 'Subagents',
      auxiliary: 'Auxiliary requests',
      failed: 'Failed attempts',
    },
    rates: {
      input: 'Uncached input',
      cacheRead: 'Cache read',
      cacheWrite: 'Cache write',
      cacheWrite1h: '1-hour cache write',
      output: 'Output',
    },
    list: 'See or edit the price list',
    unit: (date: string) => `US dollars per million tokens, compiled on ${date}.`,
    find: 'Find a model',
    showing: (shown: number, found: number) =>
      found ? `Showing ${count(shown)} of ${plural(found, 'model')}.` : 'No listed model has that name.',
    credit: (catalogue: string) => `Most prices come from ${catalogue}. Read its licence`,
    model: 'Model',
    used: 'used here',
    edited: 'edited',
    reseller: (name: string) => `${name}’s price`,
    long: (tokens: number) => `dearer above ${count(tokens)} tokens`,
    offPeak: 'peak price',
    field: (model: string, rate: string) => `${model}: ${rate}`,
    invalid: (field: string) =>
      `${field} needs a number from 0 to 1,000,000, such as 0.3. What you typed there is not used.`,
    reset: 'Restore the listed prices',
  },
  {
    title: '花了多少钱',
    noPrice: '暂无价格',
    nothing: '这份日志里没有可以计价的请求。',
    atListPrices: (date) => `按 ${date} 的 API 价格计算。`,
    atOwnPrices: '按你填写的价格计算。',
    lowerBound: 'Agent 还会发出不写进日志的请求，所以实际的 API 账单可能更高。订阅套餐不按 token 收费。',
    caveats: {
      unpriced: (requests) => `有 ${count(requests)} 次请求没有价格，未计入。`,
      estimated: (requests) => `有 ${count(requests)} 次请求没有用量记录，是根据文本估算的。`,
      partialOutput: (requests) => `有 ${count(requests)} 次请求的输出，日志只记了一部分。`,
      uncountedFailures: (attempts) => `有 ${count(attempts)} 次失败的尝试没有用量记录，未计入。`,
      offPeak: (requests) => `有 ${count(requests)} 次请求按提供方的空闲时段优惠价计算。`,
    },
    priceAs: (model) =>
      model === UNNAMED
        ? '日志没有写明部分请求用的是哪个模型。参照以下模型计价'
        : `价目表里没有“${model}”。参照以下模型计价`,
    more: (models) => `显示更多（还有 ${count(models)} 个模型）`,
    orType: '也可以直接填写价格，单位是美元 / 百万 token。输入和输出必须填写；缓存价格留空时，按输入价格计算。',
    lasts: '你设定的价格适用于在本页打开的每一份日志。这些价格不会保存，刷新页面就会清除。',
    choose: '选择模型',
    columns: { spender: '来源', rate: '计费项', requests: '请求数', tokens: 'Token', cost: '费用' },
    spenders: { main: '主对话', subagent: '子代理', auxiliary: '辅助请求', failed: '失败的尝试' },
    rates: {
      input: '未缓存输入',
      cacheRead: '缓存命中',
      cacheWrite: '缓存写入',
      cacheWrite1h: '1 小时缓存写入',
      output: '输出',
    },
    list: '查看或修改价目表',
    unit: (date) => `单位是美元 / 百万 token，整理于 ${date}。`,
    find: '查找模型',
    showing: (shown, found) =>
      found ? `共 ${count(found)} 个模型，显示其中 ${count(shown)} 个。` : '价目表里没有这个名称的模型。',
    credit: (catalogue) => `大部分价格来自 ${catalogue}。查看许可证`,
    model: '模型',
    used: '本次用到',
    edited: '已修改',
    reseller: (name) => `${name} 的价格`,
    long: (tokens) => `超过 ${count(tokens)} 个 token 加价`,
    offPeak: '高峰价',
    field: (model, rate) => `${model}：${rate}`,
    invalid: (field) => `“${field}”要填 0 到 1,000,000 之间的数，例如 0.3。刚才填的内容没有生效。`,
    reset: '恢复原价目表',
  },
  {
    title: '花了多少錢',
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
    priceAs: (model) =>
      model === UNNAMED
        ? '記錄沒有註明部分請求使用哪個模型。參照以下模型計價'
        : `價目表沒有「${model}」。參照以下模型計價`,
    more: (models) => `顯示更多（尚有 ${count(models)} 個模型）`,
    orType: '也可以直接填寫價格，以每百萬個詞元的美元價計。輸入和輸出必須填寫；快取價格如留空，則按輸入價格計算。',
    lasts: '你設定的價格適用於在本頁開啟的每一份記錄。這些價格不會儲存，重新載入頁面便會清除。',
    choose: '選擇模型',
    columns: { spender: '來源', rate: '收費項目', requests: '請求次數', tokens: '詞元', cost: '費用' },
    spenders: { main: '主對話', subagent: '子代理', auxiliary: '輔助請求', failed: '失敗的嘗試' },
    rates: {
      input: '未快取輸入',
      cacheRead: '快取命中',
      cacheWrite: '快取寫入',
      cacheWrite1h: '1 小時快取寫入',
      output: '輸出',
    },
    list: '查看或修改價目表',
    unit: (date) => `以每百萬個詞元的美元價計，於 ${date} 整理。`,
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
  },
);
