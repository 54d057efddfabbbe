import Anthropic from '@anthropic-ai/sdk';
import OpenAI from 'openai';
import { describe, expect, test } from 'vitest';
import { oneTurn } from '../../scenario/support.js';
import { BUDGET, chatTool, FIXED, REPAIR, schemaOf, serve, TOOLS, user } from './support.js';

/** A student's agent, whose one file is in memory. */
function agent() {
  const disk = { text: BUDGET };
  const run = (name, { old_string, new_string }) => {
    if (name.toLowerCase() === 'read') return disk.text;
    disk.text = disk.text.replace(old_string, new_string);
    return 'ok';
  };
  return { disk, run };
}

const MESSAGES_TOOLS = TOOLS.map(({ function: { name, parameters } }) => ({ name, input_schema: parameters }));
const body = (messages, fields) => ({ model: 'm', max_tokens: 1000, tools: MESSAGES_TOOLS, messages, ...fields });

describe.each([false, true])('streamed: %s', (isStreamed) => {
  const create = ({ messages }, given) => (isStreamed ? messages.stream(given).finalMessage() : messages.create(given));

  test('the openai client repairs the file', async () => {
    const { completions } = (await serve()).openai.chat;
    const { disk, run } = agent();
    const [messages, replies] = [[user()], []];
    do {
      const given = { model: 'm', messages, tools: TOOLS };
      replies.push(await (isStreamed ? completions.stream(given).finalChatCompletion() : completions.create(given)));
      const [{ message }] = replies.at(-1).choices;
      messages.push(message);
      for (const { id, function: called } of message.tool_calls ?? []) {
        messages.push({ role: 'tool', tool_call_id: id, content: run(called.name, JSON.parse(called.arguments)) });
      }
    } while (messages.at(-1).role === 'tool');

    expect(replies.map(({ choices }) => choices[0].finish_reason)).toEqual(['tool_calls', 'tool_calls', 'stop']);
    expect(messages.at(-1).content).toBe(FIXED);
    expect(disk.text).toContain('item.unitPriceCents * item.quantity,');
    const { usage } = replies.at(-1);
    expect(usage.prompt_tokens_details.cached_tokens).toBeGreaterThan(0);
    expect(usage.prompt_cache_hit_tokens + usage.prompt_cache_miss_tokens).toBe(usage.prompt_tokens);
  });

  test('the Anthropic client repairs the file', async () => {
    const { anthropic } = await serve(`${REPAIR}\ncache: { writes: true, block: 1 }`);
    const { disk, run } = agent();
    const [messages, replies] = [[user()], []];
    for (;;) {
      replies.push(await create(anthropic, body(messages, { system: 'Be brief.' })));
      const { content, stop_reason } = replies.at(-1);
      if (stop_reason !== 'tool_use') break;
      const results = content.map(({ id, name, input }) => ({
        type: 'tool_result',
        tool_use_id: id,
        content: run(name, input),
      }));
      messages.push({ role: 'assistant', content }, user(results));
    }

    expect(replies.at(-1)).toMatchObject({ stop_reason: 'end_turn', content: [{ type: 'text', text: FIXED }] });
    expect(disk.text).toContain('item.unitPriceCents * item.quantity,');
    const [first, second, { usage }] = replies;
    expect(second.usage.cache_read_input_tokens).toBe(first.usage.cache_creation_input_tokens);
    const counted = await anthropic.messages.countTokens(
      body(messages, { system: 'Be brief.', max_tokens: undefined }),
    );
    expect(usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens).toBe(
      counted.input_tokens,
    );
  });

  test('thinking is sent only to a client that asks for it, and broken arguments become none', async () => {
    const reply = { think: 'Hm.', say: 'Looking.', calls: [{ read: { rawArguments: '{"file' } }], outcome: 'failed' };
    const { anthropic } = await serve(oneTurn([reply, { say: 'No.' }]));
    const rest = [
      { type: 'text', text: 'Looking.' },
      { type: 'tool_use', input: {} },
    ];
    expect((await create(anthropic, body([user()]))).content).toMatchObject(rest);
    const { content } = await create(anthropic, body([user()], { thinking: { type: 'adaptive' } }));
    expect(content).toMatchObject([{ thinking: 'Hm.', signature: expect.stringMatching(/./) }, ...rest]);
  });
});

