import type en from './en.ts';

export default {
  notSaved: '这个答案没有保存：浏览器的存储空间已满或被禁用。离开前请先打印练习单。',
} satisfies typeof en;
