import { count, plural } from '#i18n/format.ts';

export default {
  threeViews: {
    task: 'One moment, three ways',
    panes: { screen: 'Your screen', log: 'The event log', context: 'The model’s context' },
    sizes: {
      screen: (things: number) => plural(things, 'item'),
      log: (lines: number) => `${plural(lines, 'line')} so far`,
      context: (blocks: number) => plural(blocks, 'block'),
    },
    toScreen: 'screen',
    toModel: 'model',
    empty: 'Nothing yet.',
    removed: 'removed',
    asked: (tool: string) => `May I run ${tool}?`,
    allowed: 'Allow',
    refused: 'Deny',
    returned: 'The tool has finished.',
    earlier: 'Earlier',
    later: 'Later',
    opening:
      'The log has just been opened. Press Later, or pick any line, and watch which of the other views it changes.',
    closing: (lines: number, blocks: number) =>
      `The log has kept all ${count(lines)} lines, and your screen the whole chat. The model is left with ${plural(blocks, 'block')}.`,
    meanings: {
      other: 'The harness’s own bookkeeping. It adds nothing to the chat or the context.',
      boundary: 'This marks where a turn or a step begins or ends. It is not sent to the model.',
      stream:
        'A reply, or an error, arrives in pieces, which are folded here into one line. They are kept only for replay.',
      user: 'You type a message. It is written to the log, and both other views take it from there.',
      injected:
        'The same type of event, but the harness wrote this one. The model will read it; the chat leaves it out.',
      header: 'The system prompt and tools are logged once here, and head every request from now on.',
      'title-request': 'An extra request asks for a title. It is not a step, and the conversation never hears of it.',
      title: 'The title appears on your screen. The model that is doing your task is not told it.',
      reply: 'The whole reply, which holds a tool call, joins the history.',
      answer: 'The model answers in words, and all three views gain the answer.',
      call: 'The harness takes up the call, and your screen shows it. The context has it already, inside the reply.',
      asked: 'The harness stops to ask you. The model is not waiting: its request is already over.',
      decided: 'You answer. Your click is on the screen and in the log, but the context has not changed.',
      result: 'The result joins the history. It says what the tool did, and nothing about your click.',
      retry: 'A request failed, so the harness sends it again within the same step. Only the log keeps this.',
      command: 'You type a command. It is addressed to the harness, so it does not join the history.',
      summary: 'This line puts a summary in place of the context’s whole history. The log and your screen keep it all.',
    },
  },
  addOns: {
    task: 'One task, with and without add-ons',
    switches: { skill: 'Skill', mcp: 'MCP server' },
    states: { off: 'Off', on: 'On', denied: 'On, call denied' },
    tags: { skill: '+skill', mcp: '+MCP' },
    request: (request: number) => `Request ${request}`,
    resent: (request: number) => `Request ${request} again, then:`,
    answer: 'Answer',
    loop: 'The loop, as the log records it',
    plain: 'With no add-ons, the model reads one file and answers. Switch on the skill. Any block opens to its text.',
    withSkill: (tokens: number) =>
      `Request 1 gains about ${plural(tokens, 'token')}: the skill’s name and purpose, and a tool to load it. Its body arrives in request 2, because the model asked.`,
    withMcp: (tokens: number) =>
      `Request 1 gains one tool definition, about ${plural(tokens, 'token')}. You allow the call, and the date comes back as an ordinary tool result.`,
    denied: (tokens: number) =>
      `Request 1 is still about ${plural(tokens, 'token')} larger, but you denied the call. The server is connected, and the notice has no date.`,
    both: (requests: number) =>
      `More blocks and a better notice, from the same ${plural(requests, 'request')}. The loop’s events come in the same order; only the number of calls has changed.`,
  },
};
