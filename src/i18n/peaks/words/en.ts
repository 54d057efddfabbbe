import { count, plural, factor, percent, dollars, roughPercent } from '../../format.ts';

export default {
  largest: 'Largest',
  dearest: 'Most expensive',
  request: (request: number) => `Request ${count(request)}`,
  tokens: (tokens: string) => `${tokens} tokens`,
  withCost: (tokens: string, cost: string) => `${tokens} (${cost})`,
  places: {
    only: 'It is the only request.',
    last: 'It came last, so it carried everything before it.',
    'last-since-cut': 'It came last, and the history had grown again since it was cut back.',
    'before-cut': 'It was the last one before the history was cut back.',
    'before-drop': 'The requests after it carried less, though the log does not say what was dropped.',
  },
  blocks: {
    user: 'a long message of yours',
    result: 'a large tool result',
    assistant: 'a long reply from the model',
    injected: 'context that the harness injected',
    summary: 'a summary',
    system: 'the system prompt',
    tools: 'the tool definitions',
  },
  heavy: (block: string, tokens: number, since: number) =>
    `About ${count(tokens)} tokens of it are ${block}, first sent in request ${count(since)}.`,
  fixed: (share: number) =>
    `About ${roughPercent(share)} of it is the system prompt, the tools and whatever else the log does not show.`,
  noPrice: 'Not every request has a price. Choose a model for them under “Where the money went”.',
  output: (tokens: number, share: number) =>
    `Its reply was long: ${plural(tokens, 'token')} at the output price made ${percent(share)} of the cost.`,
  first: (tokens: number) => `It came first, so ${count(tokens)} of its tokens were not in the cache yet.`,
  'no-cache': (tokens: number) =>
    `The log shows no use of a cache, so all ${count(tokens)} tokens are charged at the full price.`,
  fresh: (tokens: number) => `${count(tokens)} of its tokens were not in the cache yet.`,
  history: (tokens: number) => `Its history was long: ${count(tokens)} tokens add up even at the cached price.`,
  block: (block: string, tokens: number) =>
    `It was the first to carry ${block}, about ${count(tokens)} tokens that no cache could hold yet.`,
  miss: (cached: number, tokens: number) =>
    `It missed the cache: ${count(cached)} of its ${count(tokens)} tokens were read from it.`,
  causes: {
    model: 'The likely cause is a change of model, since each has its own cache.',
    system: 'The likely cause is a change to the system prompt, near the very beginning.',
    tools: 'The likely cause is a change to the tool definitions, near the very beginning.',
    compaction: 'The likely cause is the compaction just before it, which rewrote the history.',
    prune: 'The likely cause is that earlier tool results had just been shortened.',
    rewind: 'The likely cause is the rewind just before it.',
    'too-short': 'The likely cause is that the request before it was too short to be cached.',
    untimed: 'It began a turn, so the likely cause is a pause or a resume, though the log has no time for the wait.',
    unknown:
      'The log shows no cause: something that it does not hold may have changed, or the provider dropped the entry.',
  },
  earlyChange: (cached: number) =>
    `The first ${count(cached)} tokens still hit, so something just after them likely changed, as it can on a resume.`,
  pause: (minutes: number) =>
    `The likely cause is the pause of ${plural(minutes, 'minute')} before it, long enough for the cache to expire.`,
  dearerModel: 'Its model also charges more than another one in this session.',
  estimated: 'These counts are estimated from the text.',
  barely: 'The largest request cost nearly as much.',
  same: 'Here the largest request is also the most expensive.',
  versus: (times: number, largest: number) =>
    `It cost ${factor(times)} as much as the largest request (${dollars(largest)}).`,
};
