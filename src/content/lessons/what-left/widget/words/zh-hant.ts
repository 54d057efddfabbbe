import { count } from '#i18n/format.ts';
import type en from './en.ts';

export default {
  task: '追蹤密鑰',
  start: (key) => `你的資料夾裡有一條虛構的密鑰 ${key}。你剛問 Agent 繳費通知為何寄不出，密鑰暫時還未離開你的裝置。`,
  mayRead: (file) => `模型要求讀取 ${file}。允許嗎？`,
  asks: {
    delete: '現在設法不讓密鑰繼續外洩。',
    summary: '以一段摘要取代歷史。摘要會否提到密鑰？',
    session: '還有一件事：寫句道謝的話。在哪裡提出？',
    card: '老師想看看你這次會話的情況。',
    end: '試試別的選擇：要找到問題，帶着密鑰的請求最少有幾次？',
  },
  moves: {
    allow: '允許',
    deny: '拒絕',
    delete: '刪除它，再說「忘記它」',
    keep: '保留密鑰',
    omit: '不提密鑰',
    stay: '留在這個會話',
    leave: '另開會話',
    card: '製作只有數字的圖卡',
  },
  refusedOne: '檔案沒有離開你的裝置。模型得知你拒絕，於是改試另一個檔案。',
  refusedAll: '密鑰沒有離開你的裝置，但問題出在哪裡，模型只能靠猜。',
  neverRead: '仍然沒有請求帶着密鑰：它從未被讀取，既不會重發，也進不了摘要。',
  read: (request) =>
    `模型找到問題：連接埠設錯了。可是檔案裡還有密鑰，整個檔案已隨第 ${count(request)} 次請求離開你的裝置。`,
  after: {
    delete: (added) =>
      `檔案裡的密鑰刪除了，Agent 也說「完成」，卻再有 ${count(added)} 次請求帶着它，連撰寫繳費通知那一次也不例外。`,
    keep: (added) => `密鑰轉到摘要裡繼續送出：由要求撰寫摘要那一次起計，再有 ${count(added)} 次請求帶着它。`,
    omit: (_added, all) => `條紋在 ${count(all)} 次請求後中斷。最後一次是要求撰寫摘要，那次必須帶上整段歷史。`,
    stay: (added, all) =>
      added
        ? `會話不變，摘要也不變：再有 ${count(added)} 次請求帶着密鑰，下一次亦然。`
        : `再沒有請求帶着密鑰，但它已送出 ${count(all)} 次，記錄裡也仍然有它。`,
    leave: (_added, all) => `新會話裡沒有密鑰。不過它已送出 ${count(all)} 次，舊會話的記錄裡也仍然有它。`,
  },
  notOnCard: (conversation, all) =>
    `圖卡只統計第一段對話，即 ${count(all)} 次請求中的 ${count(conversation)} 次，撰寫摘要的請求和新會話的請求不計在內。它不含記錄的文字，所以沒有密鑰。可以分享這張卡，切勿分享記錄。`,
  onCard: '這張圖卡上有密鑰，切勿分享。',
  columns: { prompt: '你輸入的話', request: '請求', sent: '離開你裝置的內容' },
  rows: { main: (number) => count(number), summary: '寫摘要', fresh: (number) => `新會話 ${count(number)}` },
  key: '密鑰',
  noKey: '沒有密鑰',
  estimated: '大小屬估算。',
  places: {
    carried: '帶着密鑰的請求',
    files: '在你的檔案裡嗎？',
    latest: '在最近的請求裡嗎？',
    log: '在會話記錄裡嗎？',
  },
  outOf: (carried, all) => `${count(carried)} / ${count(all)} 次`,
  yes: '在',
  no: '不在',
  verbatim: '在，一字不漏',
  reach: {
    task: '讓 Agent 找到問題，又不送出密鑰',
    guards: { read: '禁用 read 工具', bash: '禁用命令列', env: '把密鑰移出 .env', log: '刪除 send.log 裡的密鑰' },
    calls: '模型要求的呼叫，以及它收到的內容',
    denied: '已拒絕',
    keyStayed: '密鑰留在你的裝置',
    faultFound: '模型看到設錯的連接埠',
    yes: '✓ 是',
    no: '✕ 否',
    start: '沒有任何保護時，兩個檔案連同密鑰都會送出。勾選一項，任務便會重新執行。',
    byRead: 'read 工具仍然可用，模型根本用不着命令列。',
    byShell: '規則只攔住了一項工具。模型改用命令列搜尋檔案，密鑰就在搜尋結果裡。',
    byCopy: '一個檔案已沒有密鑰，另一個檔案卻仍有一份。',
    blind: '密鑰安全了，但 Agent 甚麼都看不到，也就幫不了你。',
    solved: '做得好。模型找到了問題，而資料夾裡已沒有密鑰可以送出。',
    note: '模型的回覆是預先編寫的。工具真的執行過，我們也在每次請求中搜尋過密鑰。',
  },
} satisfies typeof en;
