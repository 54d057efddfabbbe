import { count, dollars, percent, plural } from '../format.ts';
import { dictionary } from '../locales.ts';

export const summaryText = dictionary(
  {
    task: (room: number) => `The summary has room for ${room} facts. Choose them, then compact`,
    gauge: (tokens: number, limit: number) =>
      `The context window is ${percent(tokens / limit)} full: about ${count(tokens)} of ${count(limit)} tokens.`,
    before: 'The history so far',
    after: 'All the history that is now sent',
    read: (path: string) => `The agent read ${path} and answered.`,
    asks: 'The teacher asks:',
    lines: 'Facts for the summary',
    kept: '✓ Kept',
    gone: '✕ Gone',
    inFile: (path: string) => `In ${path}`,
    choose: (left: number) => `Tick ${left} more. Whatever you leave out will no longer be sent to the model.`,
    full: 'The summary is full. Compact, and see what the teacher asks next.',
    lost: 'The answer is not in the request, and no file holds it. It was only ever said in the chat, so the model must ask again, or guess.',
    reread: (path: string, isAllSafe: boolean) =>
      isAllSafe
        ? `Well chosen: all that you dropped is still on disk. The model can read ${path} again, at the price of another request.`
        : `The answer is not in the request, but ${path} still holds it. The model can read that again, at the price of another request.`,
    answered: 'You kept this one. It is in the request, so the model can answer at once.',
    compact: 'Compact',
    askAnother: 'Ask another question',
    note: 'A toy window, with estimated tokens. The first question is picked to need something that you dropped.',
  },
  {
    task: (room) => `摘要只放得下 ${room} 条信息。选好之后，压缩上下文`,
    gauge: (tokens, limit) =>
      `上下文窗口已用 ${percent(tokens / limit)}：约 ${count(tokens)} 个 token，上限 ${count(limit)} 个。`,
    before: '到目前为止的历史',
    after: '现在发出的全部历史',
    read: (path) => `Agent 读取 ${path} 后作答。`,
    asks: '老师问：',
    lines: '可写进摘要的信息',
    kept: '✓ 已保留',
    gone: '✕ 已丢失',
    inFile: (path) => `在 ${path} 里`,
    choose: (left) => `还可以再选 ${left} 条。没选的内容，以后不会再发给模型。`,
    full: '摘要已经写满。压缩之后，看看老师接下来问什么。',
    lost: '请求里没有答案，文件里也没有。这件事只在聊天里说过，模型只能再问一遍，或者瞎猜。',
    reread: (path, isAllSafe) =>
      isAllSafe
        ? `选得好：你舍弃的内容都还在磁盘上。模型可以重读 ${path}，代价是多一次请求。`
        : `请求里没有答案，但 ${path} 里还有。模型可以重读这个文件，代价是多一次请求。`,
    answered: '这一条你保留了。它就在请求里，模型可以直接回答。',
    compact: '压缩',
    askAnother: '再问一个问题',
    note: '窗口特意设得很小，token 数为估算。第一个问题专挑你舍弃的内容来问。',
  },
  {
    task: (room) => `摘要只容得下 ${room} 項資料。選好之後，壓縮上下文`,
    gauge: (tokens, limit) =>
      `上下文視窗已用 ${percent(tokens / limit)}：約 ${count(tokens)} 個詞元，上限 ${count(limit)} 個。`,
    before: '至今的歷史',
    after: '現在送出的全部歷史',
    read: (path) => `Agent 讀取 ${path} 後作答。`,
    asks: '老師問：',
    lines: '可寫進摘要的資料',
    kept: '✓ 已保留',
    gone: '✕ 已失去',
    inFile: (path) => `在 ${path} 內`,
    choose: (left) => `還可以再選 ${left} 項。沒有選的內容，以後不會再送給模型。`,
    full: '摘要已經寫滿。壓縮之後，看看老師接着會問甚麼。',
    lost: '請求裡沒有答案，檔案裡也沒有。這件事只在對話中提過，模型只好再問一次，或者亂猜。',
    reread: (path, isAllSafe) =>
      isAllSafe
        ? `選得好：你捨棄的內容全都仍在磁碟上。模型可以重讀 ${path}，代價是多一次請求。`
        : `請求裡沒有答案，但 ${path} 仍有記載。模型可以重讀這個檔案，代價是多一次請求。`,
    answered: '這一項你保留了。它就在請求裡，模型可以即時回答。',
    compact: '壓縮',
    askAnother: '再問一個問題',
    note: '視窗刻意設得很小，詞元數目屬估算。第一個問題專挑你捨棄的內容來問。',
  },
);

