import type { Limit, Lookalike, OtherFile } from '#logs/problems.ts';
import { LOG_FOLDERS, OPENCODE_EXPORTS } from '#session/formats.ts';
import { count, fileSize } from '../../format.ts';
import type en from './en.ts';

const [exportOne, exportTwo] = OPENCODE_EXPORTS;
const folders = LOG_FOLDERS.map(({ folder }) => `~/${folder}`).join('、');
const whereLogsLive = `會話記錄存放在 ${folders}，或以「opencode export」匯出。`;
const howToExport = `請以「opencode session list」查出會話 ID，執行「${exportOne}」（第 2 版是「${exportTwo}」），再開啟匯出的檔案。`;

const lookalikes: Record<Lookalike, string> = {
  text: '這是純文字，不是會話記錄，也不是 JSON 訊息陣列。',
  json: '這是 JSON，但並非會話記錄或訊息陣列。',
  'web-page': '這是網頁，並非會話記錄。',
  pdf: '這是 PDF，並非會話記錄。',
  image: '這是圖片，並非會話記錄。',
  office: '這是文書軟件的文件，並非會話記錄。',
  database: '這是資料庫，並非會話記錄。',
  archive: '這個壓縮檔不是 ZIP 或 zstd 格式。請先解壓，再選擇裡面的檔案。',
  binary: '這是二進制檔案，並非會話記錄。',
  'claude-stream': '這是「claude -p」或「qwen -o stream-json」的輸出。該次執行的會話記錄是另一個檔案。',
  'codex-exec': '這是「codex exec --json」的輸出，當中沒有逐次請求的用量。',
  'prompt-history': '這是你輸入過的提示清單，不包括任何回覆。',
  'chat-export': '這是從聊天網站匯出的檔案，沒有記下模型請求。',
  'gemini-chat': '這是 Gemini 格式的對話（「/chat share」便會這樣儲存），當中沒有詞元用量。',
  'api-response': '這是模型 API 的一個回覆，不包括送出的訊息。',
  'not-a-conversation': '這份 JSON 有「messages」，但各項都沒有「user」、「assistant」之類的角色。',
};

const otherFiles: Record<OtherFile, string> = {
  keys: '從名稱看，這個檔案存有密鑰，因此沒有開啟。請勿分享。',
  'working-file': `這是 Agent 的工作檔案，並非會話記錄。${whereLogsLive}`,
  'opencode-store': `這是 OpenCode 本身的資料，與你的 API 密鑰存放在一起，請勿分享。${howToExport}`,
  'opencode-run': `這是「opencode run」的輸出，不包括你輸入的提示。${howToExport}`,
  'printed-run':
    '這是 Copilot CLI、Gemini CLI 或 pi 執行時的輸出。該次執行的會話記錄是另一個檔案，位於 ~/.copilot/session-state、~/.gemini/tmp 或 ~/.pi/agent/sessions。',
  'qwen-export': '這是 Qwen Code 以「/export」匯出的檔案，沒有記錄每次模型請求。請開啟 ~/.qwen/projects 內的會話記錄。',
  cursor:
    '這個檔案來自 Cursor，而 Cursor 不會逐次記下模型請求。詞元用量可在 Cursor 控制台的 Usage 頁面查看。如要在這裡查看會話，可改用另一個 Agent 重做這項任務，或開啟範例。',
  cline:
    '這是 Cline 的檔案，但並非它送給模型的對話。請開啟任務資料夾內的 api_conversation_history.json。它會當作訊息陣列載入，詞元數目屬估算。',
  'vscode-copilot':
    '這個檔案來自 VS Code 內的 Copilot，這裡無法讀取。VS Code 的「Show Chat Debug View」會列出它的請求。如要在這裡查看會話，可用 Copilot CLI 重做這項任務，再開啟 ~/.copilot/session-state 內的記錄。',
  'editor-store':
    '這是 Cursor 或 VS Code 的資料庫，可能存有登入憑證，因此沒有開啟。如要在這裡查看會話，可改用另一個 Agent（例如 Copilot CLI）重做這項任務，或開啟範例。',
  har: '這是記錄網絡流量的 HAR 檔案，可能含有 Cookie 及密鑰，請勿分享。請在 Network 面板複製最後一次模型請求的內容，儲存成 .json 檔案後再開啟。',
  figures: '這是由本檢視器匯出的數字，不包括對話。請在班別頁面開啟。',
  'hand-in': '這是學生的功課檔案，並非會話記錄。請在班別頁面開啟。',
};

const limits: Record<Limit, (most: number) => string> = {
  textBytes: (most) => `這個會話連同其子代理、分支和副本，解壓後超過 ${fileSize(most)}，無法一次讀取。`,
  dropBytes: (most) => `內容解壓後超過 ${fileSize(most)}。請選擇較少或較小的檔案。`,
  lineBytes: (most) => `當中有一行或一份 JSON 超出 ${fileSize(most)} 的讀取上限。`,
  windowBytes: (most) => `這個 zstd 檔案需要大於 ${fileSize(most)} 的視窗。請先以「zstd -d」解壓。`,
  zipEntries: (most) => `這個 ZIP 內有超過 ${count(most)} 個檔案。請解壓後只選擇會話記錄。`,
  innerZipBytes: (most) => `壓縮檔內另有一個大於 ${fileSize(most)} 的 ZIP。請先解壓外層。`,
  nesting: (most) => `壓縮檔層層相套，超過 ${count(most)} 層。請先解壓外面幾層。`,
};

