import type { Limit, Lookalike, OtherFile } from '#logs/problems.ts';
import { LOG_FOLDERS, OPENCODE_EXPORTS } from '#session/formats.ts';
import { count, fileSize } from '../../format.ts';
import type en from './en.ts';

const [exportOne, exportTwo] = OPENCODE_EXPORTS;
const folders = LOG_FOLDERS.map(({ folder }) => `~/${folder}`).join('、');
const whereLogsLive = `会话日志保存在 ${folders}，或用“opencode export”导出。`;
const howToExport = `请用“opencode session list”查出会话 ID，运行“${exportOne}”（第 2 版是“${exportTwo}”），再打开导出的文件。`;

const lookalikes: Record<Lookalike, string> = {
  text: '这是普通文本，不是会话日志，也不是 JSON 消息数组。',
  json: '这是 JSON，但不是会话日志，也不是消息数组。',
  'web-page': '这是网页，不是会话日志。',
  pdf: '这是 PDF，不是会话日志。',
  image: '这是图片，不是会话日志。',
  office: '这是办公文档，不是会话日志。',
  database: '这是数据库，不是会话日志。',
  archive: '这个压缩包不是 ZIP 或 zstd 格式。请先解压，再选择里面的文件。',
  binary: '这是二进制文件，不是会话日志。',
  'claude-stream': '这是“claude -p”或“qwen -o stream-json”的输出。那次运行的会话日志是另一个文件。',
  'codex-exec': '这是“codex exec --json”的输出，里面没有每次请求的用量。',
  'prompt-history': '这是你输入过的提示词列表，不含任何回复。',
  'chat-export': '这是聊天网站导出的文件，没有记录模型请求。',
  'gemini-chat': '这是 Gemini 格式的对话（“/chat share”会这样保存），里面没有 token 用量。',
  'api-response': '这是模型 API 的一条回复，不含发给模型的消息。',
  'not-a-conversation': '这份 JSON 有“messages”，但其中的条目没有“user”“assistant”这样的角色。',
};

const otherFiles: Record<OtherFile, string> = {
  keys: '从名称看，这个文件存有密钥，所以没有打开。请不要分享它。',
  'working-file': `这是 Agent 的工作文件，不是会话日志。${whereLogsLive}`,
  'opencode-store': `这是 OpenCode 自己的数据，和你的 API 密钥存放在一起，请不要分享。${howToExport}`,
  'opencode-run': `这是“opencode run”的输出，不含你输入的提示词。${howToExport}`,
  'printed-run':
    '这是 Copilot CLI、Gemini CLI 或 pi 运行时的输出。那次运行的会话日志是另一个文件，位于 ~/.copilot/session-state、~/.gemini/tmp 或 ~/.pi/agent/sessions。',
  'qwen-export': '这是 Qwen Code 用“/export”导出的文件，没有记录每次模型请求。请打开 ~/.qwen/projects 里的会话日志。',
  cursor:
    '这个文件来自 Cursor，而 Cursor 不会逐次记录模型请求。token 用量可以在 Cursor 控制台的 Usage 页面查看。想在这里查看会话，可以换一个 Agent 重做这个任务，或打开示例。',
  cline:
    '这是 Cline 的文件，但不是它发给模型的对话。请打开任务文件夹里的 api_conversation_history.json。它会按消息数组读取，token 数是估算值。',
  'vscode-copilot':
    '这个文件来自 VS Code 里的 Copilot，这里无法读取。VS Code 的“Show Chat Debug View”会列出它的请求。想在这里查看会话，可以用 Copilot CLI 重做这个任务，再打开 ~/.copilot/session-state 里的日志。',
  'editor-store':
    '这是 Cursor 或 VS Code 的数据库，可能存有登录凭据，所以没有打开。想在这里查看会话，可以换一个 Agent（例如 Copilot CLI）重做这个任务，或打开示例。',
  har: '这是记录网络流量的 HAR 文件，可能含有 Cookie 和密钥，请不要分享。请在“网络”面板里复制最后一次模型请求的请求体，保存为 .json 文件后再打开。',
  figures: '这是从本查看器导出的数字，不含对话。请在班级页面打开。',
  'hand-in': '这是学生的作业文件，不是会话日志。请在班级页面打开。',
};

