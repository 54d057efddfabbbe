import { text } from './read.js';

export const say = (role, content) => ({ role, content });

/** One conversation in each dialect: a prompt, a call, its result and an answer. */
export const dialects = {
  chat: [
    say('system', 'be kind'),
    say('user', 'go'),
    {
      role: 'assistant',
      reasoning_content: 'hm',
      tool_calls: [{ id: 'a', function: { name: 'ls', arguments: '{}' } }],
    },
    { role: 'tool', tool_call_id: 'a', content: 'out' },
    say('assistant', 'done'),
  ],
  'older chat': [
    say('developer', 'be kind'),
    say('user', 'go'),
    { role: 'assistant', content: null, reasoning_content: 'hm', function_call: { name: 'ls', arguments: '{}' } },
    { role: 'function', name: 'ls', content: 'out' },
    say('assistant', 'done'),
  ],
  anthropic: {
    system: [text('be kind')],
    messages: [
      say('user', 'go'),
      say('assistant', [
        { type: 'thinking', thinking: 'hm', signature: 'x'.repeat(9000) },
        { type: 'tool_use', id: 'a', name: 'ls', input: {} },
      ]),
      say('user', [{ type: 'tool_result', tool_use_id: 'a', content: 'out', is_error: true }]),
      say('assistant', 'done'),
    ],
  },
  responses: {
    instructions: 'be kind',
    input: [
      say('user', 'go'),
      { type: 'reasoning', summary: [{ type: 'summary_text', text: 'hm' }], encrypted_content: 'x'.repeat(9000) },
      { type: 'function_call', id: 'other', call_id: 'a', name: 'ls', arguments: '{}' },
      { type: 'function_call_output', call_id: 'a', output: 'out' },
      { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'done' }] },
    ],
  },
};
