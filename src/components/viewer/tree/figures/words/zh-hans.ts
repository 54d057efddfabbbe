import { count } from '../../../../../i18n/format.ts';
import type en from './en.ts';

export default {
  statistics: {
    session: '会话统计',
    usage: 'Token 用量',
    context: '上下文',
    rows: {
      turns: '轮次',
      automaticTurns: '自动轮次',
      steps: '步数',
      modelMs: '模型用时',
      toolMs: '工具用时',
      cacheHitRate: '缓存命中',
      uncached: '未缓存的输入',
      cached: '命中缓存的输入',
      written: '写入缓存的输入',
      output: '输出',
      total: '合计',
    },
    pills: {
      turns: (turns) => `${count(turns)} 轮`,
      steps: (steps) => `${count(steps)} 步`,
      modelMs: (time) => `模型 ${time}`,
      toolMs: (time) => `工具 ${time}`,
      cacheHitRate: (share) => `缓存命中 ${share}`,
      input: (tokens) => `输入 ${tokens}`,
      output: (tokens) => `输出 ${tokens}`,
      total: (tokens) => `${tokens} token`,
      noUsage: '未报告用量',
      context: (amount) => `上下文 ${amount}`,
    },
    sessionNote:
      '一步是一次模型请求加上回复里的工具调用，最终失败的请求也算一步。工具用时包含等你审批和等子代理的时间，并行的调用会累加。',
    usageNote: '只统计主对话。子代理、标题和摘要另行计算。',
    contextOf: (tokens, window, share) =>
      `最后一次请求有 ${tokens} 个 token，占上下文窗口（${count(window)}）的 ${share}。`,
    contextAlone: (tokens) => `最后一次请求有 ${tokens} 个 token。日志没有给出上下文窗口的大小，所以圆环只表示构成。`,
    composition: '构成（估算）',
    preference: '调用树里的数字',
    preferences: { compact: '简洁', detailed: '详细' },
    remembered: '这个选择会保存在你的设备上。',
  },
  units: { hours: '小时', minutes: '分', seconds: '秒', aloneSeconds: '秒', milliseconds: '毫秒' },
} satisfies typeof en;
