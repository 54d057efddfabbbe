import { dictionary } from './locales.ts';

/** Why an image or attachment is named and not shown. */
export const imageText = dictionary(
  {
    remote: 'An image at this address, which is never loaded:',
    absent: 'An image or attachment that the log does not hold',
    unshown: 'An attachment of a kind that is not shown',
    broken: 'The image is damaged.',
  },
  {
    remote: '图片在以下地址，本页不会加载它：',
    absent: '日志里没有保存的图片或附件',
    unshown: '这类附件不予显示',
    broken: '图片已损坏。',
  },
  {
    remote: '圖片位於以下網址，本頁不會載入：',
    absent: '記錄裡沒有保存的圖片或附件',
    unshown: '這類附件不會顯示',
    broken: '圖片已損毀。',
  },
);
