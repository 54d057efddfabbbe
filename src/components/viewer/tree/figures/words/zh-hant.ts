import { count } from '../../../../../i18n/format.ts';
import type en from './en.ts';

export default {
  statistics: {
    session: '會話統計',
    usage: '詞元用量',
    context: '上下文',
    rows: {
      turns: '回合',
      automaticTurns: '自動回合',
      steps: '步數',
      modelMs: '模型用時',
      toolMs: '工具用時',
      cacheHitRate: '快取命中',
      uncached: '未快取的輸入',
      cached: '命中快取的輸入',
      written: '寫入快取的輸入',
      output: '輸出',
      total: '總計',
    },
    pills: {
      turns: (turns) => `${count(turns)} 個回合`,
      steps: (steps) => `${count(steps)} 步`,
      modelMs: (time) => `模型 ${time}`,
      toolMs: (time) => `工具 ${time}`,
      cacheHitRate: (share) => `快取命中 ${share}`,
      input: (tokens) => `輸入 ${tokens}`,
      output: (tokens) => `輸出 ${tokens}`,
      total: (tokens) => `${tokens} 詞元`,
      noUsage: '未有報告用量',
      context: (amount) => `上下文 ${amount}`,
    },
    sessionNote:
      '一步即一次模型請求連同回覆裡的工具呼叫，最終失敗的請求也算一步。工具用時包括等候你審批及等候子代理的時間，同時進行的呼叫會相加。',
    usageNote: '只計算主對話。子代理、標題及摘要另行計算。',
    contextOf: (tokens, window, share) =>
      `最後一次請求有 ${tokens} 個詞元，佔上下文視窗（${count(window)}）的 ${share}。`,
    contextAlone: (tokens) => `最後一次請求有 ${tokens} 個詞元。記錄沒有載明上下文視窗的大小，因此圓環只顯示組成。`,
    composition: '組成（估算）',
    preference: '呼叫樹裡的數字',
    preferences: { compact: '簡潔', detailed: '詳細' },
    remembered: '這項選擇會儲存在你的裝置上。',
  },
  units: { hours: '小時', minutes: '分', seconds: '秒', aloneSeconds: '秒', milliseconds: '毫秒' },
} satisfies typeof en;
