import { plural } from '../../format.ts';

export default {
  /** What a scenario that was made from a log says in its own voice. `#` stands for a number. */
  phrases: {
    origin:
      'Made from a real session. Its token figures are estimates for this shortened text, and are not those of the log.',
    untitled: 'A recorded session',
    cut: '[… # characters trimmed …]',
    more: '[# more trimmed]',
    leftOut: '[Left out]',
    image: '[An image or attachment, left out]',
    empty: '[No text]',
    noSystem: '[The log does not hold the system prompt]',
    noDescription: '[The log does not describe this tool]',
    noPrompt: '[The log has no message from the person here]',
    noSummary: '[The log does not hold the summary]',
    noResult: '[The log holds no result for this call]',
    unfinished: 'The recording of this turn ends after this reply, with no answer.',
    goesOn: 'In the log, the work went on after this reply. Here it goes on in the next turn.',
  },
  kinds: {
    key: 'Key or password',
    email: 'E-mail address',
    phone: 'Phone number',
    id: 'ID number',
    card: 'Card number',
    home: 'User name',
  },
  times: (times: number) => plural(times, 'time'),
  differences: {
    trimmed: (blocks: number) => `Trimmed, with a mark at each cut: ${plural(blocks, 'long block')}.`,
    earlier: () => 'Left out: earlier history, which the model could see.',
    subagents: (agents: number) =>
      `Left out: the steps of ${plural(agents, 'subagent')}. What came back to the main conversation is kept.`,
    nestedCalls: (calls: number) => `Left out: ${plural(calls, 'call')} made from inside the model’s code.`,
    images: (images: number) => `Left out: ${plural(images, 'image or attachment', 'images or attachments')}.`,
    noResult: (calls: number) => `Marked as having no result in the log: ${plural(calls, 'call')}.`,
    extraCalls: (calls: number) => `Left out: ${plural(calls, 'call')} beyond what one reply can hold.`,
    droppedContext: (blocks: number) => `Left out: ${plural(blocks, 'block')} of context injected during a turn.`,
    failedAttempts: (attempts: number) => `Left out: ${plural(attempts, 'request')} that got no reply.`,
    rewritten: () => 'The log’s history was pruned or rewound. The scenario keeps all of it, in order.',
    laterRequests: (requests: number) =>
      `Left out: the last ${plural(requests, 'request')}, since the turn is too long for one scenario.`,
  },
  noReplies: 'The model gave no reply in these turns.',
  tooLarge: (last: number) =>
    `These turns are too long for one scenario, even trimmed. Leave out those after turn ${last}.`,
};
