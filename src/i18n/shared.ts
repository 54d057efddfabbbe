import { dictionary } from './locales.ts';

/** Playing a scenario that came in a link or a file. */
export const sharedText = dictionary(
  {
    title: 'A shared scenario',
    description: 'Written by whoever shared it. The model’s replies are scripted, and the rest is computed.',
    invitation: 'Open a scenario from its YAML file, its HTML file or its link. It stays on this device.',
    chooseFile: 'Choose a file',
    pasteLink: 'Or paste a link',
    openLink: 'Open the link',
    preparing: 'Playing every path of the scenario…',
    refused: 'This scenario cannot be played.',
    swap: 'Swap in another scenario',
    swappedIn: (title: string) => `Swapped in: ${title}`,
    swapBack: 'Back to the lesson’s own scenario',
    setAside: (title: string) =>
      `The rest of this lesson was written about its own scenario, “${title}”, and does not describe the run on the stage. Passages that quote its figures are left out until you go back to it.`,
  },
  {
    title: '分享的场景',
    description: '内容由分享者编写。模型的回复是预先写好的，其余都是实际算出来的。',
    invitation: '用 YAML 文件、HTML 文件或链接打开一个场景。内容只留在这台设备上。',
    chooseFile: '选择文件',
    pasteLink: '或粘贴链接',
    openLink: '打开链接',
    preparing: '正在运行场景的每一条路径…',
    refused: '这个场景无法播放。',
    swap: '换成别的场景',
    swappedIn: (title) => `已换成：${title}`,
    swapBack: '换回本课的场景',
    setAside: (title) =>
      `本课其余内容讲的是原来的场景“${title}”，不是演示区上的这一个。引用原场景数字的段落已暂时略去，换回后会重新显示。`,
  },
  {
    title: '分享的任務',
    description: '內容由分享者編寫。模型的回覆是預先寫好的，其餘都是實際計算所得。',
    invitation: '用 YAML 檔案、HTML 檔案或連結開啟一個任務。內容只會留在這部裝置上。',
    chooseFile: '選擇檔案',
    pasteLink: '或貼上連結',
    openLink: '開啟連結',
    preparing: '正在執行任務的每一條路徑…',
    refused: '這個任務無法播放。',
    swap: '換上另一個任務',
    swappedIn: (title) => `已換上：${title}`,
    swapBack: '換回本課的任務',
    setAside: (title) =>
      `本課其餘內容說的是原來的任務「${title}」，並非示範區上的這一個。引用原任務數字的段落暫時略去，換回後便會再顯示。`,
  },
);
