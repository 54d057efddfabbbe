import type en from './en.ts';

export default {
  close: '关闭',
  loading: '正在加载…',
  loadFailed: '加载失败。网络恢复后会自动显示。',
  retry: '重试',
  reloadHint: '如果仍不显示，请刷新页面。',
  startAgain: '重新开始',
  copy: '复制',
  tryIt: '试一试',
  needsScript: '本页的互动部分需要启用 JavaScript。',
  copied: '已复制',
  selected: '已选中，请手动复制',
  qrCode: '链接的二维码',
  noQrCode: '这个链接太长，无法生成二维码，请改用复制。',
  onlyHere: '这个地址只能在本机打开。要让学生的设备访问，请在局域网内提供课程，或把它部署到网站上。',
  onlyIn: (language) => `这部分还没有翻译，以下显示的是${language}版本。`,
} satisfies typeof en;