test('an unanswered call is a 400 in each API’s own shape', async () => {
  const { ask, anthropic, served } = await serve();
  const asked = await ask([user()]);
  const chat = await ask([user(), asked, user()]).catch((error) => error);
  expect(chat).toBeInstanceOf(OpenAI.BadRequestError);
  expect(chat.error).toMatchObject({
    type: 'invalid_request_error',
    message: expect.stringContaining(asked.tool_calls[0].id),
  });

  const { content } = await anthropic.messages.create(body([user()]));
  const refused = await anthropic.messages
    .create(body([user(), { role: 'assistant', content }, user()]))
    .catch((error) => error);
  expect(refused).toBeInstanceOf(Anthropic.BadRequestError);
  expect(refused.error).toEqual({
    type: 'error',
    error: { type: 'invalid_request_error', message: expect.stringMatching(`tool_result.*${content[0].id}`) },
  });
  expect(served.map(({ purpose }) => purpose)).toEqual(['step', 'refused', 'step', 'refused']);
});

test('a request in Claude Code’s shape gets its tool names and absolute paths', async () => {
  const { anthropic } = await serve();
  const file_path = { type: 'string', description: 'The absolute path to the file' };
  const tools = ['Read', 'Edit'].map((name) => {
    const schema = schemaOf('old_string', 'new_string');
    return { name, input_schema: { ...schema, properties: { ...schema.properties, file_path } } };
  });
  const messages = [
    user(),
    { role: 'system', content: '# Environment\n - Primary working directory: /my work/budget\n' },
  ];
  // The beta client adds a query string.
  const step = async (content, is_error) => {
    const { content: blocks } = await anthropic.beta.messages.create(body(messages, { tools }));
    messages.push(
      { role: 'assistant', content: blocks },
      user([{ type: 'tool_result', tool_use_id: blocks[0].id, content, is_error }]),
    );
    return blocks[0];
  };
  const numbered = BUDGET.split('\n').map((line, index) => `${index + 1}\t${line}`);
  const input = { file_path: '/my work/budget/budget.mjs' };
  expect(await step([{ type: 'text', text: numbered.join('\n') }])).toMatchObject({ name: 'Read', input });
  const denial = "Claude requested permissions to write to /my work/budget/budget.mjs, but you haven't granted it yet.";
  expect(await step(denial, true)).toMatchObject({ name: 'Edit', input });
  expect((await step()).text).toMatch(/^You declined/);
});

test('a small agent gets its own names for tools and parameters', async () => {
  const { converse } = await serve(REPAIR, [
    chatTool('read_file', 'path'),
    chatTool('edit_file', 'path', 'old', 'new'),
  ]);
  const messages = [user()];
  expect(await converse([BUDGET, 'ok'], messages)).toBe(FIXED);
  const { name, arguments: given } = messages[3].tool_calls[0].function;
  expect([name, ...Object.keys(JSON.parse(given))]).toEqual(['edit_file', 'path', 'old', 'new']);
});

test('broken JSON, a web page and an unknown address are refused', async () => {
  const { url, served } = await serve();
  const post = async (path, headers) =>
    (await fetch(url + path, { method: 'POST', body: '{"messages', headers })).status;
  expect(await post('/chat/completions')).toBe(400);
  expect(await post('/anthropic/v1/messages')).toBe(400);
  expect(await post('/v1/messages', { origin: url })).toBe(403);
  expect(await post('/v1/responses')).toBe(404);
  expect(served.map(({ purpose }) => purpose)).toEqual(Array(4).fill('refused'));
});
