import type { Limit, Lookalike, Problem } from '../logs/problems.ts';
import type { DamageNotice } from '../session/damage.ts';
import type { Notice } from '../session/notices.ts';
import { count, plural } from './format.ts';
import { dictionary, type Locale } from './locales.ts';
import { readerNoticeText } from './reader-notices.ts';

/** One sentence for each code, given the item that has that code. */
type Wording<Item extends { code: string }> = { [Each in Item as Each['code']]: (item: Each) => string };

const size = (bytes: number): string => {
  if (bytes % 2 ** 20 === 0) return `${count(bytes / 2 ** 20)} MiB`;
  return bytes >= 1e9 ? `${count(bytes / 1e9)} GB` : `${count(bytes / 1e6)} MB`;
};

const whereLogsLive = dictionary(
  'Session logs are in ~/.dsh/sessions (dsh), ~/.claude/projects (Claude Code) and ~/.codex/sessions (Codex).',
  '会话日志保存在 ~/.dsh/sessions（dsh）、~/.claude/projects（Claude Code）和 ~/.codex/sessions（Codex）。',
  '會話記錄存放在 ~/.dsh/sessions（dsh）、~/.claude/projects（Claude Code）及 ~/.codex/sessions（Codex）。',
);

const lookalikes = dictionary<Record<Lookalike, string>>(
  {
    text: 'This is plain text, not a session log or a JSON array of messages.',
    json: 'This is JSON, but not a session log or an array of messages.',
    'web-page': 'This is a web page, not a session log.',
    pdf: 'This is a PDF, not a session log.',
    image: 'This is an image, not a session log.',
    office: 'This is an office document, not a session log.',
    database: 'This is a database, not a session log.',
    archive: 'This is an archive other than ZIP or zstd. Unpack it first, then choose the files inside.',
    binary: 'This is a binary file, not a session log.',
    'claude-stream': 'This is the output of “claude -p”. The session log of that run is a separate file.',
    'codex-exec': 'This is the output of “codex exec --json”, which has no figures for single requests.',
    'prompt-history': 'This is the list of prompts that you have typed, without any replies.',
    'chat-export': 'This is an export from a chat website, which does not record model requests.',
    'api-response': 'This is one reply from a model API, without the messages that were sent.',
    'not-a-conversation': 'This JSON has “messages”, but they have no roles such as “user” and “assistant”.',
  },
  {
    text: '这是普通文本，不是会话日志，也不是 JSON 消息数组。',
    json: '这是 JSON，但不是会话日志，也不是消息数组。',
    'web-page': '这是网页，不是会话日志。',
    pdf: '这是 PDF，不是会话日志。',
    image: '这是图片，不是会话日志。',
    office: '这是办公文档，不是会话日志。',
    database: '这是数据库，不是会话日志。',
    archive: '这个压缩包不是 ZIP 或 zstd 格式。请先解压，再选择里面的文件。',
    binary: '这是二进制文件，不是会话日志。',
    'claude-stream': '这是“claude -p”的输出。那次运行的会话日志是另一个文件。',
    'codex-exec': '这是“codex exec --json”的输出，里面没有每次请求的用量。',
    'prompt-history': '这是你输入过的提示词列表，不含任何回复。',
    'chat-export': '这是聊天网站导出的文件，没有记录模型请求。',
    'api-response': '这是模型 API 的一条回复，不含发给模型的消息。',
    'not-a-conversation': '这份 JSON 有“messages”，但其中的条目没有“user”“assistant”这样的角色。',
  },
  {
    text: '這是純文字，不是會話記錄，也不是 JSON 訊息陣列。',
    json: '這是 JSON，但並非會話記錄或訊息陣列。',
    'web-page': '這是網頁，並非會話記錄。',
    pdf: '這是 PDF，並非會話記錄。',
    image: '這是圖片，並非會話記錄。',
    office: '這是文書軟件的文件，並非會話記錄。',
    database: '這是資料庫，並非會話記錄。',
    archive: '這個壓縮檔不是 ZIP 或 zstd 格式。請先解壓，再選取裡面的檔案。',
    binary: '這是二進制檔案，並非會話記錄。',
    'claude-stream': '這是「claude -p」的輸出。該次執行的會話記錄是另一個檔案。',
    'codex-exec': '這是「codex exec --json」的輸出，當中沒有逐次請求的用量。',
    'prompt-history': '這是你輸入過的提示清單，不包括任何回覆。',
    'chat-export': '這是從聊天網站匯出的檔案，沒有記下模型請求。',
    'api-response': '這是模型 API 的一則回覆，不包括送出的訊息。',
    'not-a-conversation': '這份 JSON 有「messages」，但各項都沒有「user」、「assistant」之類的角色。',
  },
);

