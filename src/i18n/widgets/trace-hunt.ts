import { count, plural } from '../format.ts';
import { dictionary } from '../locales.ts';

const hunt = (task: string, hint: string, found: (first: number, second: number) => string) => ({ task, hint, found });

export const traceHuntText = dictionary(
  {
    name: 'Find it in the trace',
    open: 'Open the trace behind this answer',
    place: (place: number, all: number) => `Question ${place} of ${all}`,
    how: 'Unfold the tree by its arrows. To answer, open the row itself.',
    notThat: 'That is not the row.',
    show: 'Show me',
    another: 'Another question',
    done: 'All found',
    hunts: {
      catalogue: hunt(
        'The model was told of a skill that you never mentioned. Open the row that told it.',
        'Look at what came before the model’s first thought.',
        (tokens, requests) =>
          `The harness injected this list, about ${plural(tokens, 'token')}. It went with all ${plural(requests, 'request')}, though the skill was never loaded.`,
      ),
      evidence: hunt(
        'The first answer says that the shop opens at 12:40. Open the row where the model learned that.',
        'Look for a call that printed a file’s contents.',
        (step, steps) =>
          `In step ${step} of ${steps}, this command printed the README. The time is in its output, so the claim has evidence.`,
      ),
      guess: hunt(
        'It also says that the till gives discounts. Open the only call whose output mentions them.',
        'Read the outputs of turn 1, or search for “discount”.',
        (step) =>
          `A file’s name, listed in step ${step}, and nothing more. No row opens discount.mjs, so the claim is a guess.`,
      ),
      shell: hunt(
        'Turn 2 has one edit, but its card lists more changed files. Open the row that changed the others.',
        'File tools are not the only way to change a file.',
        (byShell, all) =>
          `This shell command changed ${count(byShell)} of the ${plural(all, 'file')}. It sits under “Ran commands”, not “Changed files”.`,
      ),
      usage: hunt(
        'Which turn sent more tokens to the model? Open that turn’s closing line.',
        'Each turn ends with a line that starts “Completed”. Compare their figures for “in”.',
        (most, least) =>
          `About ${count(most)} tokens against ${count(least)}. Each request of the later turn carried the earlier one too.`,
      ),
    },
  },
  {
    name: '在轨迹里找一找',
    open: '打开这条回答背后的轨迹',
    place: (place, all) => `第 ${place} 题，共 ${all} 题`,
    how: '点箭头逐层展开。找到那一行后，把它点开就算作答。',
    notThat: '不是这一行。',
    show: '指给我看',
    another: '再来一题',
    done: '全部找到了',
    hunts: {
      catalogue: hunt(
        '模型得知了一项你从没提过的技能。点开告诉它的那一行。',
        '看看模型第一次思考之前有什么。',
        (tokens, requests) =>
          `这份目录是 Harness 注入的，约 ${count(tokens)} 个 token。技能从没被加载，${count(requests)} 次请求却都带着目录。`,
      ),
      evidence: hunt(
        '第一条回答说小店 12:40 开门。模型是从哪一行知道的？点开它。',
        '找一个显示了文件内容的调用。',
        (step, steps) => `全轮 ${steps} 步中的第 ${step} 步，这条命令显示了 README。时间就在输出里，所以这句话有证据。`,
      ),
      guess: hunt(
        '回答还说程序能打折（discount）。只有一个调用的输出提到它，点开那一行。',
        '读一读第 1 轮的各个输出，或者搜索“discount”。',
        (step) => `只是第 ${step} 步列出的一个文件名。没有哪一行打开过 discount.mjs，所以这句话是猜的。`,
      ),
      shell: hunt(
        '第 2 轮只有一次 edit，卡片上改动的文件却不止一个。点开改了其余文件的那一行。',
        '能改文件的不只是文件工具。',
        (byShell, all) =>
          `${count(all)} 个文件里，有 ${count(byShell)} 个是这条 shell 命令改的。它归在“执行了命令”下面，而不是“修改了文件”。`,
      ),
      usage: hunt(
        '哪一轮发给模型的 token 更多？点开那一轮的最后一行。',
        '每轮最后一行以“已完成”开头，比一比“输入”的数字。',
        (most, least) =>
          `约 ${count(most)} 个 token，另一轮是 ${count(least)} 个。后一轮的每次请求都带着前一轮的内容。`,
      ),
    },
  },
  {
    name: '在軌跡中找答案',
    open: '打開這個答覆背後的軌跡',
    place: (place, all) => `第 ${place} 題，共 ${all} 題`,
    how: '按箭嘴逐層展開。找到那一行後，打開它便算作答。',
    notThat: '不是這一行。',
    show: '告訴我在哪裡',
    another: '再來一題',
    done: '全部找到',
    hunts: {
      catalogue: hunt(
        '模型得知一項你從未提及的技能。請打開告訴它的那一行。',
        '看看模型第一次思考之前有甚麼。',
        (tokens, requests) =>
          `這份目錄由 Harness 注入，約 ${count(tokens)} 個詞元。技能從未載入，${count(requests)} 次請求卻都載有目錄。`,
      ),
      evidence: hunt(
        '第一個答覆說小店 12:40 開門。模型從哪一行得知？請打開它。',
        '找一個顯示了檔案內容的呼叫。',
        (step, steps) => `在 ${steps} 步之中的第 ${step} 步，這句指令顯示了 README。時間就在輸出裡，所以這句話有根據。`,
      ),
      guess: hunt(
        '答覆還說程式會提供折扣（discount）。只有一個呼叫的輸出提及它，請打開那一行。',
        '細閱第 1 回合的各項輸出，或搜尋「discount」。',
        (step) => `只是第 ${step} 步列出的一個檔案名稱。沒有一行打開過 discount.mjs，所以這句話純屬猜測。`,
      ),
      shell: hunt(
        '第 2 回合只有一次 edit，卡片列出的改動檔案卻不只一個。請打開修改其餘檔案的那一行。',
        '能夠修改檔案的不只檔案工具。',
        (byShell, all) =>
          `${count(all)} 個檔案之中，${count(byShell)} 個由這句 shell 指令修改。它歸入「已執行指令」，而非「已修改檔案」。`,
      ),
      usage: hunt(
        '哪個回合送給模型的詞元較多？請打開該回合的最後一行。',
        '每個回合最後一行以「已完成」起首，比較一下「輸入」的數字。',
        (most, least) =>
          `約 ${count(most)} 個詞元，另一回合是 ${count(least)} 個。後一回合的每次請求都載有前一回合的內容。`,
      ),
    },
  },
);
