import { count, plural } from '#i18n/format.ts';

export default {
  stage: {
    stage: 'The agent, step by step',
    provider: 'The provider’s servers',
    noPath: 'No path to your files',
    device: 'Your device',
    model: 'The model',
    modelIdle: 'knows nothing of your task',
    modelReading: (request: number) => `reads all of request ${count(request)}`,
    modelDone: 'has replied, and remembers nothing',
    regions: { chat: 'What you see', sent: 'What is sent', disk: 'What is on disk', outbox: 'Outbox' },
    show: 'Show',
    history: 'The history so far',
    request: (request: number) => `Request ${count(request)}`,
    moreBlocks: (blocks: number) => `${count(blocks)} earlier blocks`,
    openBlock: 'Open any block to read it.',
    loop: 'The harness’s loop',
    counters: { requests: 'Requests', thisRequest: 'This request', totalSent: 'Total sent', tokens: 'tokens' },
    statuses: {
      waiting: 'waiting',
      ok: 'done',
      returned: 'done',
      error: 'failed',
      denied: 'denied',
      unanswered: 'no result',
    },
    changed: 'changed',
    removed: 'removed',
    changeNotRun: 'Change not computed',
    noFiles: 'No files.',
    file: 'File',
    rule: (tool: string) => `Rule for ${tool}`,
    rules: { allow: 'Allow', ask: 'Ask me', deny: 'Refuse' },
    allow: 'Allow',
    deny: 'Deny',
    phases: {
      question: 'question',
      answer: 'answer',
      prompt: 'Start',
      assemble: 'assemble',
      send: 'send',
      reply: 'reply',
      check: 'check',
      execute: 'execute',
      append: 'append',
      end: 'End',
    },
    nextTurn: 'New turn',
    steps: 'Steps',
    next: 'Next',
    back: 'Back',
    restart: 'Restart',
    play: 'Play',
    pause: 'Pause',
    speed: 'Speed',
    projector: 'Projector',
    leaveProjector: 'Leave projector view',
  },
  /** One sentence for each kind of beat. Keep each within two lines on a projector: about 110 letters. */
  captions: {
    paused: 'The run pauses for a question. Answer it, then go on.',
    answered: 'Here is the answer.',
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
    standIn: (call: string) => `The harness would now run “${call}”.`,
    sendOut: (call: string) => `“${call}” sends a message beyond your device.`,
    /** Follows `standIn`, `sendOut` or `fail`. */
    given: {
      written: ' Its result was written by the author.',
      recorded: ' Its result was recorded from a log.',
    },
    appendGiven: {
      written: (request: number) =>
        `The written result joins the history, for the model to see in request ${count(request)}.`,
      recorded: (request: number) =>
        `The recorded result joins the history, for the model to see in request ${count(request)}.`,
    },
    appendRefusal: (request: number) =>
      `Nothing runs; the refusal joins the history, for the model to see in request ${count(request)}.`,
    appendLast: 'The result joins the history, but no request is left to carry it.',
    end: (requests: number) =>
      `With no tool call to run, the loop stops: this turn took ${plural(requests, 'request')}.`,
    endEarly: (requests: number) => `The turn stops after ${plural(requests, 'request')}, with no final answer.`,
  },
};
