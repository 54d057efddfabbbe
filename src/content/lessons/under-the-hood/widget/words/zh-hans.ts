import { count } from '#i18n/format.ts';
import type en from './en.ts';

export default {
  threeViews: {
    task: '同一时刻，三种视角',
    panes: { screen: '你的屏幕', log: '事件日志', context: '模型的上下文' },
    sizes: {
      screen: (things) => `${count(things)} 项`,
      log: (lines) => `已有 ${count(lines)} 行`,
      context: (blocks) => `${count(blocks)} 块`,
    },
    toScreen: '屏幕',
    toModel: '模型',
    empty: '还没有内容。',
    removed: '已移除',
    asked: (tool) => `可以执行 ${tool} 吗？`,
    allowed: '允许',
    refused: '拒绝',
    returned: '工具执行完毕。',
    earlier: '上一刻',
    later: '下一刻',
    opening: '日志刚刚建立。点“下一刻”，或者任选一行，看看另外两个视角哪个会变。',
    closing: (lines, blocks) =>
      `日志的 ${count(lines)} 行一行没少，屏幕上的对话也都在。模型手里只剩 ${count(blocks)} 块。`,
    meanings: {
      other: 'Harness 自己记的账，不会给聊天或上下文添加内容。',
      boundary: '这一行标出一轮或一步的起止，不会发给模型。',
      stream: '回复或报错是一段一段传回来的，这里并作一行。留着它们只是为了回放。',
      user: '你发出一条消息。它先写进日志，另外两个视角再从日志里取。',
      injected: '事件类型相同，但这条是 Harness 写的。模型会读到，聊天里却不显示。',
      header: '系统提示词和工具在这里记一次，此后每次请求都以它们开头。',
      'title-request': '为了起标题，额外发了一次请求。它不算一步，对话里也没有它。',
      title: '标题出现在你的屏幕上，正在干活的模型却不知道。',
      reply: '完整的回复进入历史，里面有一个工具调用。',
      answer: '模型用文字作答，三个视角都多了这条回答。',
      call: 'Harness 着手处理调用，屏幕把它显示出来。上下文里已经有了，就在那条回复中。',
      asked: 'Harness 停下来问你。模型并没有在等：它的那次请求已经结束了。',
      decided: '你作出答复。这次点击显示在屏幕上，也记进了日志，上下文却没有变。',
      result: '结果进入历史。它只说工具做了什么，没提你的点击。',
      retry: '一次请求失败了，Harness 在同一步里重发。只有日志记着这件事。',
      command: '你输入一条命令。它是说给 Harness 听的，所以不进入历史。',
      summary: '这一行用摘要取代了上下文里的全部历史。日志里和屏幕上什么也没少。',
    },
  },
  addOns: {
    task: '同一个任务，加不加扩展',
    switches: { skill: '技能', mcp: 'MCP 服务器' },
    states: { off: '关', on: '开', denied: '开，但拒绝调用' },
    tags: { skill: '+技能', mcp: '+MCP' },
    request: (request) => `第 ${request} 次请求`,
    resent: (request) => `重发第 ${request} 次，再加：`,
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
} satisfies typeof en;
