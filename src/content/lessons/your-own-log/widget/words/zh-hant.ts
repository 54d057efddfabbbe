import { count } from '#i18n/format.ts';
import type en from './en.ts';

const given = (...parts: (string | false)[]) => parts.filter(Boolean);

export default {
  openViewer: '開啟檢視器',
  viewerInvitation: '記錄只會在你自己的裝置上讀取；沒有記錄也可以用範例。',
  title: '先猜，後看',
  lead: '回想你打算開啟的那次會話，想想你一共輸入了多少則訊息。它們加起來有多少？',
  fields: { requests: '向模型送出多少次請求', tokens: '合共送出多少詞元' },
  skip: '不猜了',
  guessed: (requests, tokens) =>
    `你猜的是 ${given(requests !== undefined && `${count(requests)} 次請求`, tokens !== undefined && `${count(tokens)} 個詞元`).join('、')}。`,
  noGuess: '你沒有猜。',
  beside: '你的猜測與記錄',
  yours: '你的猜測',
  openSample: '開啟範例',
  onlySamples: '課堂上只會展示範例，不會展示任何人自己的記錄。',
  back: '上一步',
  next: '下一步',
  ownLog: '用自己的記錄',
  guide: {
    name: '如何閱讀這份記錄',
    close: '關閉這些步驟',
    tasks: {
      figures: '比較回合數目、請求次數和送出的總量。跟你預期的一樣嗎？',
      causes: '在「錢花在哪裡」之下，看看最大的一項原因，以及可以怎樣做。',
      map: '在地圖找一個行數很多的回合，再看看哪一行比上一行長得最多。',
      takeaways: '閱讀三個重點，記下最令你意外的數字。',
      questions: '四條問題都先自行作答，再顯示答案。',
      ask: '如果記錄屬於你，請在同一個會話向 Agent 提出這條問題，再作比較。',
    },
  },
  figures: {
    last: '最後一次請求',
    all: '所有請求',
  },
  stop: (stop, all) => `第 ${stop} 頁，共 ${all} 頁。`,
  sample: (name) => `範例：${name}`,
} satisfies typeof en;