export const paybackText = dictionary(
  {
    task: 'Slide to send more requests, and compare the three ways',
    start: 'Nothing has been sent yet. Move the slider one step for the teacher’s next question, then keep going.',
    ways: { continue: 'Continue', compact: 'Compact', restart: 'Restart' },
    dearer: 'Dearer than continuing',
    cheaper: 'Cheaper than continuing',
    further: 'Further requests:',
    nextRequest: 'Tokens in the next request',
    cost: (copies: number) => `Cost from here, for ${count(copies)} such sessions`,
    history: 'Length of the history',
    cases: { trip: 'This trip', afternoon: 'An afternoon', day: 'A long day' },
    cache: 'The cache',
    caches: { on: 'With the cache', off: 'With no cache' },
    behind: (requests: number, extra: number, copies: number) =>
      `After ${plural(requests, 'more request')}, compacting has cost ${count(copies)} such sessions ${dollars(extra)} more than continuing. The summary has not paid for itself yet.`,
    ahead: (payback: number, saved: number, copies: number) =>
      `Compacting paid back at request ${payback}, and has now saved ${count(copies)} such sessions ${dollars(saved)}.`,
    sizes: (history: number, summary: number) =>
      `A history of ${count(history)} tokens becomes a summary of ${count(summary)}.`,
  },
  {
    task: '拖动滑块继续发请求，比较三种做法',
    start: '还没有发出请求。把滑块移动一格，发出老师的下一个问题，再接着往右拖。',
    ways: { continue: '继续', compact: '压缩', restart: '新开会话' },
    dearer: '比继续更贵',
    cheaper: '比继续更省',
    further: '后续请求次数：',
    nextRequest: '下一次请求的 token 数',
    cost: (copies) => `${count(copies)} 个这种会话此后的费用`,
    history: '历史的长度',
    cases: { trip: '这次出游', afternoon: '一个下午', day: '一整天' },
    cache: '缓存',
    caches: { on: '有缓存', off: '没有缓存' },
    behind: (requests, extra, copies) =>
      `再发 ${requests} 次请求后，按 ${count(copies)} 个这种会话合计，压缩比继续多花了 ${dollars(extra)}。摘要的成本还没收回来。`,
    ahead: (payback, saved, copies) =>
      `压缩在第 ${payback} 次请求时回本，到现在 ${count(copies)} 个这种会话合计省下了 ${dollars(saved)}。`,
    sizes: (history, summary) => `历史 ${count(history)} 个 token，压成 ${count(summary)} 个 token 的摘要。`,
  },
  {
    task: '拖曳滑桿繼續送出請求，比較三種做法',
    start: '尚未送出任何請求。把滑桿移動一格，送出老師的下一個問題，再繼續向右拖。',
    ways: { continue: '繼續', compact: '壓縮', restart: '另開會話' },
    dearer: '比繼續昂貴',
    cheaper: '比繼續便宜',
    further: '其後的請求次數：',
    nextRequest: '下一次請求的詞元數目',
    cost: (copies) => `${count(copies)} 個這種會話此後的費用`,
    history: '歷史的長度',
    cases: { trip: '今次旅行', afternoon: '一個下午', day: '一整天' },
    cache: '快取',
    caches: { on: '有快取', off: '沒有快取' },
    behind: (requests, extra, copies) =>
      `再送出 ${requests} 次請求後，以 ${count(copies)} 個這種會話合計，壓縮比繼續多花了 ${dollars(extra)}。摘要的成本仍未收回。`,
    ahead: (payback, saved, copies) =>
      `壓縮在第 ${payback} 次請求回本，至今 ${count(copies)} 個這種會話合共節省了 ${dollars(saved)}。`,
    sizes: (history, summary) => `歷史有 ${count(history)} 個詞元，壓縮成 ${count(summary)} 個詞元的摘要。`,
  },
);