export default {
  problems: {
    'not-a-log': ({ looksLike }) => lookalikes[looksLike] + whereLogsLive,
    'other-file': ({ is }) => otherFiles[is],
    'over-limit': ({ limit, most }) => limits[limit](most),
    'broken-json': ({ line }) =>
      `內容以 JSON 開始，但${line ? `第 ${count(line)} 行的` : ''}格式不正確。請檢查是否已完整複製、有否使用雙引號，以及最後一項之後有沒有多餘的逗號。`,
    'no-files': () => `這裡沒有檔案。${whereLogsLive}`,
    empty: () => `這個檔案沒有內容。${whereLogsLive}`,
    'no-conversation': () => '這份記錄還未有對話。請選擇一個你曾送出訊息的會話。',
    'utf-16': () =>
      '這個檔案以 UTF-16 儲存（Windows PowerShell 的「>」便會這樣）。請選擇原本的記錄、在 cmd 重新執行指令，或把檔案另存為 UTF-8。',
    'not-utf-8': () => '未能讀取這份 JSON，而且它並非有效的 UTF-8。如果它以 Big5 或 GBK 儲存，請另存為 UTF-8。',
    unreadable: () =>
      '這個檔案在選擇後有所改動（Agent 仍在執行時，記錄便會這樣），或者受到保護。請重新選擇，或複製一份再試。',
    forbidden: () => '你沒有權限讀取這個檔案或資料夾。',
    vanished: () => '這個檔案在讀取之前已被移走或刪除。',
    damaged: () => '這個檔案已損壞或不完整。請重新匯出或複製。',
    'zip-encrypted': () => '這個 ZIP 設有密碼。請先解壓，再選擇裡面的檔案。',
    'zip-method': () => '這個 ZIP 採用了少見的壓縮方式。請先解壓，再選擇裡面的檔案。',
    crashed: () => '讀取意外中斷，可能是記憶體不足。請減少檔案後再試。',
  },
  damage: {
    'broken-lines': (lost) =>
      `有 ${count(lost.count)} 行無法讀取，最先是第 ${count(lost.firstLine)} 行。數字可能偏低。`,
    'long-lines': (lost) =>
      `已略過 ${count(lost.count)} 行長於 ${fileSize(lost.limitBytes)} 的內容，最先是第 ${count(lost.firstLine)} 行。數字可能偏低。`,
    'not-utf-8': () =>
      '部分文字並非有效的 UTF-8，會變成亂碼，估算的大小亦不可靠。如果檔案以 Big5 或 GBK 儲存，請另存為 UTF-8。',
    'bad-frames': (lost) =>
      `壓縮檔有 ${count(lost.count)} 處損壞（共 ${count(lost.bytes)} 位元組），沒有計算在內。數字可能偏低。`,
    'cut-short': () => '檔案在一個項目的中途結束，可能當時仍在寫入。其後的內容已缺失。',
    'read-interrupted': () => '未能讀完整個檔案，較後的部分已缺失。請重新選擇，或複製一份再試。',
    'files-lost': (lost) => `有 ${count(lost.count)} 個檔案無法讀取，當中可能有這個會話的一部分。數字可能偏低。`,
  },
  notices: {
    'newer-version': ({ found, known }) =>
      `這份記錄採用第 ${found} 版格式，目前只支援至第 ${known} 版。新加入的內容已略過，數字或有遺漏。`,
    'header-missing': () => '有一份記錄缺了第一行，因此無從得知它與哪些記錄同屬一個會話。其餘內容已經載入。',
    'rows-missing': (notice) => `記錄提及的項目之中，有 ${count(notice.count)} 項不在檔案裡。數字只計算其餘部分。`,
    'rows-malformed': (notice) => `有 ${count(notice.count)} 個項目未能完全解讀。數字只計算其餘部分。`,
    'usage-invalid': (notice) => `有 ${count(notice.count)} 筆用量記錄的詞元數目不合理，已經剔除，總數或會偏低。`,
    'usage-missing': (notice) => `有 ${count(notice.count)} 次請求沒有記下輸入用量，所報的總數並不包括這些輸入。`,
    'usage-shared': (notice) =>
      `這份記錄只記下整次執行的詞元總數。總數已按大小分攤至 ${count(notice.count)} 次請求，因此每次請求的數字都是估算。`,
    'total-higher': ({ tokens }) => `Agent 自行計算的輸入多出 ${count(tokens)} 個詞元，可見有些請求不在這些檔案裡。`,
    'parent-missing': () =>
      '這裡只有子代理的工作，欠缺啟動它的那段對話。開啟整個資料夾便可一併查看；OpenCode 則要分別匯出兩者，再一併開啟。',
    'subagents-missing': (notice) =>
      `至少有 ${count(notice.count)} 個子代理找不到記錄，總數未有計算它們的用量。開啟整個資料夾或 ZIP 便可計算在內；OpenCode 則要同時匯出每個子代理，再一併開啟。`,
    'fork-alone': () => '這個會話由另一個會話分支出來，但原會話的記錄缺失或不完整。複製過來的請求會計入這個會話。',
    'history-elsewhere': () =>
      '這段對話承接較早的對話，那部分存放在另一個檔案或供應商那裡。較早的訊息同樣已送出，只是無法在此顯示。',
  },
} satisfies typeof en;
