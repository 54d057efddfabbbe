import type { ReaderNotice } from '../session/notices.ts';
import { count, plural } from './format.ts';
import { dictionary, type Locale } from './locales.ts';

type ByCode = { [Notice in ReaderNotice as Notice['code']]: Notice };
type Wording = { [Code in keyof ByCode]: (notice: ByCode[Code]) => string };

const text = dictionary<Wording>(
  {
    'newer-version': ({ found, known }) =>
      `This log is in format version ${found}, and the newest that we know is ${known}. Anything new in it was skipped, so the figures may be incomplete.`,
    'header-missing': () =>
      'The first line of a log is missing, so we cannot tell which other logs it belongs with. The rest was read.',
    'rows-missing': (notice) =>
      `The log refers to ${plural(notice.count, 'entry', 'entries')} that it does not hold. The figures cover the rest.`,
    'rows-malformed': (notice) =>
      `We could not make full sense of ${plural(notice.count, 'entry', 'entries')}. The figures cover the rest.`,
    'usage-invalid': (notice) =>
      `Impossible token counts were left out of ${plural(notice.count, 'usage record')}, so the totals may be too low.`,
    'usage-missing': (notice) =>
      `The log gives no input count for ${plural(notice.count, 'request')}. The reported totals leave that input out.`,
    'total-higher': ({ tokens }) =>
      `The tool's own total is higher by ${plural(tokens, 'input token')}. It made requests that these files do not hold.`,
    'parent-missing': () =>
      "This is a subagent's work without the conversation that started it. Open the whole folder to see both.",
    'subagents-missing': (notice) =>
      `No log was found for at least ${plural(notice.count, 'subagent')}, so that work is not in the totals. Open the whole folder or export to include it.`,
    'fork-alone': () =>
      'This session was forked from another, whose log is missing or incomplete. The requests copied from it are counted here.',
    'history-elsewhere': () =>
      'This conversation continues an earlier one that is held in another file or by the provider. The earlier messages were sent too, but cannot be shown.',
  },
  {
    'newer-version': ({ found, known }) =>
      `这份日志的格式版本是 ${found}，目前只支持到版本 ${known}。新增的内容已跳过，数字可能不完整。`,
    'header-missing': () => '有一份日志缺少第一行，无法判断它与哪些日志属于同一会话。其余内容已读取。',
    'rows-missing': (notice) => `日志提到的条目中有 ${count(notice.count)} 条不在文件里。数字只涵盖其余部分。`,
    'rows-malformed': (notice) => `有 ${count(notice.count)} 条内容无法完整识别。数字只涵盖其余部分。`,
    'usage-invalid': (notice) => `有 ${count(notice.count)} 条用量记录的 token 数不合理，已排除，总数可能偏低。`,
    'usage-missing': (notice) => `有 ${count(notice.count)} 次请求没有记录输入用量，报告的总数不含这些输入。`,
    'total-higher': ({ tokens }) => `工具自己统计的输入多出 ${count(tokens)} 个 token，说明有些请求不在这些文件里。`,
    'parent-missing': () => '这里只有子代理的工作，缺少启动它的那段对话。打开整个文件夹即可一并查看。',
    'subagents-missing': (notice) =>
      `至少有 ${count(notice.count)} 个子代理的日志没有找到，其用量未计入总数。打开整个文件夹或导出包即可计入。`,
    'fork-alone': () => '这个会话从另一个会话分叉而来，而原会话的日志缺失或不完整。复制过来的请求计入本会话。',
    'history-elsewhere': () =>
      '这段对话接续了更早的对话，那部分保存在别的文件里或提供方那里。早先的消息同样发给了模型，但这里无法显示。',
  },
  {
    'newer-version': ({ found, known }) =>
      `這份記錄採用第 ${found} 版格式，而我們只認得到第 ${known} 版。新加入的內容已略過，數字或有遺漏。`,
    'header-missing': () => '有一份記錄缺了第一行，因此無從得知它與哪些記錄同屬一個會話。其餘內容已經載入。',
    'rows-missing': (notice) => `記錄提及的項目之中，有 ${count(notice.count)} 項不在檔案裡。數字只計算其餘部分。`,
    'rows-malformed': (notice) => `有 ${count(notice.count)} 個項目未能完全解讀。數字只計算其餘部分。`,
    'usage-invalid': (notice) => `有 ${count(notice.count)} 筆詞元帳目的數目不合理，已經剔除，總數或會偏低。`,
    'usage-missing': (notice) => `有 ${count(notice.count)} 次請求沒有記下輸入用量，所報的總數並不包括這些輸入。`,
    'total-higher': ({ tokens }) => `工具自行計算的輸入多出 ${count(tokens)} 個詞元，可見有些請求不在這些檔案裡。`,
    'parent-missing': () => '這裡只有子代理的工作，欠缺啟動它的那段對話。開啟整個資料夾便可一併查看。',
    'subagents-missing': (notice) =>
      `最少有 ${count(notice.count)} 個子代理找不到記錄，總數未有計算它們的用量。開啟整個資料夾或匯出的檔案便可計算在內。`,
    'fork-alone': () => '這個會話由另一個會話分支出來，但原會話的記錄欠缺或不完整。複製過來的請求會計入這個會話。',
    'history-elsewhere': () =>
      '這段對話承接較早的對話，那部分存放在另一個檔案或供應商那裡。較早的訊息同樣有送出，只是無法在此顯示。',
  },
);

const word = <Code extends keyof ByCode>(wording: Wording, code: Code, notice: ByCode[Code]): string =>
  wording[code](notice);

export const readerNoticeText = (locale: Locale, notice: ReaderNotice): string =>
  word(text[locale], notice.code, notice);
