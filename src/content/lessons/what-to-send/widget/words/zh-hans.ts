import { count } from '#i18n/format.ts';
import type en from './en.ts';

export default {
  ways: {
    task: '用四种做法回答同一个问题',
    start: '“在新加坡住酒店，一晚最多能报销多少？”一共有六个文件，答案只是其中的一行。',
    names: { everything: '全部读完', search: '先搜索', subagent: '交给子代理', notes: '记笔记' },
    plans: {
      everything: '先列出文件，再全部读一遍。',
      search: '只取含有“新加坡”的那几行。',
      subagent: '让另一个 Agent 全部读完，再来汇报。',
      notes: '一开始就带上上次记下的简短笔记。',
    },
    map: '每行是一次请求，token 数为估算值',
    main: '主上下文',
    total: '累计发送',
    bySubagent: '子代理的请求',
    run: (way) => `运行：${way}`,
    askMore: '再追问两句',
    after: {
      everything: ({ main }) => `它回答 US$180。为了找这一行，上下文涨到了 ${count(main)} 个 token。`,
      search: ({ main }) => `答案相同，上下文只有 ${count(main)} 个 token。`,
      subagent: ({ main, total }) =>
        `答案相同。主上下文只有 ${count(main)} 个 token，但两个 Agent 一共发送了 ${count(total)} 个。`,
      notes: ({ total }) => `答案相同，只用了 ${count(total)} 个 token，因为笔记里本来就有。现在接着聊下去。`,
    },
    later: (everything, subagent) =>
      `全部读完的做法每次都要重发这些文件，累计达到 ${count(everything)} 个 token；交给子代理则是 ${count(subagent)} 个。`,
  },
  memory: {
    task: '决定把什么告诉下一个会话',
    start: '今天 Agent 要替你填报销单。从昨天的笔记里挑几行留下，也可以先试试一行都不留。',
    room: (kept, most) => `已用 ${kept} 行，最多 ${most} 行`,
    firstRequest: '新会话的第一次请求（token 数）',
    gained: (tokens, isFull) =>
      `请求里多了这个文件，约 ${count(tokens)} 个 token。${isFull ? '文件已满，想再加就得先去掉一行。' : ''}`,
    begin: '开始新会话',
    change: '修改文件',
    needed: '为了替你填报销单，Agent 需要知道：',
    needs: { hotel: '住宿上限', meals: '餐费', project: '项目编号', staff: '员工编号' },
    from: { memory: 'AGENTS.md 里有', stale: '用了过时的笔记', search: '重新搜索', person: '只好问你' },
    sent: (requests, tokens) => `${requests} 次请求，共约 ${count(tokens)} 个 token`,
    forgot: (asked) => `昨天的内容一点也没留下。它重新搜索了手册，还问了 ${asked} 件你早就说过的事。`,
    hadToAsk: (asked) => `有 ${asked} 件事它只好问你。搜索只能找到写在手册里的内容。`,
    stale: '报销单填错了。Agent 相信了过时的餐费标准，根本没看到手册里的新标准。',
    enough: (requests) => `${requests} 次请求就填对了，什么也没问你。你留下的正是搜索不到的内容。`,
  },
  figures: {
    answer: '答案',
    subagent: '子代理',
    main: '主 Agent',
    long: { title: '答对的比例', axis: '上下文的 token 数（K 表示一千）' },
  },
  lines: {
    diary: '昨天我们一起读了六个文件。',
    hotel: '住宿上限，新加坡：US$180',
    meals: '每日餐费：US$45（2024 年的报销单）',
    project: '项目编号：R-2041',
    printer: '楼上的打印机没纸了。',
    staff: '员工编号：55-0193',
  },
  script: {
    labels: { hotel: '新加坡', meals: '每日餐费', project: '项目编号', staff: '员工编号' },
    errand: '查一项上限',
    task: '帮我填去新加坡一天的报销单。',
    ask: (labels) => `我没有查到${labels.join('和')}，请告诉我。`,
    answer: ([hotel, meals, project, staff]) => `住宿 ${hotel}，餐费 ${meals}，项目 ${project}，员工编号 ${staff}。`,
  },
} satisfies typeof en;
