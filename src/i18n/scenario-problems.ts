import type { Limit } from '../scenario/limits.ts';
import type { Cause, Measure, ScenarioProblem, Shape, StepOutcome } from '../scenario/format/problems.ts';
import { count } from './format.ts';
import { dictionary, languages, type Locale } from './locales.ts';
import { obstacleText } from './test-obstacles.ts';

type Code = Cause['code'];
type Of<C extends Code> = Cause & { readonly code: C };
type Causes = { [C in Code]: (cause: Of<C>) => string };

interface Texts {
  at(line: number, column: number, text: string): string;
  inEdition(language: string, text: string): string;
  readonly causes: Causes;
}

const pick = <Key extends Limit | Shape | StepOutcome | Measure>(key: Key, texts: Record<Key, string>) => texts[key];

type Misspelt = Pick<Of<'unknown-key'>, 'suggestion' | 'expected'>;
const tryEn = ({ suggestion, expected }: Misspelt) =>
  suggestion ? `Did you mean "${suggestion}"?` : `Use one of these: ${expected.join(', ')}.`;
const tryHans = ({ suggestion, expected }: Misspelt) =>
  suggestion ? `是不是想写“${suggestion}”？` : `可用的有：${expected.join('、')}。`;
const tryHant = ({ suggestion, expected }: Misspelt) =>
  suggestion ? `你是否想寫「${suggestion}」？` : `可以使用的有：${expected.join('、')}。`;

