import type en from './en.ts';

export default {
  title: '分享数字',
  lead: '这些文件只有数字，不含文本、标题、路径、时间，也不含模型和工具的名称。要分享就分享它们，不要分享日志。老师可以在班级页面打开 JSON 或 CSV。',
  makeCard: '生成图片卡片',
  saveCard: '保存图片',
  csv: '保存为 CSV',
  json: '保存为 JSON',
  cardTitle: '用数字看一次 Agent 会话',
  cardMap: '每行是一次请求；深色是新增的，浅色是重发的。',
  cardCost: '按 API 价格估算的费用',
  cardOwnCost: '按自选价格估算的费用',
  cardFooter: 'Agent Loop Lab · 只有数字，不含日志里的文字',
} satisfies typeof en;
