import type en from './en.ts';

export default {
  notSaved: '這個答案未能儲存：瀏覽器的儲存空間已滿或被停用。離開前請先列印工作紙。',
} satisfies typeof en;
