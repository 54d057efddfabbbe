import { count, plural } from './format.ts';
import { dictionary } from './locales.ts';

/** The files of a drop that gave no session. */
export const passedOverText = dictionary(
  {
    skipped: (files: number) =>
      `${plural(files, 'file')} in no log format that this page reads ${files === 1 ? 'was' : 'were'} passed over.`,
    unread: (files: number) => `${plural(files, 'file')} could not be read.`,
    more: (files: number) => `and ${count(files)} more`,
  },
  {
    skipped: (files) => `已跳过 ${count(files)} 个文件：不是本页能读取的日志格式。`,
    unread: (files) => `有 ${count(files)} 个文件没能读取。`,
    more: (files) => `另有 ${count(files)} 个`,
  },
  {
    skipped: (files) => `已略過 ${count(files)} 個檔案：並非本頁能讀取的記錄格式。`,
    unread: (files) => `有 ${count(files)} 個檔案未能讀取。`,
    more: (files) => `另有 ${count(files)} 個`,
  },
);
