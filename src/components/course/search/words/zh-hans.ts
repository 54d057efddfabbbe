import type en from './en.ts';

export default {
  found: '找到的段落数：',
  nothingFound: '没有找到。',
} satisfies typeof en;
