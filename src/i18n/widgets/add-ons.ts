import { count, plural } from '../format.ts';
import { dictionary } from '../locales.ts';

export const addOnsText = dictionary(
  {
    name: 'One task, with and without add-ons',
    skill: 'Skill',
    mcp: 'MCP server',
    states: { off: 'Off', on: 'On', denied: 'On, call denied' },
    tags: { skill: '+skill', mcp: '+MCP' },
    request: (request: number) => `Request ${request}`,
    answer: 'Answer',
    loop: 'The loop, as the log records it',
    plain: 'With no add-ons, the model reads one file and answers. Switch on the skill. Any block opens to its text.',
    withSkill: (tokens: number) =>
      `Request 1 gains about ${plural(tokens, 'token')}: the skill’s name and purpose, and a tool to load it. Its body arrives in request 2, because the model asked.`,
    withMcp: (tokens: number) =>
      `Request 1 gains one tool definition, about ${plural(tokens, 'token')}. You allow the call, and the date comes back as an ordinary tool result.`,
    denied: (tokens: number) =>
      `Request 1 is still about ${plural(tokens, 'token')} larger, but you denied the call. The server is connected, and the notice has no date.`,
    both: (requests: number) =>
      `More blocks and a better notice, from the same ${plural(requests, 'request')}. The loop’s events come in the same order; only the number of calls has changed.`,
  },
  {
    name: '同一个任务，加不加扩展',
    skill: '技能',
    mcp: 'MCP 服务器',
    states: { off: '关', on: '开', denied: '开，但拒绝调用' },
    tags: { skill: '+技能', mcp: '+MCP' },
    request: (request) => `第 ${request} 次请求`,
    answer: '回答',
    loop: '日志里记下的循环',
    plain: '没有扩展时，模型读一个文件就作答。请打开技能。每一块都可以点开看原文。',
    withSkill: (tokens) =>
      `第 1 次请求多了约 ${count(tokens)} 个 token：技能的名称和用途，外加一个加载工具。模型要了，正文才随第 2 次请求发出。`,
    withMcp: (tokens) =>
      `第 1 次请求多了一条工具定义，约 ${count(tokens)} 个 token。你允许调用后，日期作为普通的工具结果返回。`,
    denied: (tokens) =>
      `第 1 次请求照样多了约 ${count(tokens)} 个 token，可你拒绝了调用。服务器连着，通知里却没有日期。`,
    both: (requests) =>
      `内容块多了，通知写得更好了，请求还是 ${count(requests)} 次。循环的事件和顺序都没变，只是调用多了。`,
  },
  {
    name: '同一項任務，有沒有擴充功能',
    skill: '技能',
    mcp: 'MCP 伺服器',
    states: { off: '關', on: '開', denied: '開，但拒絕呼叫' },
    tags: { skill: '+技能', mcp: '+MCP' },
    request: (request) => `第 ${request} 次請求`,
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
);
