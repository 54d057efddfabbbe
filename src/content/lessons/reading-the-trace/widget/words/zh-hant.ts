import { count } from '#i18n/format.ts';
import type en from './en.ts';

const hunt = (task: string, hint: string, found: (first: number, second: number) => string) => ({ task, hint, found });

export default {
  name: '在軌跡中找答案',
  chat: '對話介面只顯示這些。當中哪些說法你認為可靠？',
  controls: '搜尋及其他',
  open: '打開這個答覆背後的軌跡',
  place: (place, all) => `第 ${place} 題，共 ${all} 題`,
  how: '按箭嘴逐層展開。找到那一行後，打開它便算作答。',
  notThat: '不是這一行。',
  show: '告訴我在哪裡',
  another: '再來一題',
  done: '全部找到',
  figures: {
    think: '思考',
    act: '行動',
    look: '看結果',
    step: (step) => `第 ${step} 步`,
    answers: '作答，不再呼叫工具',
    opened: '看過內容',
    named: '只知道名稱',
    unchanged: '沒有改動',
  },
  hunts: {
    injected: hunt(
      '模型知道今天是星期幾，你卻從未提及。請打開告訴它的那一行。',
      '看看模型第一次思考之前有甚麼。',
      (tokens, requests) =>
        `這段說明由 Harness 加入，約 ${count(tokens)} 個詞元。對話介面不會顯示，${count(requests)} 次請求卻都載有它。`,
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
      '每個回合最後一行以「已完成」開頭，比較一下「輸入」的數字。',
      (most, least) =>
        `約 ${count(most)} 個詞元，另一回合是 ${count(least)} 個。後一回合的每次請求都載有前一回合的內容。`,
    ),
  },
} satisfies typeof en;
