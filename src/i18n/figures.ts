import type { Figure } from '../analysis/figures.ts';
import { count, plural } from './format.ts';
import { dictionary, type Locale } from './locales.ts';

export const figureText = dictionary(
  {
    turns: 'Turns',
    requests: 'Model requests',
    toolCalls: 'Tool calls',
    totalSent: 'Total sent',
    resendFactor: 'Resend factor',
    cacheHitRate: 'Cache hit rate',
    meanings: {
      turns: 'Tasks that you started',
      requests: 'Times the model replied',
      toolCalls: 'Actions that it asked for',
      totalSent: 'Tokens, over all requests',
      resendFactor: 'Times each token was sent',
      cacheHitRate: 'Input at the cached price',
    },
    bases: {
      reported: 'reported',
      'at-least': 'some requests report none',
      estimated: 'estimated',
      'not-reported': 'not reported',
    },
    automaticTurns: (turns: number) => `+ ${count(turns)} automatic`,
    failedAttempts: (attempts: number) => `+ ${plural(attempts, 'failed attempt')}`,
    subagentRequests: (requests: number) => `+ ${count(requests)} by subagents`,
    auxiliaryRequests: (requests: number) => `+ ${count(requests)} auxiliary`,
    subagentToolCalls: (calls: number) => `+ ${count(calls)} by subagents`,
    pending: '+ 1 not answered yet',
    toolErrors: (errors: number) => `${count(errors)} failed or denied`,
  },
  {
    turns: '轮次',
    requests: '模型请求',
    toolCalls: '工具调用',
    totalSent: '累计发送',
    resendFactor: '重发倍数',
    cacheHitRate: '缓存命中率',
    meanings: {
      turns: '你发起的任务数',
      requests: '模型回复的次数',
      toolCalls: '模型提出的操作数',
      totalSent: '所有请求的 token 总数',
      resendFactor: '每个 token 平均发送的次数',
      cacheHitRate: '按缓存价计费的输入',
    },
    bases: { reported: '来自日志', 'at-least': '部分请求没有用量记录', estimated: '估算', 'not-reported': '未记录' },
    automaticTurns: (turns) => `另有 ${count(turns)} 轮自动开始`,
    failedAttempts: (attempts) => `另有 ${count(attempts)} 次失败的尝试`,
    subagentRequests: (requests) => `另有子代理的 ${count(requests)} 次`,
    auxiliaryRequests: (requests) => `另有 ${count(requests)} 次辅助请求`,
    subagentToolCalls: (calls) => `另有子代理的 ${count(calls)} 次`,
    pending: '另有 1 次尚未回复',
    toolErrors: (errors) => `${count(errors)} 次失败或被拒绝`,
  },
  {
    turns: '回合',
    requests: '模型請求',
    toolCalls: '工具呼叫',
    totalSent: '累計送出',
    resendFactor: '重發倍數',
    cacheHitRate: '快取命中率',
    meanings: {
      turns: '由你開始的任務數目',
      requests: '模型回覆的次數',
      toolCalls: '模型要求的操作數目',
      totalSent: '所有請求的詞元總數',
      resendFactor: '每個詞元平均送出的次數',
      cacheHitRate: '按快取價收費的輸入',
    },
    bases: { reported: '來自記錄', 'at-least': '部分請求沒有用量記錄', estimated: '估算', 'not-reported': '沒有記錄' },
    automaticTurns: (turns) => `另有 ${count(turns)} 個自動回合`,
    failedAttempts: (attempts) => `另有 ${count(attempts)} 次失敗的嘗試`,
    subagentRequests: (requests) => `另有子代理的 ${count(requests)} 次`,
    auxiliaryRequests: (requests) => `另有 ${count(requests)} 次輔助請求`,
    subagentToolCalls: (calls) => `另有子代理的 ${count(calls)} 次`,
    pending: '另有 1 次未有回覆',
    toolErrors: (errors) => `${count(errors)} 次失敗或被拒絕`,
  },
);

const SIGNS = { reported: '', 'at-least': '≥', estimated: '≈' };

/** A figure with the sign of its basis. An unknown one is never shown as a number. */
export const showFigure = (locale: Locale, figure: Figure, format = count): string =>
  figure.basis === 'not-reported' ? figureText[locale].bases[figure.basis] : SIGNS[figure.basis] + format(figure.value);
