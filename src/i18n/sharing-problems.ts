import type { ScenarioProblem } from '../scenario/format/problems.ts';
import type { OpeningProblem, RunProblem } from '../scenario/format/refusals.ts';
import { count } from './format.ts';
import { dictionary, type Locale } from './locales.ts';
import { scenarioProblemText } from './scenario-problems.ts';

type Refusal = OpeningProblem | RunProblem;
export type AnyProblem = ScenarioProblem | Refusal;

/**
 * Each sentence is given its problem's limit, if it has one.
 * @public The test of every dictionary finds it by its export.
 */
export const refusalText = dictionary<Record<Refusal['code'], (limit: string) => string>>(
  {
    'link-too-long': (limit) => `The link is longer than ${limit} characters. Hand this scenario out as a file.`,
    'too-long': (limit) => `The scenario is longer than ${limit} characters. Shorten it, or split it into two.`,
    'newer-link': () => 'This was made by a newer version of the studio. Open it in a newer copy of the site.',
    'not-a-link': () => 'This link holds no scenario. One that does has “#v1=” and a long run of letters at its end.',
    'damaged-link': () => 'The link was cut short or changed on its way. Copy the whole of it, or ask for the file.',
    'not-utf8': () => 'This file is not UTF-8 text. Save the scenario as plain text in UTF-8, and open it again.',
    'other-page': () => 'This web page was not made by the studio. Choose a scenario’s YAML file or its HTML file.',
    'not-fetched': () => 'The scenario could not be loaded. Check your connection, then reload the page.',
    unreadable: () => 'The browser could not read this file. Choose it again.',
    'timed-out': (limit) => `Playing was stopped after ${limit} seconds. Look for a test that never ends.`,
    crashed: () => 'This scenario could not be played, perhaps for lack of memory. Try a smaller one.',
    'no-engine': () => 'The player could not be loaded. Check your connection, then reload the page.',
  },
  {
    'link-too-long': (limit) => `链接超过了 ${limit} 个字符。请改用文件分发这个场景。`,
    'too-long': (limit) => `场景超过了 ${limit} 个字符。请删减，或拆成两个。`,
    'newer-link': () => '这是用更新版本的工作室制作的。请用更新版本的网站打开。',
    'not-a-link': () => '这个链接里没有场景。带场景的链接以“#v1=”和一长串字母结尾。',
    'damaged-link': () => '链接在传递途中被截断或改动了。请完整复制，或向对方要文件。',
    'not-utf8': () => '这个文件不是 UTF-8 文本。请把场景另存为 UTF-8 编码的纯文本，再打开。',
    'other-page': () => '这个网页不是工作室生成的。请选择场景的 YAML 文件或 HTML 文件。',
    'not-fetched': () => '场景加载失败。请检查网络，然后刷新页面。',
    unreadable: () => '浏览器读不了这个文件。请重新选择。',
    'timed-out': (limit) => `运行超过 ${limit} 秒，已被中止。请检查有没有停不下来的测试。`,
    crashed: () => '浏览器没能运行这个场景，可能是内存不足。请试试小一些的场景。',
    'no-engine': () => '播放器加载失败。请检查网络，然后刷新页面。',
  },
  {
    'link-too-long': (limit) => `連結多於 ${limit} 個字元。請改以檔案派發這個任務。`,
    'too-long': (limit) => `任務多於 ${limit} 個字元。請刪減內容，或分成兩個。`,
    'newer-link': () => '這是用較新版本的工作室製作的。請用較新版本的網站開啟。',
    'not-a-link': () => '這條連結沒有任務。載有任務的連結以「#v1=」和一長串字母作結。',
    'damaged-link': () => '連結在傳送途中被截短或改動了。請完整複製，或向對方索取檔案。',
    'not-utf8': () => '這個檔案不是 UTF-8 文字。請把任務另存為 UTF-8 編碼的純文字，然後再開啟。',
    'other-page': () => '這個網頁並非由工作室製作。請選擇任務的 YAML 檔案或 HTML 檔案。',
    'not-fetched': () => '未能載入任務。請檢查網絡，然後重新載入頁面。',
    unreadable: () => '瀏覽器無法讀取這個檔案。請再選一次。',
    'timed-out': (limit) => `執行超過 ${limit} 秒，已經中止。請檢查是否有停不下來的測試。`,
    crashed: () => '瀏覽器未能執行這個任務，可能是記憶體不足。請試用較小的任務。',
    'no-engine': () => '未能載入播放器。請檢查網絡，然後重新載入頁面。',
  },
);

export const problemText = (locale: Locale, problem: AnyProblem): string =>
  'line' in problem
    ? scenarioProblemText(locale, problem)
    : refusalText[locale][problem.code]('limit' in problem ? count(problem.limit) : '');
