import type en from './en.ts';

export default {
  title: '分享數字',
  lead: '這些檔案只有數字，不含文字、標題、路徑、時間，也沒有模型及工具的名稱。請分享它們，不要分享記錄。老師可以在班別頁面開啟 JSON 或 CSV。',
  makeCard: '製作圖卡',
  saveCard: '儲存圖片',
  csv: '儲存為 CSV',
  json: '儲存為 JSON',
  cardTitle: '從數字看一次 Agent 會話',
  cardMap: '每行是一次請求；深色是新增的，淺色是重發的。',
  cardCost: '按 API 價格估算的費用',
  cardOwnCost: '按自選價格估算的費用',
  cardFooter: 'Agent Loop Lab · 只有數字，不含記錄裡的文字',
} satisfies typeof en;
