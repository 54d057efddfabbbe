import { count, plural } from './format.ts';
import { dictionary } from './locales.ts';

/** One sentence for each kind of beat. Keep each within two lines on a projector: about 110 letters. */
export const captionText = dictionary(
  {
    firstPrompt: 'You type one message, and so far nothing has left your device.',
    laterPrompt: 'You type another message, and it joins the history.',
    beganEarlier: 'The log begins in the middle of this turn.',
    automaticTurn: 'This turn starts by itself, with no message from you.',
    assembleFirst: (unseen: number) =>
      `The harness, the program running the agent, builds a request with ${plural(unseen, 'block')} you never see.`,
    assemble: (request: number, fresh: number) =>
      `The harness builds request ${count(request)}: everything it sent before, plus ${plural(fresh, 'new block')}.`,
    assembleAfterCut: (request: number) =>
      `The harness builds request ${count(request)} from a history that has been rewritten.`,
    sendFirst: 'The request crosses to the model, and it is all that the model knows of your task.',
    send: (blocks: number, old: number) =>
      `The model kept nothing, so all ${count(blocks)} blocks cross the line, ${count(old)} of them sent before.`,
    replyWithCall: (call: string) => `The model cannot touch your files, so its reply asks the harness for “${call}”.`,
    replyWithCalls: (calls: number) => `The model’s reply asks the harness for ${count(calls)} tool calls at once.`,
    replyWithText: 'The model answers in plain text and asks for no tool.',
    check: (call: string) => `The harness checks “${call}” against its rules before anything runs.`,
    ask: (call: string) => `The rule says to ask you first: may the harness run “${call}”?`,
    read: (subject: string) => `The harness, not the model, reads ${subject} from your disk.`,
    edit: (subject: string) => `The harness, not the model, changes ${subject} on your disk.`,
    run: (call: string) => `The harness, not the model, runs “${call}” on your device.`,
    fail: (call: string) => `The harness tries “${call}”, and it fails.`,
    append: (request: number) =>
      `The result joins the history, and the model will see it only in request ${count(request)}.`,
    appendRefusal: (request: number) =>
      `Nothing runs; the refusal joins the history, for the model to see in request ${count(request)}.`,
    appendLast: 'The result joins the history, but no request is left to carry it.',
    end: (requests: number) =>
      `With no tool call to run, the loop stops: this turn took ${plural(requests, 'request')}.`,
    endEarly: (requests: number) => `The turn stops after ${plural(requests, 'request')}, with no final answer.`,
  },
  {
    firstPrompt: '你输入了一条消息。到这里为止，还没有任何内容离开你的设备。',
    laterPrompt: '你又输入了一条消息，它被加进历史。',
    beganEarlier: '日志是从这一轮的中途开始的。',
    automaticTurn: '这一轮是自动开始的，你没有发消息。',
    assembleFirst: (unseen) => `Harness（运行 Agent 的程序）组装出一个请求，其中 ${count(unseen)} 块是你看不到的。`,
    assemble: (request, fresh) =>
      `Harness 组装第 ${count(request)} 次请求：之前发过的全部内容，再加上新的 ${count(fresh)} 块。`,
    assembleAfterCut: (request) => `历史已被改写，Harness 用改写后的历史组装第 ${count(request)} 次请求。`,
    sendFirst: '请求发给了模型。关于你的任务，模型知道的只有这些。',
    send: (blocks, old) => `模型什么都没记住，所以 ${count(blocks)} 块全部发过去，其中 ${count(old)} 块是重发的。`,
    replyWithCall: (call) => `模型碰不到你的文件，只能在回复里请 Harness 执行“${call}”。`,
    replyWithCalls: (calls) => `模型在一次回复里同时提出 ${count(calls)} 个工具调用。`,
    replyWithText: '模型只用文字作答，没有再调用工具。',
    check: (call) => `执行之前，Harness 先按规则检查“${call}”。`,
    ask: (call) => `按规则要先问你：允许 Harness 执行“${call}”吗？`,
    read: (subject) => `从你的磁盘读取 ${subject} 的是 Harness，不是模型。`,
    edit: (subject) => `在你的磁盘上修改 ${subject} 的是 Harness，不是模型。`,
    run: (call) => `在你的设备上执行“${call}”的是 Harness，不是模型。`,
    fail: (call) => `Harness 尝试执行“${call}”，但失败了。`,
    append: (request) => `结果被追加到历史里，模型要到第 ${count(request)} 次请求才看得到。`,
    appendRefusal: (request) => `什么都没有执行。“被拒绝”写进了历史，模型会在第 ${count(request)} 次请求里看到。`,
    appendLast: '结果被追加到历史里，但之后再没有请求把它发出去。',
    end: (requests) => `没有工具调用要执行，循环结束：这一轮共用了 ${count(requests)} 次请求。`,
    endEarly: (requests) => `这一轮在 ${count(requests)} 次请求后停下，没有最终回答。`,
  },
  {
    firstPrompt: '你輸入了一則訊息，暫時還沒有任何東西離開你的裝置。',
    laterPrompt: '你再輸入一則訊息，它隨即加入歷史。',
    beganEarlier: '記錄由這個回合的中途開始。',
    automaticTurn: '這個回合是自動開始的，你沒有輸入訊息。',
    assembleFirst: (unseen) => `Harness（運行 Agent 的外殼程式）組裝好請求，當中有 ${count(unseen)} 塊是你看不到的。`,
    assemble: (request, fresh) =>
      `Harness 組裝第 ${count(request)} 次請求：之前送出過的所有內容，另加 ${count(fresh)} 塊新的。`,
    assembleAfterCut: (request) => `歷史經過改寫，Harness 以改寫後的歷史組裝第 ${count(request)} 次請求。`,
    sendFirst: '請求送到模型那邊；模型對你的任務，就只知道這些。',
    send: (blocks, old) => `模型甚麼也沒有記住，所以 ${count(blocks)} 塊全部要送出，當中 ${count(old)} 塊是重發。`,
    replyWithCall: (call) => `模型接觸不到你的檔案，只能在回覆中請 Harness 執行「${call}」。`,
    replyWithCalls: (calls) => `模型在同一個回覆中提出 ${count(calls)} 個工具呼叫。`,
    replyWithText: '模型只以文字作答，沒有再呼叫工具。',
    check: (call) => `執行之前，Harness 先按規則檢查「${call}」。`,
    ask: (call) => `按規則要先問你：是否允許 Harness 執行「${call}」？`,
    read: (subject) => `從你的磁碟讀取 ${subject} 的是 Harness，而不是模型。`,
    edit: (subject) => `在你的磁碟上修改 ${subject} 的是 Harness，而不是模型。`,
    run: (call) => `在你的裝置上執行「${call}」的是 Harness，而不是模型。`,
    fail: (call) => `Harness 嘗試執行「${call}」，可是失敗了。`,
    append: (request) => `結果加入了歷史，模型要等到第 ${count(request)} 次請求才看得到。`,
    appendRefusal: (request) => `甚麼也沒有執行；「被拒絕」記入歷史，模型會在第 ${count(request)} 次請求看到。`,
    appendLast: '結果加入了歷史，但之後再沒有請求把它送出。',
    end: (requests) => `沒有工具呼叫要執行，迴圈便結束：這個回合共用了 ${count(requests)} 次請求。`,
    endEarly: (requests) => `這個回合在 ${count(requests)} 次請求後停止，沒有最終回答。`,
  },
);
