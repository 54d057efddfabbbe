import { count, plural, percent } from '#i18n/format.ts';

export default {
  /** The four questions as they are asked. */
  questions: {
    title: 'Four questions to think about',
    showAnswer: 'Show the answer',
    hideAnswer: 'Hide the answer',
    showHint: 'Show the teacher’s hint',
    hideHint: 'Hide the teacher’s hint',
    hint: 'For the teacher:',
    onMap: 'Show on the map',
    peaks: {
      question: 'Which request was the largest, and which was the most expensive?',
      lead: 'Find them on the map first. Are they the same one?',
      hint: 'Most will pick the last request for both. Ask why it is usually the largest, then switch the map to money. Cached input is cheap, so the most expensive request is often the first, or one that missed the cache.',
    },
    restart: {
      question: 'What if you had started a new conversation with only a summary?',
      lead: 'Guess how much less would have been sent, and whether it would have cost less.',
      hint: 'Let them try an early turn and a late one, then a longer summary. The system prompt and tools are always sent, the summary is a request of its own, and the cache starts empty, so fewer tokens can still cost more. Ask what the summary would have to keep.',
    },
    circles: {
      question: 'Did a turn go in circles, or end with nothing?',
      lead: 'Where would you have stopped it?',
      hint: 'Ask what changed between two identical calls. Test, edit, test is progress; the same call with nothing changed in between can only give the same result. Each further attempt sends the whole history again. Have them write what they would tell the agent after stopping it.',
    },
    exposure: {
      question: 'What would you rather not have sent?',
      lead: 'Think of what you typed, and of every file that the agent read.',
      hint: 'Nobody should say or show what they found: ask only how many requests carried it. Whatever enters the context is sent again until it is compacted away or a new session starts. A real key that was sent should be replaced. Use the sample with invented data on the projector.',
    },
    turn: (turn: number | undefined): string => (turn !== undefined ? `Turn ${count(turn)}` : 'An automatic turn'),
    more: (items: number) => `And ${count(items)} more.`,
  },
  /** The answer on starting a new conversation. */
  restart: {
    oneTurn:
      'A new conversation can only begin between two turns, and this log has no such place. Try the long sample.',
    turn: 'Start again before',
    size: 'Size of the summary',
    tokens: (tokens: number) => plural(tokens, 'token'),
    sent: 'Tokens sent',
    cost: 'Cost',
    carriedOn: 'Carrying on',
    restarted: 'Starting again',
    fewer: (share: number) => `${percent(share)} fewer`,
    more: (share: number) => `${percent(share)} more`,
    cheaper: (share: number) => `${percent(share)} cheaper`,
    dearer: (share: number) => `${percent(share)} more expensive`,
    same: 'no change',
    noPrice: 'To compare the cost, choose a model under “Where the money went”.',
    summary: (spend: string) => `Writing the summary is one more request with all the old history: ${spend}.`,
    first: (after: string, before: string) => `The next request comes to ${after} instead of ${before}.`,
    cold: 'The cache is still empty.',
    paysBack: (requests: number) => `Starting again has paid for itself after ${plural(requests, 'request')}.`,
    doubtful: (tokens: number) =>
      `The new conversation keeps ${count(tokens)} tokens that the log does not hold. If those are history from before the log begins, it would save more.`,
    assumedHead: (tokens: number) =>
      `The log does not tell the system prompt and tools from inherited history, so they are taken to be ${count(tokens)} tokens.`,
    neverPaysBack: 'The session ends before starting again has paid for itself.',
    assumes:
      'Both sides are estimates for the whole main conversation. They assume that the agent does the same work; with only a summary, it may need to read files again.',
  },
  /** The answer on circles and empty turns. Requests are numbered from 1. */
  circles: {
    noCircles:
      'No turn went in circles: no call came a third time with nothing changed in between, and no edits kept undoing each other.',
    noEmptyTurns: 'No finished turn ended without an answer.',
    circle: (turn: string) => `${turn} went in circles`,
    secondLook: (turn: string) => `${turn} repeated itself, then moved on`,
    emptyTurn: (turn: string) => `${turn} ended without a final answer`,
    kinds: {
      read: 'The same read',
      search: 'The same search',
      edit: 'The same edit',
      command: 'The same command',
      code: 'The same code',
      other: 'The same call',
    },
    repeat: (kind: string, times: number, first: number, last: number) =>
      `${kind} gave the same result ${count(times)} times, from request ${count(first)} to request ${count(last)}.`,
    undoing: (times: number, first: number, last: number) =>
      `Edits were undone or redone ${count(times)} times, from request ${count(first)} to request ${count(last)}.`,
    showCall: 'Show the call',
    hideCall: 'Hide the call',
    stop: (request: number) =>
      `The place to stop it was after request ${count(request)}, when it first repeated itself.`,
    rest: (requests: number, spend: string) => `The rest of the turn took ${plural(requests, 'request')}: ${spend}.`,
    recovered: 'It did change a file in the end, so not all of that was wasted.',
    ends: {
      completed: 'The model’s last reply held no text.',
      aborted: 'It was cancelled.',
      error: 'It stopped on an error.',
      'max-tokens': 'The reply was cut off at the length limit.',
      interrupted: 'It was interrupted.',
    },
    spent: (requests: number, spend: string) => `By then it had made ${plural(requests, 'request')}: ${spend}.`,
    changedFiles: 'It had changed files, so check what it left behind.',
    rule: 'Test, edit, test is not a loop, since something changed. A to-do update or a read is no change, and neither is a new time or id in a result. Subagents are not checked.',
  },
  /** The answer on private data. It says "possible", and never that a log is free of it. */
  exposure: {
    kinds: {
      key: 'Possible keys and passwords',
      email: 'Possible e-mail addresses',
      phone: 'Possible phone numbers',
      id: 'Possible ID numbers',
      card: 'Possible card numbers',
      home: 'Possible home folders',
    },
    group: (kind: string, found: string) => `${kind}: ${found}`,
    carried: (requests: number, all: number) => `Carried by ${count(requests)} of ${plural(all, 'request')}.`,
    carriedElsewhere: (requests: number) => `Subagent or auxiliary requests that carried it: ${count(requests)}.`,
    notCarried: 'It is in the log, but in no answered request that the log shows.',
    sources: {
      system: 'It first appears in the system prompt.',
      tools: 'It first appears in the tool definitions.',
      injected: 'It first appears in injected context.',
      user: 'It first appears in a prompt.',
      assistant: 'It first appears in a reply from the model.',
      result: 'It first appears in a tool result.',
      summary: 'It first appears in a summary.',
    },
    showAll: 'Show all on the map',
    nothing: 'The patterns matched nothing. That does not mean that nothing private was sent.',
    limits:
      'The scan knows only a few patterns. It misses names, street addresses and anything in an image, and it can be wrong.',
    word: 'Look for any word, such as your name',
    find: 'Find',
    notFound: 'That was not found in the text of this log. It could be there in another spelling, or in an image.',
  },
};