const limits = dictionary<Record<Limit, (most: number) => string>>(
  {
    textBytes: (most) => `This is more than ${size(most)} once unpacked. Choose fewer or smaller files.`,
    lineBytes: (most) => `One line or JSON document here is longer than ${size(most)}, the most that can be read.`,
    windowBytes: (most) => `This zstd file needs a window of more than ${size(most)}. Unpack it with “zstd -d” first.`,
    zipEntries: (most) => `This ZIP holds more than ${count(most)} files. Unpack it and choose only the logs.`,
    innerZipBytes: (most) => `A ZIP inside this archive is larger than ${size(most)}. Unpack the outer one first.`,
    nesting: (most) => `Archives here are nested more than ${count(most)} deep. Unpack the outer ones first.`,
  },
  {
    textBytes: (most) => `解压后的内容超过 ${size(most)}。请少选一些文件，或选小一些的。`,
    lineBytes: (most) => `其中有一行或一份 JSON 超过了 ${size(most)} 的读取上限。`,
    windowBytes: (most) => `这个 zstd 文件需要大于 ${size(most)} 的窗口。请先用“zstd -d”解压。`,
    zipEntries: (most) => `这个 ZIP 里的文件超过 ${count(most)} 个。请解压后只选择日志。`,
    innerZipBytes: (most) => `压缩包里还有一个大于 ${size(most)} 的 ZIP。请先解压外层。`,
    nesting: (most) => `压缩包嵌套超过 ${count(most)} 层。请先解压外面几层。`,
  },
  {
    textBytes: (most) => `內容解壓後超過 ${size(most)}。請選取較少或較小的檔案。`,
    lineBytes: (most) => `當中有一行或一份 JSON 超出 ${size(most)} 的讀取上限。`,
    windowBytes: (most) => `這個 zstd 檔案需要大於 ${size(most)} 的視窗。請先以「zstd -d」解壓。`,
    zipEntries: (most) => `這個 ZIP 內有超過 ${count(most)} 個檔案。請解壓後只選取會話記錄。`,
    innerZipBytes: (most) => `壓縮檔內另有一個大於 ${size(most)} 的 ZIP。請先解壓外層。`,
    nesting: (most) => `壓縮檔層層相套，超過 ${count(most)} 層。請先解壓外面幾層。`,
  },
);