const en: Texts = {
  at: (line, column, text) => `Line ${line}, column ${column}: ${text}`,
  inEdition: (language, text) => `In the ${language} edition: ${text}`,
  causes: {
    'over-limit': ({ what, limit }) =>
      pick(what, {
        source: `The file is longer than ${count(limit)} characters. Shorten it, or split it into two scenarios.`,
        expanded: `With its aliases written out, the file is longer than ${count(limit)} characters. Use fewer aliases.`,
        aliases: `The file has more than ${limit} aliases. Write some of them out.`,
        depth: `The file is nested more than ${limit} levels deep. Flatten it, and check that no alias refers to itself.`,
        files: `The workspace has more than ${limit} files. Keep those that the task needs.`,
        calls: `This reply makes more than ${limit} calls. Spread them over several replies.`,
        approvals: `One path asks for approval more than ${limit} times. Set fewer tools to "ask".`,
        paths: `The switches and approvals make more than ${limit} paths. Offer fewer choices.`,
        requests: `All paths together make more than ${count(limit)} requests. Shorten the script, or offer fewer choices.`,
        lines: `A file has more than ${count(limit)} lines, which is more than the stage shows. Shorten it.`,
        shown: `All paths together make more than ${count(limit)} characters to show. Use smaller files, or offer fewer choices.`,
        seconds: `Playing every path took more than ${limit} seconds. Look for a test that never ends.`,
      }),
    'newer-version': ({ found, known }) =>
      `This is a version ${found} scenario, and this site reads up to version ${known}. Open it in a newer copy of the site.`,
    'not-a-scenario': () => 'This is not a scenario. One starts with "version: 1", and has a title and turns.',
    syntax: () => 'This is not valid YAML. Check the indentation, and that every quote and bracket is closed.',
    indentation: () => 'This line does not line up. Indent it like its neighbours, and close any bracket above it.',
    'needs-quotes': () =>
      'YAML reads part of this text as punctuation. Put the text in single quotes, or check the indentation of the next line.',
    'duplicate-key': () => 'This key appears twice. Remove one, or start a new list item with "- ".',
    'unknown-alias': () => 'A leading * makes this an alias, and nothing has that name. Put the text in quotes.',
    'cut-by-comment': () =>
      'YAML drops everything from this # on. Put the text in quotes, or if it is a comment, add a space after the #.',
    tab: () => 'YAML cannot be indented with tabs. Use spaces.',
    'odd-space': () => 'This is a full-width or non-breaking space. Replace it with ordinary spaces.',
    'smart-quotes': () =>
      'Curly quotes are read as part of the text. Make them straight, or to keep them, add straight quotes around them.',
    'no-space-after-colon': () => 'A colon needs a space after it. Add one.',
    'full-width': ({ found, expected }) =>
      `YAML does not take "${found}" as punctuation. Type "${expected}" and a space.`,
    'unknown-key': (cause) => `"${cause.found}" is not a key here. ${tryEn(cause)}`,
    'unknown-value': (cause) => `"${cause.found}" is not a possible value. ${tryEn(cause)}`,
    'unknown-tool': (cause) => `"${cause.found}" is not among this scenario's tools. ${tryEn(cause)}`,
    'missing-key': ({ key }) => `"${key}" is missing. Add it here.`,
    empty: ({ key }) => `"${key}" is empty. Give it a value; a text that starts with # needs quotes.`,
    'out-of-range': ({ key }) => `This number is out of range for "${key}". Look it up in the format's reference.`,
    'misplaced-key': ({ key }) => `"${key}" would have no effect here. Move it or remove it.`,
    'wrong-type': ({ key, expected }) =>
      pick(expected, {
        text: `"${key}" needs text. Put the value in quotes.`,
        number: `"${key}" needs a whole number. Write it in digits, without quotes.`,
        boolean: `"${key}" is a switch. Write true or false.`,
        list: `"${key}" needs a list. Start each item on a line of its own, with "- ".`,
        map: `"${key}" needs keys and values here. Write each as "key: value".`,
      }),
    'bad-path': ({ found }) =>
      `"${found}" cannot be a file's path. Write it like notes/plan.md, and do not use a file's name for a folder.`,
    'bad-folder': ({ found }) => `"${found}" cannot be the workspace's folder. Write it like /home/student/project.`,
    'bad-name': ({ found }) => `"${found}" cannot name an MCP server or tool. Write it like school or find_trip.`,
    'bad-duration': ({ found }) => `"${found}" is not a length of time. Write it like 30s, 10m or 2h.`,
    'one-tool-per-call': () =>
      'A call names exactly one tool. Indent its arguments further, and start each call with "- ".',
    'empty-reply': () => 'This reply neither says nor calls anything. Add "say" or "calls".',
    'reply-after-end': () =>
      'The turn has already ended with the reply before this one. Merge the two, or start a new turn.',
    'no-answer': () =>
      'The model is asked again after this, but has no reply left. Add one, or end with "stopTurn: true".',
    'no-subagent-replies': () => 'This subagent has no script. Add "replies" beside its prompt.',
    'no-continuation': ({ outcome, tool, result }) =>
      pick(outcome, {
        denied: `This ${tool} call can be denied, and the script does not say what follows. Add "ifDenied" to the reply. The model is told: ${result}`,
        failed: `This ${tool} call fails, and the script does not say what follows. Correct it, or add "ifFailed" or "outcome: failed" to the reply. The model is told: ${result}`,
        ok: `This ${tool} call succeeds, though "outcome" says otherwise. Remove "outcome", or add "ifOk" to the reply.`,
      }),
    'test-cannot-run': ({ test, why, found }) => `${test} cannot run. ${obstacleText.en[why](found)}`,
    unexpected: ({ what, expected, found }) =>
      `${pick(what, {
        passed: 'Tests passed',
        failed: 'Tests failed',
        changed: 'Files changed',
        requests: 'Model requests',
        cannotRun: 'Test files that cannot run',
      })}: ${found}, where ${expected} was expected. Correct the script or "expect".`,
  },
};

