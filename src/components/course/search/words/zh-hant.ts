import type en from './en.ts';

export default {
  found: '找到的段落數目：',
  nothingFound: '找不到相符的內容。',
} satisfies typeof en;