const problems = dictionary<Wording<Problem>>(
  {
    'not-a-log': ({ looksLike }) => `${lookalikes.en[looksLike]} ${whereLogsLive.en}`,
    'over-limit': ({ limit, most }) => limits.en[limit](most),
    'broken-json': ({ line }) =>
      `This starts like JSON but is not valid${line ? ` at line ${count(line)}` : ''}. ` +
      'Check that all of it was copied, with double quotes and no comma after a last item.',
    'no-files': () => `There are no files here. ${whereLogsLive.en}`,
    empty: () => `This file is empty. ${whereLogsLive.en}`,
    'no-conversation': () => 'This log holds no conversation yet. Choose a session in which you sent a message.',
    'utf-16': () =>
      'This file is saved as UTF-16, as “>” in Windows PowerShell does. Choose the original log, or save it as UTF-8.',
    'not-utf-8': () =>
      'This JSON could not be read, and is not valid UTF-8. If it was saved as GBK or Big5, save it again as UTF-8.',
    unreadable: () =>
      'This file changed after it was chosen, as a log does while its agent is running, or it is protected. Choose it again, or try a copy of it.',
    forbidden: () => 'You do not have permission to read this file or folder.',
    vanished: () => 'This file was moved or deleted before it could be read.',
    damaged: () => 'This file is damaged or incomplete. Export or copy it again.',
    'zip-encrypted': () => 'This ZIP has a password. Unpack it first, then choose the files inside.',
    'zip-method': () => 'This ZIP uses an uncommon kind of compression. Unpack it first, then choose the files inside.',
    crashed: () => 'Reading stopped unexpectedly, perhaps for lack of memory. Try again with fewer files.',
  },
  {
    'not-a-log': ({ looksLike }) => lookalikes['zh-hans'][looksLike] + whereLogsLive['zh-hans'],
    'over-limit': ({ limit, most }) => limits['zh-hans'][limit](most),
    'broken-json': ({ line }) =>
      `内容以 JSON 开头，但${line ? `第 ${count(line)} 行` : ''}格式有误。请确认复制完整、用的是双引号，且最后一项后面没有逗号。`,
    'no-files': () => `这里没有文件。${whereLogsLive['zh-hans']}`,
    empty: () => `这个文件是空的。${whereLogsLive['zh-hans']}`,
    'no-conversation': () => '这份日志里还没有对话。请选择一个你发过消息的会话。',
    'utf-16': () => '这个文件是 UTF-16 编码（Windows PowerShell 的“>”会这样保存）。请选择原始日志，或另存为 UTF-8。',
    'not-utf-8': () => '这份 JSON 无法读取，而且不是有效的 UTF-8。如果它是 GBK 或 Big5 编码，请另存为 UTF-8。',
    unreadable: () =>
      '这个文件在选中后发生了变化（Agent 还在运行时，日志就会这样），或者受到保护。请重新选择，或复制一份再试。',
    forbidden: () => '你没有读取这个文件或文件夹的权限。',
    vanished: () => '这个文件还没读取就被移走或删除了。',
    damaged: () => '这个文件已损坏或不完整。请重新导出或复制。',
    'zip-encrypted': () => '这个 ZIP 设有密码。请先解压，再选择里面的文件。',
    'zip-method': () => '这个 ZIP 用了不常见的压缩方式。请先解压，再选择里面的文件。',
    crashed: () => '读取意外中止，可能是内存不足。请少选一些文件再试。',
  },
  {
    'not-a-log': ({ looksLike }) => lookalikes['zh-hant'][looksLike] + whereLogsLive['zh-hant'],
    'over-limit': ({ limit, most }) => limits['zh-hant'][limit](most),
    'broken-json': ({ line }) =>
      `內容以 JSON 開始，但${line ? `第 ${count(line)} 行的` : ''}格式不正確。請檢查是否已完整複製、有否使用雙引號，以及最後一項之後有沒有多餘的逗號。`,
    'no-files': () => `這裡沒有檔案。${whereLogsLive['zh-hant']}`,
    empty: () => `這個檔案沒有內容。${whereLogsLive['zh-hant']}`,
    'no-conversation': () => '這份記錄還未有對話。請選取一個你曾送出訊息的會話。',
    'utf-16': () => '這個檔案以 UTF-16 儲存（Windows PowerShell 的「>」便會這樣）。請選取原本的記錄，或另存為 UTF-8。',
    'not-utf-8': () => '未能讀取這份 JSON，而且它並非有效的 UTF-8。如果它以 Big5 或 GBK 儲存，請另存為 UTF-8。',
    unreadable: () =>
      '這個檔案在選取後有所改動（Agent 仍在執行時，記錄便會這樣），或者受到保護。請重新選取，或複製一份再試。',
    forbidden: () => '你沒有權限讀取這個檔案或資料夾。',
    vanished: () => '這個檔案在讀取之前已被移走或刪除。',
    damaged: () => '這個檔案已損毀或不完整。請重新匯出或複製。',
    'zip-encrypted': () => '這個 ZIP 設有密碼。請先解壓，再選取裡面的檔案。',
    'zip-method': () => '這個 ZIP 採用了少見的壓縮方式。請先解壓，再選取裡面的檔案。',
    crashed: () => '讀取意外中斷，可能是記憶體不足。請減少檔案後再試。',
  },
);