const zhHans: Texts = {
  at: (line, column, text) => `第 ${line} 行第 ${column} 列：${text}`,
  inEdition: (language, text) => `在 ${language} 版本中：${text}`,
  causes: {
    'over-limit': ({ what, limit }) =>
      pick(what, {
        source: `文件超过了 ${count(limit)} 个字符。请删减，或拆成两个场景。`,
        expanded: `别名全部展开后，文件超过了 ${count(limit)} 个字符。请少用别名。`,
        aliases: `文件里的别名超过了 ${limit} 个。请把其中一些直接写出来。`,
        depth: `嵌套超过了 ${limit} 层。请减少层级，并检查有没有别名引用了自己。`,
        files: `工作区的文件超过了 ${limit} 个。请只保留任务用得到的。`,
        calls: `这条回复的调用超过了 ${limit} 个。请分到几条回复里。`,
        approvals: `有一条路径的审批超过了 ${limit} 次。请减少设为“ask”的工具。`,
        paths: `开关和审批组合出的路径超过了 ${limit} 条。请减少选项。`,
        requests: `所有路径的请求合计超过了 ${count(limit)} 次。请缩短脚本或减少选项。`,
        lines: `有一个文件超过了 ${count(limit)} 行，演示区显示不下。请删减。`,
        shown: `所有路径要显示的内容合计超过了 ${count(limit)} 个字符。请缩小文件或减少选项。`,
        seconds: `跑完所有路径用时超过了 ${limit} 秒。请检查有没有停不下来的测试。`,
      }),
    'newer-version': ({ found, known }) =>
      `这个场景是第 ${found} 版格式，本站最高支持第 ${known} 版。请用更新版本的网站打开。`,
    'not-a-scenario': () => '这不是场景文件。场景以“version: 1”开头，并包含 title 和 turns。',
    syntax: () => '这里不是有效的 YAML。请检查缩进，以及引号和括号是否成对。',
    indentation: () => '这一行没有对齐。请与同级的行保持相同缩进，并检查上面的括号是否闭合。',
    'needs-quotes': () => 'YAML 把这段文字的一部分当成了语法符号。请给文字加上英文单引号，或检查下一行的缩进。',
    'duplicate-key': () => '这个键出现了两次。请删掉一个，或用“- ”另起一项。',
    'unknown-alias': () => '以 * 开头会被当成别名，但这个别名没有定义。请给文字加上英文引号。',
    'cut-by-comment': () => 'YAML 会丢掉从这个 # 开始的内容。请给文字加上英文引号；如果是注释，请在 # 后加一个空格。',
    tab: () => 'YAML 不能用制表符缩进。请改用空格。',
    'odd-space': () => '这里是全角空格或不换行空格。请改成半角空格。',
    'smart-quotes': () => '中文引号会被当成文字的一部分。请改用英文引号；如果要保留，请在外面再加一对英文引号。',
    'no-space-after-colon': () => '冒号后面要有空格。请补上一个。',
    'full-width': ({ found, expected }) => `YAML 不认“${found}”这个符号。请改成半角的“${expected}”，后面加一个空格。`,
    'unknown-key': (cause) => `这里没有“${cause.found}”这个键。${tryHans(cause)}`,
    'unknown-value': (cause) => `这里不能填“${cause.found}”。${tryHans(cause)}`,
    'unknown-tool': (cause) => `这个场景没有“${cause.found}”这个工具。${tryHans(cause)}`,
    'missing-key': ({ key }) => `缺少“${key}”。请在这里补上。`,
    empty: ({ key }) => `“${key}”是空的。请填上内容；以 # 开头的文字要加英文引号。`,
    'out-of-range': ({ key }) => `这个数超出了“${key}”的范围。请查阅格式说明。`,
    'misplaced-key': ({ key }) => `“${key}”写在这里不起作用。请移走或删掉。`,
    'wrong-type': ({ key, expected }) =>
      pick(expected, {
        text: `“${key}”应当是文字。请给它加上英文引号。`,
        number: `“${key}”应当是整数。请用半角数字，不加引号。`,
        boolean: `“${key}”是开关。请填 true 或 false。`,
        list: `“${key}”应当是列表。每一项另起一行，以“- ”开头。`,
        map: `“${key}”在这里应当是键值对。请写成“键: 值”。`,
      }),
    'bad-path': ({ found }) => `“${found}”不能用作文件路径。请写成 notes/plan.md 这样，文件夹也不能与文件同名。`,
    'bad-folder': ({ found }) => `“${found}”不能用作工作区目录。请写成 /home/student/project 这样。`,
    'bad-name': ({ found }) => `“${found}”不能用作 MCP 服务器或工具的名称。请写成 school 或 find_trip 这样。`,
    'bad-duration': ({ found }) => `“${found}”不是时长。请写成 30s、10m 或 2h 这样。`,
    'one-tool-per-call': () => '一个调用只能写一个工具。参数要再缩进一级，每个调用以“- ”开头。',
    'empty-reply': () => '这条回复既没有文字也没有调用。请加上“say”或“calls”。',
    'reply-after-end': () => '上一条回复已经结束了这一轮。请把两条合并，或另起一轮。',
    'no-answer': () => '之后还会再请求模型，但脚本里没有回复了。请补一条，或用“stopTurn: true”结束。',
    'no-subagent-replies': () => '这个子代理没有脚本。请在 prompt 旁边加上“replies”。',
    'no-continuation': ({ outcome, tool, result }) =>
      pick(outcome, {
        denied: `这个 ${tool} 调用可能被拒绝，脚本却没写之后怎么办。请给这条回复加上“ifDenied”。模型收到的是：${result}`,
        failed: `这个 ${tool} 调用会失败，脚本却没写之后怎么办。请改正调用，或给这条回复加上“ifFailed”或“outcome: failed”。模型收到的是：${result}`,
        ok: `这个 ${tool} 调用会成功，与“outcome”不符。请删掉“outcome”，或给这条回复加上“ifOk”。`,
      }),
    'test-cannot-run': ({ test, why, found }) => `${test} 无法运行。${obstacleText['zh-hans'][why](found)}`,
    unexpected: ({ what, expected, found }) =>
      `${pick(what, {
        passed: '通过的测试数',
        failed: '失败的测试数',
        changed: '改动的文件',
        requests: '模型请求数',
        cannotRun: '无法运行的测试文件',
      })}是 ${found}，预期却是 ${expected}。请修改脚本或“expect”。`,
  },
};

