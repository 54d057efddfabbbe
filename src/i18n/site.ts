import { count, plural } from './format.ts';
import { dictionary } from './locales.ts';

export const SITE_NAME = 'Agent Loop Lab';

export const siteText = dictionary(
  {
    description: 'Watch an AI agent work, one model request at a time. Then open your own session in the same picture.',
    notFound: 'There is no page at this address.',
    toCourse: 'Go to the course',
    skip: 'Skip to the content',
    navigation: 'Site',
    language: 'Language',
    course: 'Course',
    viewer: 'Your log',
    footer: 'No account, no API key, no tracking. A log that you open never leaves your device.',
    lesson: (number: number) => `Lesson ${number}`,
    minutes: (minutes: number) => `${minutes} min`,
    needsScript: 'The interactive parts of this page need JavaScript.',
    home: {
      title: 'See what an AI agent really sends',
      start: 'Start lesson 1',
      open: 'Open your own log',
      youType: 'You type one sentence',
      agentSends: (requests: number) =>
        `The agent sends ${plural(requests, 'request')}, each with everything that came before`,
      picture: (prompt: number, total: number) =>
        `Your sentence is about ${count(prompt)} tokens. About ${count(total)} are sent.`,
      points: [
        {
          title: 'Computed, not drawn',
          text: 'Only the model’s replies are scripted. The tools really run, the tests really fail and pass, and every figure follows from that.',
        },
        {
          title: 'Your own session, privately',
          text: 'Open a dsh, Claude Code or Codex log and get the same picture. It is read in your browser, which is barred from sending it anywhere.',
        },
        {
          title: 'Made for a classroom',
          text: 'Step with a clicker on a projector, or alone on a phone. Every step has its own link.',
        },
      ],
    },
    viewerPage: {
      title: 'Your own log, in the same picture',
      description:
        'See how many requests your agent made, and how much of each was sent again. The log stays on your device.',
    },
  },
  {
    description: '一次请求接一次请求，看清 AI Agent 是怎样工作的，再用同一张图看你自己的会话。',
    notFound: '这个地址没有页面。',
    toCourse: '前往课程',
    skip: '跳到正文',
    navigation: '网站导航',
    language: '语言',
    course: '课程',
    viewer: '你的日志',
    footer: '不用账号，不用 API 密钥，没有跟踪。你打开的日志不会离开你的设备。',
    lesson: (number) => `第 ${number} 课`,
    minutes: (minutes) => `${minutes} 分钟`,
    needsScript: '本页的互动部分需要启用 JavaScript。',
    home: {
      title: '看看 AI Agent 到底发出了什么',
      start: '开始第 1 课',
      open: '打开你自己的日志',
      youType: '你只说了一句话',
      agentSends: (requests) => `Agent 发出 ${count(requests)} 次请求，每次都带上之前的全部内容`,
      picture: (prompt, total) => `你的这句话约 ${count(prompt)} 个 token，实际发送了约 ${count(total)} 个。`,
      points: [
        {
          title: '是算出来的，不是画出来的',
          text: '只有模型的回复是预先写好的。工具真的在运行，测试真的会失败、会通过，每个数字都由此算出。',
        },
        {
          title: '你的会话，只有你看',
          text: '打开 dsh、Claude Code 或 Codex 的日志，就能得到同样的图。日志只在浏览器里读取，页面无权把它发到任何地方。',
        },
        { title: '为课堂而做', text: '可以在投影上用翻页笔逐步讲解，也可以在手机上自学。每一步都有自己的链接。' },
      ],
    },
    viewerPage: {
      title: '用同一张图，看你自己的日志',
      description: '看看你的 Agent 发了多少次请求，每次又有多少是重发的。日志只留在你的设备上。',
    },
  },
  {
    description: '逐次請求看清 AI Agent 怎樣工作，再用同一幅圖檢視你自己的會話。',
    notFound: '這個網址沒有任何頁面。',
    toCourse: '前往課程',
    skip: '跳至內容',
    navigation: '網站導覽',
    language: '語言',
    course: '課程',
    viewer: '你的記錄',
    footer: '毋須帳戶，毋須 API 密鑰，也沒有追蹤。你開啟的記錄不會離開你的裝置。',
    lesson: (number) => `第 ${number} 課`,
    minutes: (minutes) => `${minutes} 分鐘`,
    needsScript: '本頁的互動部分需要啟用 JavaScript。',
    home: {
      title: '看看 AI Agent 究竟送出了甚麼',
      start: '開始第 1 課',
      open: '開啟你自己的記錄',
      youType: '你只說了一句話',
      agentSends: (requests) => `Agent 送出 ${count(requests)} 次請求，每次都連同之前的所有內容`,
      picture: (prompt, total) => `你這句話約有 ${count(prompt)} 個詞元，實際送出的約有 ${count(total)} 個。`,
      points: [
        {
          title: '是計算結果，不是示意圖',
          text: '只有模型的回覆是預先編寫的。工具真的會執行，測試真的會失敗和通過，所有數字都由此計算出來。',
        },
        {
          title: '你的會話，保障私隱',
          text: '開啟 dsh、Claude Code 或 Codex 的會話記錄，便可得到同一幅圖。記錄只在瀏覽器內讀取，網頁無權把它傳送到任何地方。',
        },
        { title: '為課堂而設', text: '可以在投影機上用簡報筆逐步講解，也可以用手機自學。每一步都有自己的連結。' },
      ],
    },
    viewerPage: {
      title: '用同一幅圖，看你自己的記錄',
      description: '看看你的 Agent 送出了多少次請求，每次又有多少是重發的。記錄只會留在你的裝置上。',
    },
  },
);