const damage = dictionary<Wording<DamageNotice>>(
  {
    'broken-lines': (lost) =>
      `${plural(lost.count, 'line')} could not be read, starting at line ${count(lost.firstLine)}. Figures may be too low.`,
    'long-lines': (lost) =>
      `Skipped ${plural(lost.count, 'line')} longer than ${size(lost.limitBytes)}, starting at line ${count(lost.firstLine)}. Figures may be too low.`,
    'not-utf-8': () =>
      'Some text is not valid UTF-8, so it is garbled and its size is uncertain. If the file was saved as GBK or Big5, save it again as UTF-8.',
    'bad-frames': (lost) =>
      `Left out ${plural(lost.count, 'damaged part')} of the compressed file (${plural(lost.bytes, 'byte')}). Figures may be too low.`,
    'cut-short': () =>
      'The file stops in the middle of a record, perhaps because it was still being written. What came after is missing.',
    'read-interrupted': () =>
      'The file could not be read to its end, so the later part is missing. Choose it again, or try a copy of it.',
    'files-lost': (lost) =>
      `${plural(lost.count, 'file')} could not be read and may hold part of this session. Figures may be too low.`,
  },
  {
    'broken-lines': (lost) =>
      `有 ${count(lost.count)} 行无法读取，最早是第 ${count(lost.firstLine)} 行。数字可能偏低。`,
    'long-lines': (lost) =>
      `已跳过 ${count(lost.count)} 行超过 ${size(lost.limitBytes)} 的内容，最早是第 ${count(lost.firstLine)} 行。数字可能偏低。`,
    'not-utf-8': () =>
      '部分文字不是有效的 UTF-8，会显示为乱码，估算的大小也不可靠。如果文件是 GBK 或 Big5 编码，请另存为 UTF-8。',
    'bad-frames': (lost) =>
      `压缩文件有 ${count(lost.count)} 处损坏（共 ${count(lost.bytes)} 字节），已略去。数字可能偏低。`,
    'cut-short': () => '文件在一条记录的中间结束，可能当时还在写入。之后的内容缺失。',
    'read-interrupted': () => '文件没能读完，后面的部分缺失。请重新选择，或复制一份再试。',
    'files-lost': (lost) => `有 ${count(lost.count)} 个文件无法读取，其中可能有本会话的一部分。数字可能偏低。`,
  },
  {
    'broken-lines': (lost) =>
      `有 ${count(lost.count)} 行無法讀取，最先是第 ${count(lost.firstLine)} 行。數字可能偏低。`,
    'long-lines': (lost) =>
      `已略過 ${count(lost.count)} 行長於 ${size(lost.limitBytes)} 的內容，最先是第 ${count(lost.firstLine)} 行。數字可能偏低。`,
    'not-utf-8': () =>
      '部分文字並非有效的 UTF-8，會變成亂碼，估算的大小亦不可靠。如果檔案以 Big5 或 GBK 儲存，請另存為 UTF-8。',
    'bad-frames': (lost) =>
      `壓縮檔有 ${count(lost.count)} 處損毀（共 ${count(lost.bytes)} 位元組），沒有計算在內。數字可能偏低。`,
    'cut-short': () => '檔案在一項記錄的中途結束，可能當時仍在寫入。其後的內容從缺。',
    'read-interrupted': () => '未能讀完整個檔案，較後的部分從缺。請重新選取，或複製一份再試。',
    'files-lost': (lost) => `有 ${count(lost.count)} 個檔案無法讀取，當中可能有這個會話的一部分。數字可能偏低。`,
  },
);

/** TypeScript cannot see that an item's code picks the function that takes that item. */
const say = <Item extends { code: string }>(wording: Wording<Item>, item: Item): string =>
  (wording as unknown as Record<Item['code'], (item: Item) => string>)[item.code as Item['code']](item);

const isDamage = (notice: Notice): notice is DamageNotice => notice.code in damage.en;

export const problemText = (locale: Locale, problem: Problem): string => say<Problem>(problems[locale], problem);

export const noticeText = (locale: Locale, notice: Notice): string =>
  isDamage(notice) ? say<DamageNotice>(damage[locale], notice) : readerNoticeText(locale, notice);
