import type en from './en.ts';

export default {
  map: '课程目录',
  started: (done, all) => `已开始 · ${done}/${all}`,
  done: '✓ 已完成',
  kept: '学习进度只保存在这台设备上。',
  clear: '清除我的进度',
  clearQuestion: '要清除学习进度吗？',
  clearDetail: (lessons) => `你在 ${lessons} 节课里的作答将从这台设备上删除，无法恢复。`,
  clearYes: '清除',
  clearNo: '保留',
  minutes: (minutes) => `${minutes} 分钟`,
} satisfies typeof en;
