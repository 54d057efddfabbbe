import { dictionary } from './locales.ts';

export const verificationText = dictionary(
  {
    version: (version: string) => `Compared with dsh ${version}.`,
    columns: ['Run', 'Steps', 'HTTP requests', 'Tool calls (failed)', 'Tests passing'],
    cases: {
      repair: 'Lesson 1’s repair',
      parallel: 'Parallel calls',
      'edit-before-read': 'An edit before a read',
      'failed-match': 'An edit that fails to match',
    } as Record<string, string>,
    matched: 'In every run, these matched:',
    checks: {
      steps: 'The steps, and the tool calls in each.',
      outcomes: 'Which calls worked and which failed.',
      results: 'The text of each file tool’s result, word for word, and each command’s exit code.',
      files: 'Every file at the end.',
      tests: 'The tests before and after, in our sandbox and in the real node --test.',
      log: 'The messages and tokens of each request, as our viewer reads them in dsh’s log and as the server saw them.',
      auxiliary: 'The title request, in the log and at the server.',
    } as Record<string, string>,
  },
  {
    version: (version) => `对照的版本是 dsh ${version}。`,
    columns: ['运行', '步骤', 'HTTP 请求', '工具调用（失败）', '通过的测试'],
    cases: {
      repair: '第 1 课的修复',
      parallel: '并行调用',
      'edit-before-read': '没读就改',
      'failed-match': '修改时匹配失败',
    },
    matched: '每一次运行中，以下各项都一致：',
    checks: {
      steps: '各个步骤，以及每一步里的工具调用。',
      outcomes: '哪些调用成功，哪些失败。',
      results: '每个文件工具返回的文字（逐字比较），以及每条命令的退出码。',
      files: '结束时的每一个文件。',
      tests: '运行前后的测试结果：我们的沙箱对比真实的 node --test。',
      log: '每次请求的消息数和 token 数：查看器从 dsh 日志读出的，对比服务器实际收到的。',
      auxiliary: '标题请求：日志里的对比服务器收到的。',
    },
  },
  {
    version: (version) => `用作對照的版本是 dsh ${version}。`,
    columns: ['執行', '步驟', 'HTTP 請求', '工具呼叫（失敗）', '通過的測試'],
    cases: {
      repair: '第 1 課的修正',
      parallel: '並行呼叫',
      'edit-before-read': '未讀先改',
      'failed-match': '修改時找不到相符文字',
    },
    matched: '在每一次執行，以下各項均相符：',
    checks: {
      steps: '各個步驟，以及每一步的工具呼叫。',
      outcomes: '哪些呼叫成功，哪些失敗。',
      results: '每項檔案工具回傳的文字（逐字比較），以及每句指令的結束代碼。',
      files: '完結時的每一個檔案。',
      tests: '執行前後的測試結果：我們的沙盒對比真正的 node --test。',
      log: '每次請求的訊息及詞元數目：檢視器從 dsh 記錄讀出的，對比伺服器實際收到的。',
      auxiliary: '標題請求：記錄中的對比伺服器收到的。',
    },
  },
);
