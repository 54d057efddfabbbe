import { count } from '#i18n/format.ts';
import type en from './en.ts';

export default {
  text: '文字',
  wire: '實際傳送的 JSON',
  wireForm: '以 chat-completions API 的格式顯示。',
  showAs: '顯示方式',
  call: '工具呼叫',
  image: '圖片',
  showRest: (characters) => `顯示更多（尚餘 ${count(characters)} 個字元）`,
  basisNotes: {
    written: '這個結果由情境的作者預先寫好，工具並沒有執行。',
    recorded: '這個結果由情境的作者取自真實的會話，可能經過刪減或修改。工具在這裡並沒有執行。',
  },
  images: {
    remote: '圖片位於以下網址，本頁不會載入：',
    absent: '記錄裡沒有保存的圖片或附件',
    unshown: '這類附件不會顯示',
    broken: '圖片已損壞。',
  },
} satisfies typeof en;
