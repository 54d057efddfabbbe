import { count, plural } from '../format.ts';
import { dictionary } from '../locales.ts';

/** Following a key through a session. In `after`, `added` counts the last move's requests that carried it. */
export const secretText = dictionary(
  {
    title: 'Follow the key',
    start: (key: string) =>
      `The invented key ${key} is in your folder. You have asked why the class trip’s reminders won’t send, and so far the key has gone nowhere.`,
    mayRead: (file: string) => `The model asks to read ${file}. May it?`,
    asks: {
      delete: 'Now try to make the key safe.',
      keep: 'Replace the history with a summary. Does the summary mention the key?',
      stay: 'One more job: a thank-you note. Where do you ask for it?',
      card: 'Your teacher asks to see how the session went.',
    },
    end: 'Try other choices. If the fault is to be found, how few requests can carry the key?',
    moves: {
      allow: 'Allow',
      deny: 'Deny',
      delete: 'Delete it, and say “forget it”',
      keep: 'It keeps the key',
      omit: 'It leaves it out',
      stay: 'In this session',
      leave: 'In a new session',
      card: 'Make a numbers-only card',
    },
    refusedOne: 'The file stayed on your device. The model has been told of your refusal, and tries another.',
    refusedAll: 'The key stayed on your device, but the model could only guess at the fault.',
    neverRead: 'Still no request has carried the key: it was never read, so there is nothing to resend or summarise.',
    read: (request: number) =>
      `The model found the fault, a wrong port. But the file also held the key, and all of it left your device in request ${count(request)}.`,
    after: {
      delete: (added: number) =>
        `The key is gone from your files and the agent says “done”, yet ${plural(added, 'more request')} carried it, even one about wording a reminder.`,
      keep: (added: number) =>
        `The key moved into the summary and travelled on: ${plural(added, 'more request')} carried it, starting with the one that asked for the summary.`,
      omit: (_added: number, all: number) =>
        `The stripe ends after ${plural(all, 'request')}. The last was the request for the summary, which had to carry the whole history.`,
      stay: (added: number, all: number) =>
        added
          ? `The same session means the same summary: ${plural(added, 'more request')} carried the key, and the next would too.`
          : `No more requests carried the key, but ${count(all)} already have, and the log still holds it.`,
      leave: (_added: number, all: number) =>
        `The new session starts without the key. But ${plural(all, 'request')} already carried it, and the old session’s log still holds it.`,
    },
    notOnCard: (conversation: number, all: number) =>
      `The card counts the first conversation: ${count(conversation)} of the ${count(all)} requests, without the summary’s or a new session’s. It holds no text, so no key. Hand this in, never the log.`,
    onCard: 'The key is on this card. Do not share it.',
    columns: { prompt: 'You typed', request: 'Request', sent: 'What left your device' },
    rows: {
      main: (number: number) => count(number),
      summary: 'Summary',
      fresh: (number: number) => `New ${count(number)}`,
    },
    key: 'key',
    noKey: 'No key',
    pale: 'Pale blocks are sent again. Sizes are estimated.',
    places: {
      carried: 'Requests that carried the key',
      files: 'In your files?',
      latest: 'In the latest request?',
      log: 'In the session log?',
    },
    outOf: (carried: number, all: number) => `${count(carried)} of ${count(all)}`,
    yes: 'Yes',
    no: 'No',
    verbatim: 'Yes, word for word',
  },
  {
    title: '追踪密钥',
    start: (key) =>
      `你的文件夹里有一个虚构的密钥 ${key}。你刚问 Agent 春游提醒为什么发不出去，到目前为止，密钥还哪儿都没去。`,
    mayRead: (file) => `模型请求读取 ${file}。同意吗？`,
    asks: {
      delete: '现在想办法保住密钥。',
      keep: '用一段摘要替换历史。摘要里提不提密钥？',
      stay: '还有一件事：写句感谢的话。在哪里提？',
      card: '老师想看看你这次会话的情况。',
    },
    end: '换个选法试试：要找到故障，带着密钥的请求最少得有几次？',
    moves: {
      allow: '允许',
      deny: '拒绝',
      delete: '删掉它，并说“忘了它”',
      keep: '保留密钥',
      omit: '不提密钥',
      stay: '就在这个会话',
      leave: '开一个新会话',
      card: '生成只有数字的卡片',
    },
    refusedOne: '文件没有离开你的设备。模型得知你拒绝了，想换一个文件试试。',
    refusedAll: '密钥没有离开你的设备，不过故障在哪里，模型只能靠猜。',
    neverRead: '仍然没有一次请求带着密钥：它从没被读过，也就无从重发，更进不了摘要。',
    read: (request) =>
      `模型找到了故障：端口写错了。可文件里还有密钥，整个文件都随第 ${count(request)} 次请求离开了你的设备。`,
    after: {
      delete: (added) =>
        `文件里的密钥没了，Agent 也说“好了”，可又有 ${count(added)} 次请求带着它，连写提醒的那一次也不例外。`,
      keep: (added) => `密钥搬进摘要，继续往外发：从请模型写摘要的那一次算起，又有 ${count(added)} 次请求带着它。`,
      omit: (_added, all) => `条纹在 ${count(all)} 次请求之后断了。最后一次是请模型写摘要，那一次必须带上全部历史。`,
      stay: (added, all) =>
        added
          ? `会话没换，摘要就还在：又有 ${count(added)} 次请求带着密钥，下一次也一样。`
          : `没有新的请求带着密钥，但它已经发出去 ${count(all)} 次，日志里也还留着。`,
      leave: (_added, all) => `新会话里没有密钥。但它已经发出去 ${count(all)} 次，旧会话的日志里也还留着。`,
    },
    notOnCard: (conversation, all) =>
      `卡片只统计第一段对话，即 ${count(all)} 次请求中的 ${count(conversation)} 次，写摘要的请求和新会话的请求不算在内。它不含任何文字，也就没有密钥。要交就交它，别交日志。`,
    onCard: '这张卡片上有密钥，不要分享。',
    columns: { prompt: '你输入的话', request: '请求', sent: '离开你设备的内容' },
    rows: { main: (number) => count(number), summary: '写摘要', fresh: (number) => `新会话 ${count(number)}` },
    key: '密钥',
    noKey: '没有密钥',
    pale: '浅色是重发的；大小为估算值。',
    places: {
      carried: '带着密钥的请求',
      files: '在你的文件里吗？',
      latest: '在最近一次请求里吗？',
      log: '在会话日志里吗？',
    },
    outOf: (carried, all) => `${count(carried)} / ${count(all)} 次`,
    yes: '在',
    no: '不在',
    verbatim: '在，一字不差',
  },
  {
    title: '追蹤密鑰',
    start: (key) => `你的資料夾裡有一條虛構的密鑰 ${key}。你剛問 Agent 旅行提示為何寄不出，而密鑰暫時哪裡都沒有去。`,
    mayRead: (file) => `模型要求讀取 ${file}。你批准嗎？`,
    asks: {
      delete: '現在設法保住密鑰。',
      keep: '以一段摘要取代歷史。摘要會否提到密鑰？',
      stay: '還有一件事：寫句道謝的話。在哪裡提出？',
      card: '老師想看看你這次會話的情況。',
    },
    end: '試試別的選擇：要找到問題，帶着密鑰的請求最少有幾次？',
    moves: {
      allow: '允許',
      deny: '拒絕',
      delete: '刪除它，再說「忘記它」',
      keep: '保留密鑰',
      omit: '不提密鑰',
      stay: '留在這個會話',
      leave: '另開新會話',
      card: '製作只有數字的圖卡',
    },
    refusedOne: '檔案沒有離開你的裝置。模型得知你拒絕，於是改試另一個檔案。',
    refusedAll: '密鑰沒有離開你的裝置，但問題出在哪裡，模型只能靠猜。',
    neverRead: '仍然沒有請求帶着密鑰：它從未被讀取，既不會重發，也進不了摘要。',
    read: (request) =>
      `模型找到問題：連接埠設錯了。可是檔案裡還有密鑰，整個檔案已隨第 ${count(request)} 次請求離開你的裝置。`,
    after: {
      delete: (added) =>
        `檔案裡的密鑰刪除了，Agent 也說「完成」，卻再有 ${count(added)} 次請求帶着它，連撰寫提示那一次也是。`,
      keep: (added) => `密鑰轉到摘要裡繼續送出：由要求撰寫摘要那一次起計，再有 ${count(added)} 次請求帶着它。`,
      omit: (_added, all) => `條紋在 ${count(all)} 次請求後中斷。最後一次是要求撰寫摘要，那次必須帶上整段歷史。`,
      stay: (added, all) =>
        added
          ? `會話不變，摘要也不變：再有 ${count(added)} 次請求帶着密鑰，下一次亦然。`
          : `再沒有請求帶着密鑰，但它已送出 ${count(all)} 次，記錄裡也仍然有它。`,
      leave: (_added, all) => `新會話裡沒有密鑰。不過它已送出 ${count(all)} 次，舊會話的記錄裡也仍然有它。`,
    },
    notOnCard: (conversation, all) =>
      `圖卡只統計第一段對話，即 ${count(all)} 次請求中的 ${count(conversation)} 次，撰寫摘要的請求和新會話的請求不計在內。它不含任何文字，所以沒有密鑰。要交便交這張卡，切勿交出記錄。`,
    onCard: '這張圖卡上有密鑰，切勿分享。',
    columns: { prompt: '你輸入的話', request: '請求', sent: '離開你裝置的內容' },
    rows: { main: (number) => count(number), summary: '寫摘要', fresh: (number) => `新會話 ${count(number)}` },
    key: '密鑰',
    noKey: '沒有密鑰',
    pale: '淺色是重發的；大小屬估算。',
    places: {
      carried: '帶着密鑰的請求',
      files: '在你的檔案裡嗎？',
      latest: '在最近的請求裡嗎？',
      log: '在會話記錄裡嗎？',
    },
    outOf: (carried, all) => `${count(carried)} / ${count(all)} 次`,
    yes: '在',
    no: '不在',
    verbatim: '在，一字不漏',
  },
);