const limits: Record<Limit, (most: number) => string> = {
  textBytes: (most) => `这个会话连同它的子代理、分叉和副本，解压后超过 ${fileSize(most)}，无法一次读取。`,
  dropBytes: (most) => `解压后的内容超过 ${fileSize(most)}。请少选一些文件，或选小一些的。`,
  lineBytes: (most) => `其中有一行或一份 JSON 超过了 ${fileSize(most)} 的读取上限。`,
  windowBytes: (most) => `这个 zstd 文件需要大于 ${fileSize(most)} 的窗口。请先用“zstd -d”解压。`,
  zipEntries: (most) => `这个 ZIP 里的文件超过 ${count(most)} 个。请解压后只选择日志。`,
  innerZipBytes: (most) => `压缩包里还有一个大于 ${fileSize(most)} 的 ZIP。请先解压外层。`,
  nesting: (most) => `压缩包嵌套超过 ${count(most)} 层。请先解压外面几层。`,
};

export default {
  problems: {
    'not-a-log': ({ looksLike }) => lookalikes[looksLike] + whereLogsLive,
    'other-file': ({ is }) => otherFiles[is],
    'over-limit': ({ limit, most }) => limits[limit](most),
    'broken-json': ({ line }) =>
      `内容以 JSON 开头，但${line ? `第 ${count(line)} 行` : ''}格式有误。请确认复制完整、用的是双引号，且最后一项后面没有逗号。`,
    'no-files': () => `这里没有文件。${whereLogsLive}`,
    empty: () => `这个文件是空的。${whereLogsLive}`,
    'no-conversation': () => '这份日志里还没有对话。请选择一个你发过消息的会话。',
    'utf-16': () =>
      '这个文件是 UTF-16 编码（Windows PowerShell 的“>”会这样保存）。请选择原始日志，在 cmd 里重新运行命令，或把文件另存为 UTF-8。',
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
  damage: {
    'broken-lines': (lost) =>
      `有 ${count(lost.count)} 行无法读取，最早是第 ${count(lost.firstLine)} 行。数字可能偏低。`,
    'long-lines': (lost) =>
      `已跳过 ${count(lost.count)} 行超过 ${fileSize(lost.limitBytes)} 的内容，最早是第 ${count(lost.firstLine)} 行。数字可能偏低。`,
    'not-utf-8': () =>
      '部分文字不是有效的 UTF-8，会显示为乱码，估算的大小也不可靠。如果文件是 GBK 或 Big5 编码，请另存为 UTF-8。',
    'bad-frames': (lost) =>
      `压缩文件有 ${count(lost.count)} 处损坏（共 ${count(lost.bytes)} 字节），已略去。数字可能偏低。`,
    'cut-short': () => '文件在一条记录的中间结束，可能当时还在写入。之后的内容缺失。',
    'read-interrupted': () => '文件没能读完，后面的部分缺失。请重新选择，或复制一份再试。',
    'files-lost': (lost) => `有 ${count(lost.count)} 个文件无法读取，其中可能有本会话的一部分。数字可能偏低。`,
  },
  notices: {
    'newer-version': ({ found, known }) =>
      `这份日志的格式版本是 ${found}，目前只支持到版本 ${known}。新增的内容已跳过，数字可能不完整。`,
    'header-missing': () => '有一份日志缺少第一行，无法判断它与哪些日志属于同一会话。其余内容已读取。',
    'rows-missing': (notice) => `日志提到的条目中有 ${count(notice.count)} 条不在文件里。数字只涵盖其余部分。`,
    'rows-malformed': (notice) => `有 ${count(notice.count)} 条内容无法完整识别。数字只涵盖其余部分。`,
    'usage-invalid': (notice) => `有 ${count(notice.count)} 条用量记录的 token 数不合理，已排除，总数可能偏低。`,
    'usage-missing': (notice) => `有 ${count(notice.count)} 次请求没有记录输入用量，报告的总数不含这些输入。`,
    'usage-shared': (notice) =>
      `这份日志只记录整次运行的 token 总数。总数已按大小分摊到 ${count(notice.count)} 次请求，所以每次请求的数字都是估算值。`,
    'total-higher': ({ tokens }) => `Agent 自己统计的输入多出 ${count(tokens)} 个 token，说明有些请求不在这些文件里。`,
    'parent-missing': () =>
      '这里只有子代理的工作，缺少启动它的那段对话。打开整个文件夹即可一并查看；OpenCode 则要把两者分别导出，再一起打开。',
    'subagents-missing': (notice) =>
      `至少有 ${count(notice.count)} 个子代理的日志没有找到，其用量未计入总数。打开整个文件夹或 ZIP 即可计入；OpenCode 则要把每个子代理也导出，再一起打开。`,
    'fork-alone': () => '这个会话从另一个会话分叉而来，而原会话的日志缺失或不完整。复制过来的请求计入本会话。',
    'history-elsewhere': () =>
      '这段对话接续了更早的对话，那部分保存在别的文件里或提供方那里。早先的消息同样发给了模型，但这里无法显示。',
  },
} satisfies typeof en;
