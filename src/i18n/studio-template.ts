import { dictionary } from './locales.ts';

/** The scenario that the studio starts with. */
export const templateText = dictionary(
  `# You write the model's replies. The rest really runs.
# Change any text, and watch the stage.
version: 1
title: Update the club notice
switches:
  edit: [allow, ask] # what students may set
files: # the disk, at the start
  notice.md: |
    Chess club meets on Monday.
turns:
  - user: We now meet on Friday. Fix the notice.
    replies: # one for each request
      - calls:
          - read: notice.md
        caption: The model has to ask for the file.
      - calls:
          - edit:
              file_path: notice.md
              old_string: Monday
              new_string: Friday
        ifDenied: # if a student says no
          - say: You declined, so it still says Monday.
      # A reply with no calls ends the turn.
      - say: Done. The notice now says Friday.
`,
  `# 你只写模型的回复，其余都会真的运行。
# 改动任何文字，看看演示区的变化。
version: 1
title: 更新社团通知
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
        caption: 模型得先开口要，才看得到文件。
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
  `# 你只須寫模型的回覆，其餘都會真正執行。
# 改動任何文字，看看示範區的變化。
version: 1
title: 更新學會通告
switches:
  edit: [allow, ask] # 學生可以選的規則
files: # 開始時磁碟上的檔案
  notice.md: |
    棋藝學會逢星期一聚會。
turns:
  - user: 聚會改在星期五，請更新通告。
    replies: # 每次請求對應一個回覆
      - calls:
          - read: notice.md
        caption: 模型要先開口，才看得到檔案。
      - calls:
          - edit:
              file_path: notice.md
              old_string: 星期一
              new_string: 星期五
        ifDenied: # 如果學生拒絕
          - say: 你拒絕了修改，通告仍然寫著星期一。
      # 沒有呼叫的回覆會結束這個回合。
      - say: 已經改好，通告現在寫著星期五。
`,
);
