import type en from './en.ts';

export default {
  kinds: {
    head: '系統提示和工具',
    inherited: '承接的歷史',
    'cache-miss': '快取未命中',
    results: '工具結果',
    injected: '注入的上下文',
    conversation: '對話本身',
    unlogged: '記錄沒有顯示的輸入',
    output: '模型的輸出',
    subagents: '子代理',
    auxiliary: '輔助請求',
    failed: '失敗的嘗試',
  },
} satisfies typeof en;
