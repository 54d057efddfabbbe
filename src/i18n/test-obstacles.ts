import { LIMITS, TOOL_LIMITS } from '../scenario/limits.ts';
import type { Obstacle } from '../scenario/sandbox/report.ts';
import { dictionary } from './locales.ts';

const { testMs, testMegabytes, testsPerFile } = TOOL_LIMITS;

/** Follows the faults that a story may be about. */
const IF_MEANT = {
  en: 'If the story needs it, list the test file as "cannotRun" under "expect".',
  hans: '如果是有意为之，请在“expect”的“cannotRun”里列出这个测试文件。',
  hant: '如屬刻意安排，請在「expect」的「cannotRun」列出這個測試檔案。',
};

/** Why a test file cannot run, and what to try. Each sentence is given the name, character or error at fault. */
export const obstacleText = dictionary<Record<Obstacle, (found: string) => string>>(
  {
    syntax: (found) =>
      `There is a syntax error here (${found}). Check the quotes and brackets up to this point. ${IF_MEANT.en}`,
    typography: (found) => `Code cannot use ${found} as punctuation. Retype it as the straight, half-width character.`,
    'missing-file': (found) =>
      `There is no file "${found}" to import. Correct the path, or add it under "files". ${IF_MEANT.en}`,
    'missing-export': (found) => `The module imported here does not export "${found}". Correct the name, or export it.`,
    'undefined-name': (found) => `"${found}" is not defined. Import it, or correct its spelling.`,
    unavailable: (found) =>
      `Tests here have no "${found}". Use import, with the scenario's files, node:test, node:assert or node:fs.`,
    throws: (found) => `An error is thrown before the tests begin (${found}). Correct it, or move it into a test.`,
    'no-tests': () => 'It holds no tests. Add one with test() from node:test, or rename the file.',
    'too-many-tests': () => `It has more than ${testsPerFile} tests. Keep fewer, or split the file.`,
    endless: () => `This was still running after ${testMs / 1000} second. Make sure that it ends.`,
    stuck: () => `Playing was stopped here after ${LIMITS.seconds} seconds. Look for a loop or a call that never ends.`,
    'never-settles': () => 'This waits for a promise or a callback that never comes. Make sure that it ends.',
    memory: () =>
      `This ran out of stack or of its ${testMegabytes} MB of memory. Look for endless recursion, or use less data.`,
  },
  {
    syntax: (found) => `这里有语法错误（${found}）。请检查此处及之前的引号和括号。${IF_MEANT.hans}`,
    typography: (found) => `代码里不能用 ${found} 作标点。请改成英文半角符号。`,
    'missing-file': (found) => `找不到要导入的文件“${found}”。请改正路径，或在“files”下添加这个文件。${IF_MEANT.hans}`,
    'missing-export': (found) => `这里导入的模块没有导出“${found}”。请改正名称，或在模块里导出它。`,
    'undefined-name': (found) => `“${found}”没有定义。请先导入，或改正拼写。`,
    unavailable: (found) =>
      `测试环境里没有“${found}”。请用 import 导入场景里的文件、node:test、node:assert 或 node:fs。`,
    throws: (found) => `测试还没开始就抛出了错误（${found}）。请改正，或把这段代码移进测试里。`,
    'no-tests': () => '文件里没有测试。请用 node:test 的 test() 写一个，或给文件改名。',
    'too-many-tests': () => `文件里的测试超过了 ${testsPerFile} 个。请删减，或拆成几个文件。`,
    endless: () => `这段代码运行了 ${testMs / 1000} 秒还没有结束。请确保它能停下来。`,
    stuck: () => `运行超过 ${LIMITS.seconds} 秒，在这里被中止。请检查有没有停不下来的循环或调用。`,
    'never-settles': () => '这里一直在等一个不会完成的 Promise 或回调。请确保它能结束。',
    memory: () => `这段代码用完了调用栈或 ${testMegabytes} MB 内存。请检查有没有无限递归，或减少数据量。`,
  },
  {
    syntax: (found) => `這裡有語法錯誤（${found}）。請檢查這裡及之前的引號和括號。${IF_MEANT.hant}`,
    typography: (found) => `程式碼不能以 ${found} 作標點。請改為半形的英文符號。`,
    'missing-file': (found) =>
      `找不到要匯入的檔案「${found}」。請更正路徑，或在「files」之下加入這個檔案。${IF_MEANT.hant}`,
    'missing-export': (found) => `這裡匯入的模組沒有匯出「${found}」。請更正名稱，或在模組中把它匯出。`,
    'undefined-name': (found) => `「${found}」尚未定義。請先匯入，或更正拼寫。`,
    unavailable: (found) =>
      `測試環境沒有「${found}」。請用 import 匯入工作區的檔案、node:test、node:assert 或 node:fs。`,
    throws: (found) => `測試尚未開始便拋出錯誤（${found}）。請更正，或把這段程式碼移到測試之內。`,
    'no-tests': () => '檔案裡沒有測試。請用 node:test 的 test() 編寫一項，或更改檔案名稱。',
    'too-many-tests': () => `檔案裡的測試多於 ${testsPerFile} 項。請刪減，或分成幾個檔案。`,
    endless: () => `這段程式碼執行了 ${testMs / 1000} 秒仍未結束。請確保它會停止。`,
    stuck: () => `執行超過 ${LIMITS.seconds} 秒，已在這裡中止。請檢查是否有不會結束的迴圈或呼叫。`,
    'never-settles': () => '這裡一直等候一個不會完成的 Promise 或回呼。請確保它會結束。',
    memory: () => `這段程式碼用盡了呼叫堆疊或 ${testMegabytes} MB 記憶體。請檢查是否有無限遞迴，或減少資料量。`,
  },
);
