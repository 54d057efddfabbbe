import { count } from '#i18n/format.ts';
import type en from './en.ts';

export default {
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
  more: (models) => `显示更多（还有 ${count(models)} 个模型）`,
  orType: '也可以直接填写价格，单位是美元 / 百万 token。输入和输出必须填写；缓存价格留空时，按输入价格计算。',
  lasts: '你设定的价格适用于在本页打开的每一份日志。这些价格不会保存，刷新页面就会清除。',
  columns: { rate: '计费项', tokens: 'Token', cost: '费用' },
  rates: {
    input: '未缓存的输入',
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
} satisfies typeof en;
