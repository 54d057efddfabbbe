import { count } from '../../../i18n/format.ts';
import type en from './en.ts';

export default {
  viewer: {
    load: '開啟會話記錄',
    privacyTitle: '會話記錄載有你輸入的每一句話，以及 Agent 讀過的每一個檔案。',
    privacy:
      '請自行檢查，切勿傳送給任何人，只分享數字。本頁只在你的裝置上讀取記錄；除非你主動打開，否則不會顯示當中的文字。',
    drop: '把會話記錄、ZIP 或整個資料夾拖到這裡',
    formats: '支援 dsh、Claude Code、Codex 及 JSON 訊息陣列',
    chooseFiles: '選擇檔案',
    chooseFolder: '選擇資料夾',
    paste: '貼上文字',
    pasteLabel: '會話記錄的文字，或 JSON 訊息陣列',
    readPasted: '讀取',
    where: '我的記錄在哪裡？',
    unix: 'macOS 及 Linux',
    hiddenFolders:
      '這些資料夾是隱藏的。在選擇檔案的視窗，macOS 按 ⌘⇧G、Linux 按 Ctrl+L 再輸入路徑；Windows 則把路徑貼到網址列。',
    dshExport: '在 dsh 亦可輸入 /export，再開啟它儲存的 ZIP。',
    samplesTitle: '沒有記錄？試試範例',
    samples: {
      repair: '一次小修正',
      long: '一段長會話',
      loop: '原地打轉',
      'cache-miss': '快取未命中',
      compaction: '上下文壓縮',
      subagent: '子代理',
      'personal-data': '虛構的個人資料',
    },
    sampleNote: '這是預先編寫的英文範例，詞元數目是製作時估算的。',
    sampleFailed: '未能載入範例。請檢查網絡，然後重新載入網頁。',
    reading: '讀取中…',
    cancel: '取消',
    failed: '未能讀出任何會話。',
    sessions: (sessions) => `共有 ${count(sessions)} 個會話，請選擇一個`,
    session: (number) => `會話 ${count(number)}`,
    columns: { session: '會話', format: '工具', start: '開始時間' },
    showTitles: '顯示標題',
    hideText: '隱藏全部記錄原文',
    showMore: '顯示更多',
    hasNotice: '這個會話有部分內容無法讀取',
    allSessions: '所有會話',
    close: '關閉這份記錄',
    opened: (format) => `你的 ${format} 記錄`,
  },
  passedOver: {
    skipped: (files) => `已略過 ${count(files)} 個檔案：並非本頁能讀取的記錄格式。`,
    unread: (files) => `有 ${count(files)} 個檔案未能讀取。`,
    more: (files) => `另有 ${count(files)} 個`,
  },
} satisfies typeof en;
