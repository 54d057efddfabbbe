import { count } from '#i18n/format.ts';
import type en from './en.ts';

export default {
  threeViews: {
    task: '同一刻，三個角度',
    panes: { screen: '你的畫面', log: '事件記錄', context: '模型的上下文' },
    sizes: {
      screen: (things) => `${count(things)} 項`,
      log: (lines) => `至今 ${count(lines)} 行`,
      context: (blocks) => `${count(blocks)} 塊`,
    },
    toScreen: '畫面',
    toModel: '模型',
    empty: '暫時未有內容。',
    removed: '已移除',
    asked: (tool) => `可否執行 ${tool}？`,
    allowed: '允許',
    refused: '拒絕',
    returned: '工具已執行完畢。',
    earlier: '上一刻',
    later: '下一刻',
    opening: '記錄剛剛建立。按「下一刻」或任選一行，留意另外兩個角度哪個會改變。',
    closing: (lines, blocks) =>
      `記錄保留了全部 ${count(lines)} 行，畫面亦保留整段對話，模型卻只剩下 ${count(blocks)} 塊。`,
    meanings: {
      other: '這是 Harness 的內部帳目，不會為對話介面或上下文增添內容。',
      boundary: '這一行標示回合或步驟的起訖，不會送給模型。',
      stream: '回覆或錯誤是一段一段傳回來的，這裡併作一行。保留它們只是為了重播。',
      user: '你送出一則訊息。它先寫入記錄，另外兩個角度再從記錄取用。',
      injected: '事件類型一樣，但這一則出自 Harness。模型會讀到，對話介面卻不顯示。',
      header: '系統提示和工具只在這裡記錄一次，其後每次請求都以它們開頭。',
      'title-request': '為了擬標題，另外送出一次請求。它不算一步，也不屬於這段對話。',
      title: '標題在你的畫面出現，正在工作的模型卻不知情。',
      reply: '完整的回覆加入歷史，當中有一個工具呼叫。',
      answer: '模型以文字作答，三個角度都多了這個答覆。',
      call: 'Harness 開始處理呼叫，畫面隨即顯示。上下文早已有它，就在那個回覆裡。',
      asked: 'Harness 停下來問你。模型並非在等候：它那次請求已經完結。',
      decided: '你作出答覆。這一按見於畫面和記錄，上下文卻沒有改變。',
      result: '結果加入歷史。它只交代工具做了甚麼，沒有提及你那一按。',
      retry: '一次請求失敗，Harness 在同一步之內重發。只有記錄留下這件事。',
      command: '你輸入一個指令。它的對象是 Harness，所以不會加入歷史。',
      summary: '這一行以摘要取代了上下文的整段歷史。記錄和畫面上的內容則全部保留。',
    },
  },
  addOns: {
    task: '同一項任務，有沒有擴充功能',
    switches: { skill: '技能', mcp: 'MCP 伺服器' },
    states: { off: '關', on: '開', denied: '開，但拒絕呼叫' },
    tags: { skill: '+技能', mcp: '+MCP' },
    request: (request) => `第 ${request} 次請求`,
    resent: (request) => `重發第 ${request} 次，再加：`,
    answer: '答覆',
    loop: '記錄所見的迴圈',
    plain: '沒有擴充功能時，模型讀取一個檔案便作答。請開啟技能。每一塊都可以打開看原文。',
    withSkill: (tokens) =>
      `第 1 次請求多了約 ${count(tokens)} 個詞元：技能的名稱、用途，以及一件載入工具。模型提出要求後，正文才隨第 2 次請求送出。`,
    withMcp: (tokens) =>
      `第 1 次請求多了一項工具定義，約 ${count(tokens)} 個詞元。你允許呼叫，日期便以普通的工具結果回傳。`,
    denied: (tokens) =>
      `第 1 次請求仍然多了約 ${count(tokens)} 個詞元，但你拒絕了呼叫。伺服器雖已連接，通告卻沒有日期。`,
    both: (requests) => `內容多了，通告更完整，請求仍是 ${count(requests)} 次。迴圈的事件和次序不變，只是呼叫多了。`,
  },
} satisfies typeof en;
