import { count, plural } from '../format.ts';
import { dictionary } from '../locales.ts';

const given = (...parts: (string | false)[]) => parts.filter(Boolean);

/** The student's own guess, made before the viewer opens. */
export const ownLogText = dictionary(
  {
    title: 'Guess before you look',
    lead: 'Think of the session that you are about to open, and of how many messages you typed in it. What did they add up to?',
    fields: { requests: 'Requests to the model', tokens: 'Tokens sent, in all' },
    invalid: 'Enter a number such as 12, 45,000 or 45k.',
    skip: 'Skip the guess',
    guessed: (requests: number | undefined, tokens: number | undefined) =>
      `You guessed ${given(requests !== undefined && plural(requests, 'request'), tokens !== undefined && plural(tokens, 'token')).join(' and ')}.`,
    noGuess: 'You made no guess.',
    beside: 'Your guess beside the log',
    yours: 'Your guess',
    sample: (name: string) => `Sample: ${name}`,
  },
  {
    title: '先猜，再看',
    lead: '回想你准备打开的那次会话，想想你一共发了几条消息。它们加起来是多少？',
    fields: { requests: '向模型发了几次请求', tokens: '一共发送了多少 token' },
    invalid: '请填一个数，例如 12、45,000 或 4.5万。',
    skip: '不猜了',
    guessed: (requests, tokens) =>
      `你猜的是 ${given(requests !== undefined && `${count(requests)} 次请求`, tokens !== undefined && `${count(tokens)} 个 token`).join('、')}。`,
    noGuess: '你没有猜。',
    beside: '你的猜测和日志',
    yours: '你的猜测',
    sample: (name) => `示例：${name}`,
  },
  {
    title: '先猜，後看',
    lead: '回想你打算開啟的那次會話，想想你一共輸入了多少則訊息。它們加起來有多少？',
    fields: { requests: '向模型送出多少次請求', tokens: '合共送出多少詞元' },
    invalid: '請填上數字，例如 12、45,000 或 4.5萬。',
    skip: '不猜了',
    guessed: (requests, tokens) =>
      `你猜的是 ${given(requests !== undefined && `${count(requests)} 次請求`, tokens !== undefined && `${count(tokens)} 個詞元`).join('、')}。`,
    noGuess: '你沒有猜。',
    beside: '你的猜測與記錄',
    yours: '你的猜測',
    sample: (name) => `範例：${name}`,
  },
);
