import { count } from '#i18n/format.ts';
import { LIMITS, ROOM_FOR_FILES } from '#scenario/limits.ts';
import type en from './en.ts';

export default {
  studio: {
    mode: '製作方式',
    modes: { write: '編寫', form: '表單', record: '錄製' },
    start: '新增或開啟',
    handOut: '派發',
    unit: '編排單元',
    guide: '指南',
    lookUp: '查閱情境參考',
    editor: '情境的 YAML 文字',
    editorKeys: '按 Tab 縮排。要離開編輯器，先按 Esc，再按 Tab。',
    completions: '輸入建議',
    preview: '預覽',
    status: {
      checking: '正在檢查…',
      good: '每條路徑都能順利執行。',
      stale: '發現問題。示範區顯示的是上一次順利執行的版本。',
      bad: '發現問題。',
    },
    saved: '已儲存在這部裝置上',
    unsaved: '這個瀏覽器的儲存空間已滿或被停用，有草稿未能儲存。離開之前請在「派發」下載它的 YAML 檔案。',
    otherTab: '另一個分頁修改了這份草稿，重新載入即可看到該版本。如果在這裡繼續修改，會另存為一份草稿。',
    missing: {
      draft:
        '這個瀏覽器裡沒有這份草稿。草稿只儲存在編寫它的瀏覽器裡，請用連結或檔案把它帶過來。下面顯示的是範本，你的草稿都沒有改動。',
      example: '沒有這個名稱的內置情境。下面顯示的是範本，你的草稿都沒有改動。',
    },
    noPreview: '情境能順利執行後，示範區便會在這裡出現。',
    starts: {
      lessons: '從範例課開始',
      fresh: '從情境開始',
      template: '簡短的範本',
      fromLog: '取自真實的會話',
      makeScenario: '用記錄製作情境',
      existing: '開啟檔案或連結',
      drafts: '你的草稿',
      draftsNote: '開始另一個情境不會覆寫任何草稿。',
      gallery: '所有情境',
      untitled: '未命名',
      remove: (title) => `刪除「${title}」`,
      confirmRemove: (title) => `要刪除草稿「${title}」嗎？刪除後無法復原。`,
    },
    ways: {
      notYet: '每條路徑都能順利執行後，才可以製作連結、HTML 檔案或教材套件。',
      unsavedPart: '表單中有一項內容尚未儲存，派發出去的課不包含它。',
      link: '連結',
      linkNote: '整個情境都在連結裡，不會上載任何內容。修改之後請派發新的連結。',
      opensIn: '開啟方式',
      playPage: '單獨播放，附課堂模式',
      embed: '嵌入其他網頁（iframe 程式碼）',
      inLesson: (number, title) => `放進第 ${number} 課：${title}`,
      files: '檔案',
      html: '下載 HTML 檔案',
      htmlFailed: '未能載入播放器。請檢查網絡，然後再按一次。',
      scorm: 'SCORM 教材套件',
      scormNote: '適用於 Moodle 等學習平台，成績會記入平台。',
      scormLarge: '教材套件超過 2 MB。如果平台拒絕上載，請縮小檔案或減少審批。',
      htmlNote: '在本機播放，毋須網絡。iPad 和 iPhone 無法執行。',
      yaml: '下載 YAML 檔案',
      yamlNote: '情境的原文，可以留存，或交給其他老師。',
      marking: { text: '學生在結尾按「交功課」，再把檔案傳給你。', label: '如何批改' },
    },
  },
  recorder: {
    intro: '毋須編寫 YAML。先在這裡設定任務，再由你扮演模型；你的回覆就是腳本。',
    title: '標題',
    prompt: '用戶輸入的話',
    fileName: (number) => `第 ${number} 個檔案的名稱`,
    fileText: (number) => `第 ${number} 個檔案的內容`,
    addFile: '加入檔案',
    removeFile: (number) => `移除第 ${number} 個檔案`,
    chooseFiles: '選擇檔案',
    dropFiles: '也可以把文字檔拖到這裡',
    refused: {
      binary: (name) => `未有加入 ${name}：它不是文字檔。請把試算表另存為 CSV，或把文件另存為純文字。`,
      encoding: (name) => `未有加入 ${name}：它的編碼不是 UTF-8。請另存為 UTF-8（在 Excel 選「CSV UTF-8」）。`,
      size: (name) => `未有加入 ${name}：檔案太大。所有檔案合計最多約 ${count(ROOM_FOR_FILES)} 個字元。`,
      lines: (name) => `未有加入 ${name}：檔案太大，超過 ${count(LIMITS.lines)} 行。`,
      count: (name) => `未有加入 ${name}：一個情境最多有 ${count(LIMITS.files)} 個檔案。`,
      log: (name) => `未有加入 ${name}：這是會話記錄，涉及私隱。請在「新增或開啟」選擇「用記錄製作情境」。`,
      unreadable: (name) => `未有加入 ${name}：瀏覽器無法讀取這個檔案，請重新選擇。`,
    },
    moreRefused: (files) => `另有 ${count(files)} 個檔案未有加入。`,
    addCall: '在這個回覆再加一個呼叫',
    call: (number) => `第 ${number} 個呼叫`,
    removeCall: (number) => `移除第 ${number} 個呼叫`,
    followUp: '用戶接着輸入的話',
    followUpNote: '可以不填。送出後會開始新的回合。',
    sendFollowUp: '送出訊息',
    unsentNote: '請先送出或清除用戶的訊息。',
    blank: '請在這裡填寫內容。',
    badName: '請為每個檔案取一個不重複的名稱，例如 notes.md 或 data/prices.csv。',
    begin: '開始扮演模型',
    change: '修改任務',
    finish: '保留這次錄製',
    finishNote: '以一個回答作結，便可以保留錄製。',
    oldReplies: {
      question: '任務已經修改，要刪除之前的回覆嗎？',
      detail: '這些回覆是為修改前的任務而寫的。如果保留，會在新任務上重新執行一次。',
      confirm: '刪除回覆',
    },
    discard: {
      question: '要放棄這次錄製嗎？',
      detail: '任務、檔案和你的回覆都會被刪除。',
      confirm: '放棄錄製',
      cancel: '繼續錄製',
    },
  },
  template: `# 你負責寫模型的回覆。工具會真正執行，除非你寫出它的結果。
# 改動任何文字，看看示範區的變化。
version: 1
title: 更新學會通告
goal: 看看 Agent 怎樣修改檔案。
lesson: # 可以不寫：學生閱讀和作答的內容
  - text: 一句話要用 {{requests}} 次模型請求，看看原因。
  - widget: stage
  - check: 是誰修改了 notice.md？
    options:
      - label: 模型
        feedback: 模型只是提出修改的要求。
      - label: Harness
        correct: true
  - widget: map
switches:
  edit: [allow, ask] # 學生可以選的規則
files: # 開始時磁碟上的檔案
  notice.md: |
    棋藝學會逢星期一聚會。
turns:
  - user: 聚會改在星期五，請更新通告。
    replies: # 每次請求對應一個回覆
      - calls:
          - read: notice.md
        caption: 模型須先要求讀取，才看得到檔案。
      - calls:
          - edit:
              file_path: notice.md
              old_string: 星期一
              new_string: 星期五
        ifDenied: # 如果學生拒絕
          - say: 你拒絕了修改，通告仍然寫着星期一。
      # 沒有呼叫的回覆會結束這個回合。
      - say: 已經改好，通告現在寫着星期五。
`,
} satisfies typeof en;
