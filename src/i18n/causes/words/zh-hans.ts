import type en from './en.ts';

export default {
  kinds: {
    head: '系统提示词和工具',
    inherited: '继承的历史',
    'cache-miss': '缓存未命中',
    results: '工具结果',
    injected: '注入的上下文',
    conversation: '对话本身',
    unlogged: '日志里看不到的输入',
    output: '模型的输出',
    subagents: '子代理',
    auxiliary: '辅助请求',
    failed: '失败的尝试',
  },
} satisfies typeof en;
