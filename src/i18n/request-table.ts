import { count } from './format.ts';
import { dictionary } from './locales.ts';

/** Apart from the map's words, since a lesson loads the table only when it is opened. */
export const tableText = dictionary(
  {
    columns: { request: 'Request', input: 'Input', fresh: 'New', cached: 'Cached', output: 'Output', cost: 'Cost' },
    notReported: 'not reported',
    wholeTurn: (requests: number) => `over all ${count(requests)} of its requests`,
  },
  {
    columns: { request: '请求', input: '输入', fresh: '新增', cached: '缓存命中', output: '输出', cost: '费用' },
    notReported: '未记录',
    wholeTurn: (requests) => `整轮 ${count(requests)} 次请求的合计`,
  },
  {
    columns: { request: '請求', input: '輸入', fresh: '新增', cached: '快取命中', output: '輸出', cost: '費用' },
    notReported: '沒有記錄',
    wholeTurn: (requests) => `整個回合 ${count(requests)} 次請求的總數`,
  },
);
