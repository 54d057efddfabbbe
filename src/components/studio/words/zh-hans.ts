import { count } from '#i18n/format.ts';
import { LIMITS, ROOM_FOR_FILES } from '#scenario/limits.ts';
import type en from './en.ts';

export default {
  studio: {
    mode: '制作方式',
    modes: { write: '编写', form: '表单', record: '录制' },
    start: '新建或打开',
    handOut: '分发',
    unit: '编排单元',
    guide: '指南',
    lookUp: '查阅场景参考',
    editor: '场景的 YAML 文本',
    editorKeys: '按 Tab 缩进。要离开编辑器，先按 Esc，再按 Tab。',
    completions: '补全建议',
    preview: '预览',
    status: {
      checking: '正在检查…',
      good: '每条路径都能跑通。',
      stale: '有问题。演示区显示的是上一次跑通的版本。',
      bad: '有问题。',
    },
    saved: '已保存在这台设备上',
    unsaved: '这个浏览器的存储空间已满或被禁用，有草稿未能保存。离开前请在“分发”里下载它的 YAML 文件。',
    otherTab: '另一个标签页修改了这份草稿，刷新即可看到那个版本。如果在这里继续修改，会另存为一份草稿。',
    missing: {
      draft:
        '这个浏览器里没有这份草稿。草稿只保存在编写它的浏览器里，请用链接或文件把它带过来。下面显示的是模板，你的草稿都没有改动。',
      example: '没有这个名称的内置场景。下面显示的是模板，你的草稿都没有改动。',
    },
    noPreview: '场景跑通后，演示区会出现在这里。',
    starts: {
      lessons: '从示例课开始',
      fresh: '从场景开始',
      template: '简短的模板',
      fromLog: '取自真实的会话',
      makeScenario: '用日志制作场景',
      existing: '打开文件或链接',
      drafts: '你的草稿',
      draftsNote: '开始另一个场景不会覆盖任何草稿。',
      gallery: '全部场景',
      untitled: '未命名',
      remove: (title) => `删除“${title}”`,
      confirmRemove: (title) => `要删除草稿“${title}”吗？删除后无法恢复。`,
    },
    ways: {
      notYet: '每条路径都跑通后，才能生成链接、HTML 文件或课件包。',
      unsavedPart: '表单里有一项内容还没有保存，分发出去的课不包含它。',
      link: '链接',
      linkNote: '整个场景都在链接里，不会上传任何内容。修改之后请重新发一个链接。',
      opensIn: '打开方式',
      playPage: '单独播放，带课堂模式',
      embed: '嵌入别的网页（iframe 代码）',
      inLesson: (number, title) => `放进第 ${number} 课：${title}`,
      files: '文件',
      html: '下载 HTML 文件',
      htmlFailed: '播放器加载失败。请检查网络，再点一次。',
      scorm: 'SCORM 课件包',
      scormNote: '用于 Moodle 等学习平台，成绩会记入平台。',
      scormLarge: '课件包超过了 2 MB。如果平台拒收，请缩小文件或减少审批。',
      htmlNote: '在本机播放，不用联网。iPad 和 iPhone 无法运行。',
      yaml: '下载 YAML 文件',
      yamlNote: '场景的原文，可以留存，或交给别的老师。',
      marking: { text: '学生在结尾点“交作业”，再把文件发给你。', label: '如何批改' },
    },
  },
  recorder: {
    intro: '不用写 YAML。先在这里布置任务，再由你来当模型；你的回复就是脚本。',
    title: '标题',
    prompt: '用户输入的话',
    fileName: (number) => `第 ${number} 个文件的名称`,
    fileText: (number) => `第 ${number} 个文件的内容`,
    addFile: '添加文件',
    removeFile: (number) => `移除第 ${number} 个文件`,
    chooseFiles: '选择文件',
    dropFiles: '也可以把文本文件拖到这里',
    refused: {
      binary: (name) => `没有添加 ${name}：它不是文本文件。请把表格另存为 CSV，或把文档另存为纯文本。`,
      encoding: (name) => `没有添加 ${name}：它的编码不是 UTF-8。请另存为 UTF-8（在 Excel 里选“CSV UTF-8”）。`,
      size: (name) => `没有添加 ${name}：文件太大。所有文件加起来最多约 ${count(ROOM_FOR_FILES)} 个字符。`,
      lines: (name) => `没有添加 ${name}：文件太大，超过了 ${count(LIMITS.lines)} 行。`,
      count: (name) => `没有添加 ${name}：一个场景最多有 ${count(LIMITS.files)} 个文件。`,
      log: (name) => `没有添加 ${name}：这是会话日志，含有隐私。请在“新建或打开”里选择“用日志制作场景”。`,
      unreadable: (name) => `没有添加 ${name}：浏览器读不了这个文件，请重新选择。`,
    },
    moreRefused: (files) => `另有 ${count(files)} 个文件没有添加。`,
    addCall: '在这条回复里再加一个调用',
    call: (number) => `第 ${number} 个调用`,
    removeCall: (number) => `移除第 ${number} 个调用`,
    followUp: '用户接下来输入的话',
    followUpNote: '选填。发送后会开始新的一轮。',
    sendFollowUp: '发送消息',
    unsentNote: '请先发送或清空用户的消息。',
    blank: '请在这里填写内容。',
    badName: '请给每个文件起一个不重复的名称，例如 notes.md 或 data/prices.csv。',
    begin: '开始当模型',
    change: '修改任务',
    finish: '保存这次录制',
    finishNote: '用一条回答收尾，就可以保存录制。',
    oldReplies: {
      question: '任务改过了，要删除之前的回复吗？',
      detail: '这些回复是为修改前的任务写的。如果保留，会在新任务上重新执行一遍。',
      confirm: '删除回复',
    },
    discard: {
      question: '要放弃这次录制吗？',
      detail: '任务、文件和你的回复都会被删除。',
      confirm: '放弃录制',
      cancel: '继续录制',
    },
  },
  template: `# 你来写模型的回复。工具会真的运行，除非你写出它的结果。
# 改动任何文字，看看演示区的变化。
version: 1
title: 更新社团通知
goal: 看看 Agent 怎样修改文件。
lesson: # 选填：学生阅读和作答的内容
  - text: 一句话要用 {{requests}} 次模型请求，看看为什么。
  - widget: stage
  - check: 是谁改了 notice.md？
    options:
      - label: 模型
        feedback: 模型只是提出了修改的要求。
      - label: Harness
        correct: true
  - widget: map
switches:
  edit: [allow, ask] # 学生可以选的规则
files: # 开始时磁盘上的文件
  notice.md: |
    棋艺社每周一活动。
turns:
  - user: 活动时间改到周五了，请更新通知。
    replies: # 每次请求对应一条回复
      - calls:
          - read: notice.md
        caption: 模型得先要求读取，才看得到文件。
      - calls:
          - edit:
              file_path: notice.md
              old_string: 周一
              new_string: 周五
        ifDenied: # 如果学生拒绝
          - say: 你拒绝了修改，通知上还是周一。
      # 没有调用的回复会结束这一轮。
      - say: 改好了，通知上现在写的是周五。
`,
} satisfies typeof en;
