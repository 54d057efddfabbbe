import { count, plural } from './format.ts';
import { dictionary } from './locales.ts';

/** The pages around the studio, which are written at build time. */
export const galleryText = dictionary(
  {
    studio: 'Studio',
    studioDescription: 'Write a scenario of your own, and hand it out as a link or a file.',
    title: 'Scenarios',
    description: 'Step through any of these, show it to a class, or change it in the studio.',
    playDescription: 'The model’s replies are scripted, and the rest is computed.',
    size: (turns: number, requests: number, paths: number) =>
      `${plural(turns, 'turn')} · ${plural(requests, 'request')} · ${plural(paths, 'path')}`,
    writeYourOwn: 'Write your own in the studio',
    edit: 'Change it or hand it out in the studio',
    all: 'All scenarios',
    viewerFile: 'Download this viewer as one HTML file.',
    viewerFileNote: 'It works from your disk with no network, samples included.',
  },
  {
    studio: '工作室',
    studioDescription: '编写你自己的场景，再用链接或文件发给学生。',
    title: '场景',
    description: '任选一个逐步查看、在课堂上演示，或到工作室里改写。',
    playDescription: '模型的回复是预先写好的，其余都是实际算出来的。',
    size: (turns, requests, paths) => `${count(turns)} 轮 · ${count(requests)} 次请求 · ${count(paths)} 条路径`,
    writeYourOwn: '到工作室编写自己的场景',
    edit: '到工作室改写或分发',
    all: '全部场景',
    viewerFile: '把查看器下载为单个 HTML 文件。',
    viewerFileNote: '不联网也能在本机打开，示例也在里面。',
  },
  {
    studio: '工作室',
    studioDescription: '編寫你自己的任務，再以連結或檔案派給學生。',
    title: '任務',
    description: '任選一個逐步觀看、在課堂上示範，或到工作室改寫。',
    playDescription: '模型的回覆是預先寫好的，其餘都是實際計算所得。',
    size: (turns, requests, paths) => `${count(turns)} 個回合 · ${count(requests)} 次請求 · ${count(paths)} 條路徑`,
    writeYourOwn: '到工作室編寫自己的任務',
    edit: '到工作室改寫或派發',
    all: '所有任務',
    viewerFile: '把檢視器下載成一個 HTML 檔案。',
    viewerFileNote: '沒有網絡也能在本機開啟，並已附上範例。',
  },
);
