import { count, plural, dollars } from '#i18n/format.ts';

export default {
  /** The table of requests, the one selected in it, and the permission state. */
  requests: {
    title: 'Turn by turn',
    choose: 'Select a request, here or on the map, to see what it carried.',
    carried: (request: number, tokens: string, blocks: number) =>
      `Request ${count(request)} carried ${tokens} tokens in ${plural(blocks, 'block')}.`,
    added: 'What it added',
    turn: 'Turn',
    resultOf: (tool: string) => `Result of ${tool}`,
    kind: 'Kind',
    all: 'All',
    fresh: 'New in this request',
    resent: 'Sent again, largest first',
    opensText: 'Opening a block shows its text from your log.',
    more: (blocks: number) => `Show more (${count(blocks)} left)`,
    permission: 'Permissions',
    settings: { preset: 'Preset', sandbox: 'Sandbox', approvalPolicy: 'Approval policy' },
    asked: 'You were asked',
    noQuestions: 'none in the log',
    times: (times: number) => plural(times, 'time'),
    toolKinds: {
      read: 'read a file',
      search: 'search',
      edit: 'change a file',
      command: 'run a command',
      code: 'run code',
      other: 'use a tool',
    },
    question: (where: string, action: string, answer: string) => `${where} asked to ${action}: ${answer}.`,
    subagent: 'A subagent',
    answers: {
      allowed: 'allowed',
      rejected: 'denied',
      unavailable: 'nobody could answer',
      cancelled: 'cancelled',
      pending: 'not answered',
    },
  },
  /** A figure that may start with ≈ or ≥ is passed in as a string. */
  takeaways: {
    title: 'Three takeaways',
    headings: {
      traffic: 'What you typed, and what was sent',
      requests: 'How many requests it took',
      cache: 'What the cache saved',
    },
    empty: {
      traffic: 'Open a log to compare how much you typed with how much was sent.',
      requests: 'Open a log to count the requests behind each thing that you asked.',
      cache: 'Open a log to see how much of the input was billed at the cached price.',
    },
    noRequests: 'The main conversation has no answered request, so there is nothing to count yet.',
    traffic: (typed: number, sent: string, times: string) =>
      `You wrote about ${plural(typed, 'token')}, and ${sent} were sent: ${times} the whole conversation.`,
    trafficUntyped: (sent: string, times: string) =>
      `The requests sent ${sent} tokens: ${times} the whole conversation.`,
    trafficAlone: (sent: string) => `The requests sent ${sent} tokens.`,
    oneRequest: (sent: string) => `One request sent ${sent} tokens, and a second would send them all again.`,
    oneTurn: (requests: number) => `You asked once, and the agent made ${plural(requests, 'request')} to the model.`,
    manyTurns: (turns: number, requests: number, most: number) =>
      `You asked ${count(turns)} times, and the agent made ${plural(requests, 'request')}, ${count(most)} of them in a single turn.`,
    earlier: (requests: number) => `${count(requests)} in a turn that began before this log`,
    automatic: (requests: number) => `${count(requests)} in automatic turns`,
    withOthers: (own: string, others: readonly string[], all: number) =>
      `${own} With ${others.join(' and ')}, that makes ${count(all)}.`,
    noRoundTrip: 'No turn here took more than one request; each round of tool results would have added another.',
    noTurns: (requests: number) => `The agent made ${plural(requests, 'request')} with no prompt of yours in this log.`,
    cacheUnknown: 'This log does not report cache hits, so the saving is unknown.',
    cacheUnused: 'None of the input came from the cache, so it saved nothing.',
    cacheUnpriced: (share: string) =>
      `${share} of the input came from the cache: still sent, but billed at a lower price.`,
    cacheSaved: (share: string, without: number, paid: number) =>
      `${share} of the input came from the cache, which cut the input’s cost from ${dollars(without)} to ${dollars(paid)}.`,
    cacheLost: (share: string, without: number, paid: number) =>
      `${share} of the input came from the cache, too little to pay for writing to it: the input cost ${dollars(paid)} instead of ${dollars(without)}.`,
  },
};