const zhHant: Texts = {
  at: (line, column, text) => `第 ${line} 行第 ${column} 個字元：${text}`,
  inEdition: (language, text) => `在 ${language} 版本中：${text}`,
  causes: {
    'over-limit': ({ what, limit }) =>
      pick(what, {
        source: `檔案多於 ${count(limit)} 個字元。請刪減內容，或分成兩個任務。`,
        expanded: `展開所有別名後，檔案多於 ${count(limit)} 個字元。請減少使用別名。`,
        aliases: `檔案裡的別名多於 ${limit} 個。請把部分內容直接寫出。`,
        depth: `結構多於 ${limit} 層。請減少層數，並檢查有沒有別名引用了自己。`,
        files: `工作區的檔案多於 ${limit} 個。請只保留任務需要的。`,
        calls: `這則回覆的呼叫多於 ${limit} 個。請分開放在幾則回覆裡。`,
        approvals: `有一條路線要審批多於 ${limit} 次。請減少設為「ask」的工具。`,
        paths: `開關和審批組合出多於 ${limit} 條路線。請減少選項。`,
        requests: `所有路線合共有多於 ${count(limit)} 次請求。請縮短腳本或減少選項。`,
        lines: `有一個檔案多於 ${count(limit)} 行，示範區無法顯示。請刪減內容。`,
        shown: `所有路線要顯示的內容合共多於 ${count(limit)} 個字元。請縮小檔案或減少選項。`,
        seconds: `執行所有路線用了多於 ${limit} 秒。請檢查有沒有不會結束的測試。`,
      }),
    'newer-version': ({ found, known }) =>
      `這個任務採用第 ${found} 版格式，本網站只支援至第 ${known} 版。請用較新版本的網站開啟。`,
    'not-a-scenario': () => '這不是任務檔案。任務檔案以「version: 1」開始，並有 title 和 turns。',
    syntax: () => '這裡不是有效的 YAML。請檢查縮排，以及引號和括號是否成對。',
    indentation: () => '這一行沒有對齊。請跟同一層的其他行對齊，並檢查上面的括號是否成對。',
    'needs-quotes': () => 'YAML 把這段文字的一部分當作語法符號。請用半形單引號括住文字，或檢查下一行的縮排。',
    'duplicate-key': () => '這個欄位出現了兩次。請刪去一個，或用「- 」另開一項。',
    'unknown-alias': () => '以 * 開頭會被當作別名，但這個別名並不存在。請用半形引號括住文字。',
    'cut-by-comment': () => 'YAML 會略去由這個 # 開始的內容。請用半形引號括住文字；如果是註解，請在 # 之後加一個空格。',
    tab: () => 'YAML 不能用 Tab 縮排。請改用空格。',
    'odd-space': () => '這裡是全形空格或不換行空格。請改為半形空格。',
    'smart-quotes': () => '彎引號會被當作文字的一部分。請改用半形引號；如要保留，請在外面再加一對半形引號。',
    'no-space-after-colon': () => '冒號之後要有空格。請補上一個。',
    'full-width': ({ found, expected }) =>
      `YAML 不認得「${found}」這個符號。請改為半形的「${expected}」，再加一個空格。`,
    'unknown-key': (cause) => `這裡沒有「${cause.found}」這個欄位。${tryHant(cause)}`,
    'unknown-value': (cause) => `這裡不能填上「${cause.found}」。${tryHant(cause)}`,
    'unknown-tool': (cause) => `這個任務沒有「${cause.found}」這個工具。${tryHant(cause)}`,
    'missing-key': ({ key }) => `欠缺「${key}」。請在這裡補上。`,
    empty: ({ key }) => `「${key}」沒有內容。請填上；以 # 開頭的文字要用半形引號括住。`,
    'out-of-range': ({ key }) => `這個數字超出「${key}」的範圍。請參閱格式說明。`,
    'misplaced-key': ({ key }) => `「${key}」放在這裡沒有作用。請移到別處或刪去。`,
    'wrong-type': ({ key, expected }) =>
      pick(expected, {
        text: `「${key}」應該是文字。請用半形引號括住。`,
        number: `「${key}」應該是整數。請用半形數字，不要加引號。`,
        boolean: `「${key}」是開關。請填上 true 或 false。`,
        list: `「${key}」應該是清單。每項各佔一行，以「- 」開始。`,
        map: `「${key}」在這裡應該是一組欄位。請寫成「欄位: 值」。`,
      }),
    'bad-path': ({ found }) => `「${found}」不能作為檔案路徑。請參照 notes/plan.md 的寫法，資料夾亦不能與檔案同名。`,
    'bad-folder': ({ found }) => `「${found}」不能作為工作區的資料夾。請參照 /home/student/project 的寫法。`,
    'bad-name': ({ found }) => `「${found}」不能作為 MCP 伺服器或工具的名稱。請參照 school 或 find_trip 的寫法。`,
    'bad-duration': ({ found }) => `「${found}」不是一段時間。請參照 30s、10m 或 2h 的寫法。`,
    'one-tool-per-call': () => '每個呼叫只能寫一個工具。參數要再縮排一層，每個呼叫以「- 」開始。',
    'empty-reply': () => '這則回覆既沒有文字，也沒有呼叫。請加上「say」或「calls」。',
    'reply-after-end': () => '上一則回覆已經結束這個回合。請把兩則合併，或另開一個回合。',
    'no-answer': () => '之後還會再向模型送出請求，但腳本已沒有回覆。請補上一則，或以「stopTurn: true」結束。',
    'no-subagent-replies': () => '這個子代理沒有腳本。請在 prompt 旁邊加上「replies」。',
    'no-continuation': ({ outcome, tool, result }) =>
      pick(outcome, {
        denied: `這個 ${tool} 呼叫可能被拒絕，但腳本沒有交代之後怎樣。請在這則回覆加上「ifDenied」。模型收到的是：${result}`,
        failed: `這個 ${tool} 呼叫會失敗，但腳本沒有交代之後怎樣。請更正呼叫，或在這則回覆加上「ifFailed」或「outcome: failed」。模型收到的是：${result}`,
        ok: `這個 ${tool} 呼叫會成功，與「outcome」不符。請刪去「outcome」，或在這則回覆加上「ifOk」。`,
      }),
    'test-cannot-run': ({ test, why, found }) => `${test} 無法執行。${obstacleText['zh-hant'][why](found)}`,
    unexpected: ({ what, expected, found }) =>
      `${pick(what, {
        passed: '通過的測試數目',
        failed: '失敗的測試數目',
        changed: '改動了的檔案',
        requests: '模型請求次數',
        cannotRun: '無法執行的測試檔案',
      })}是 ${found}，但預期是 ${expected}。請修改腳本或「expect」。`,
  },
};

const texts = dictionary(en, zhHans, zhHant);

const describe = <C extends Code>(causes: Causes, code: C, cause: Of<C>): string => causes[code](cause);

/** What is wrong, and what to try. */
export function scenarioCauseText(locale: Locale, cause: Cause & Pick<ScenarioProblem, 'edition'>): string {
  const text = describe(texts[locale].causes, cause.code, cause);
  return cause.edition ? texts[locale].inEdition(languages[cause.edition].name, text) : text;
}

/** Where the problem is, what it is, and what to try. */
export function scenarioProblemText(locale: Locale, problem: ScenarioProblem): string {
  return texts[locale].at(problem.line, problem.column, scenarioCauseText(locale, problem));
}
