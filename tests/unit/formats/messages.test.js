import { describe, expect, test } from 'vitest';
import { dialects, say } from './conversations.js';
import { orders, read, readOne, text } from './read.js';

const pair = (content) => [say('user', content), say('assistant', 'ok')];

test.each([
  ['chat', [2, 4], undefined],
  ['older chat', [2, 4], undefined],
  ['anthropic', [1, 3], 1],
  ['responses', [1, 4], undefined],
])('%s', (name, messagesSent, toolErrors) => {
  const session = readOne([dialects[name]]);
  expect(session.sent(1)).toEqual(['system be kind', 'user go', 'assistant hm+ls {}', 'result out']);
  expect(session.main.requests.map((request) => request.messagesSent)).toEqual(messagesSent);
  expect(session.figures).toMatchObject({ turns: 1, toolCalls: 1, toolErrors, totalSent: { basis: 'estimated' } });
  expect(session.figures.totalSent.value).toBeLessThan(60);
  expect([session.ends, session.main.pending]).toEqual([['completed'], false]);
});

test('text that a harness added is no turn, and a last prompt is pending', () => {
  const reminder = text('<system-reminder>r</system-reminder>');
  const session = readOne([[...pair([reminder, text('go')]), ...pair([reminder]), say('user', 'more')]]);
  expect(session.sent(0)).toEqual(['injected <system-reminder>r</system-reminder>', 'user go']);
  expect([session.figures.turns, session.figures.requests, session.main.pending]).toEqual([2, 2, true]);
});

test('a tool on the provider’s side needs no further request', () => {
  const search = [
    { type: 'server_tool_use', id: 's', name: 'web_search', input: {} },
    { type: 'web_search_tool_result', tool_use_id: 's', content: [] },
  ];
  const session = readOne([[say('user', 'go'), say('assistant', search)]]);
  expect([session.outcomes, session.ends, session.main.pending]).toEqual([['ok'], ['completed'], false]);
});

test('Chinese is not estimated at a quarter of its length', () => {
  const [input] = readOne([pair('今天的天气很好我们去'.repeat(100))]).inputs();
  expect(input).toBeGreaterThan(600);
  expect(input).toBeLessThan(1500);
});

const base64 = (hex) => Buffer.concat([Buffer.from(hex, 'hex'), Buffer.alloc(30_000)]).toString('base64');
// Both are 280 by 140: 10 by 5 patches. Each message has 4 tokens of framing.
const PNG = base64('89504e470d0a1a0a0000000d49484452000001180000008c');
const JPEG = base64('ffd8ffe000040000ffc0001108008c0118');

test.each([
  [{ type: 'image', source: { type: 'base64', media_type: 'image/png', data: PNG } }, 54],
  [{ type: 'image_url', image_url: { url: `data:image/jpeg;base64,${JPEG}` } }, 54],
  [{ type: 'input_image', image_url: 'https://example.org/a.png' }, 1572],
  [{ type: 'document', source: { type: 'base64', data: PNG } }, 1572],
])('an attachment is sized by its area, never by its base64 (%#)', (block, tokens) => {
  expect(readOne([pair([block])]).inputs()).toEqual([tokens]);
});

const answer = say('assistant', 'ok');
test.each([
  { ...answer, usage: { input_tokens: 40, cache_read_input_tokens: 60, output_tokens: 5 } },
  { output: [answer], usage: { input_tokens: 100, input_tokens_details: { cached_tokens: 60 }, output_tokens: 5 } },
  {
    choices: [{ message: answer }],
    usage: { prompt_tokens: 100, prompt_tokens_details: { cached_tokens: 60 }, completion_tokens: 5 },
  },
  { choices: [{ message: answer }], usage: { prompt_tokens: 100, prompt_cache_hit_tokens: 60, completion_tokens: 5 } },
])('a saved response gives its usage (%#)', (response) => {
  const session = readOne([{ request: { messages: [say('user', 'go')] }, response }]);
  expect(session.main.requests.map((request) => request.usage)).toEqual([
    { uncachedInput: 40, cacheRead: 60, output: 5 },
  ]);
});

test('history on the server is reported', () => {
  const session = readOne([{ previous_response_id: 'r', input: 'and then?' }]);
  expect([session.figures.turns, session.notices]).toEqual([1, [{ code: 'history-elsewhere' }]]);
});

test('each line of a file is a conversation, or a message of one', () => {
  expect(read([{ messages: pair('a') }, { messages: pair('a') }])).toHaveLength(2);
  expect(readOne([...pair('a'), ...pair('b')]).figures.turns).toBe(2);
});

test.each(orders([[pair('a')], [[...pair('a'), ...pair('b')]], [pair('c')]]))(
  'a file that another continues counts once (%#)',
  (...files) => {
    expect(
      read(...files)
        .map((session) => session.figures.turns)
        .sort(),
    ).toEqual([1, 2]);
  },
);

test.each([{ messages: ['hello'] }, [{ role: 'user', name: 'Ann' }], { input: '2+2', output: '4' }, []])(
  '%j is not a conversation',
  (value) => expect(read([value])).toEqual([]),
);

test('arguments nested too deeply to print do not stop the reading', () => {
  const input = JSON.parse(`${'['.repeat(200_000)}${']'.repeat(200_000)}`);
  const messages = [say('user', 'go'), say('assistant', [{ type: 'tool_use', name: 'x', input }]), ...pair('b')];
  expect(readOne([messages]).figures.requests).toBe(2);
});

describe('a proxy’s dump in one file', () => {
  const captured = (earlier, said, input) => ({
    request: { body: { messages: [...earlier.flatMap(pair), say('user', said)] } },
    response: {
      body: { ...say('assistant', [{ type: 'thinking', thinking: 'hm' }, text('ok')]), usage: { input_tokens: input } },
    },
  });
  const dump = [captured([], 'a', 10), captured(['a'], 'b', 20), captured(['a', 'b'], 'c', 30)];
  const inputsIn = (...files) => read(...files).map((session) => session.inputs());

  test('is one conversation with the usage of every line, even when given twice', () => {
    expect(inputsIn(dump)).toEqual([[10, 20, 30]]);
    expect(inputsIn(dump, dump)).toEqual([[10, 20, 30]]);
  });

  test('keeps conversations apart that ran side by side', () => {
    expect(inputsIn(dump.toSpliced(1, 0, captured([], 'x', 7)))).toEqual([[7], [10, 20, 30]]);
  });

  test('counts once what two branches share', () => {
    const [, branch] = read([...dump, captured(['a'], 'edited', 21)]);
    expect([branch.inputs(), branch.figures.turns]).toEqual([[21], 1]);
    expect(branch.sent(0)).toEqual(['user a', 'assistant ok', 'user edited']);
  });

  test('counts a request that was answered twice as two', () => {
    expect(inputsIn([dump[0], dump[0]])).toEqual([[10], [10]]);
  });

  test('may hold the request bodies alone', () => {
    const { figures, main } = readOne(dump.map(({ request }) => ({ model: 'm', ...request.body })));
    expect([figures.turns, figures.requests, main.pending]).toEqual([3, 2, true]);
  });
});

test('Cline’s calls are written in its text, and their results start no turn', () => {
  const details = text('<environment_details>\nopen tabs\n</environment_details>');
  const user = (...said) => say('user', [...said.map(text), details]);
  const session = readOne([
    [
      user('<task>fix</task>'),
      say('assistant', 'I will use <read_file>.\n<read_file>\n<path>a.py</path>\n</read_file>'),
      user("[read_file for 'a.py'] Result:", 'x = 1'),
      say('assistant', 'Done.'),
      user('[ERROR] You did not use a tool in your previous response!'),
      say('assistant', '<attempt_completion><result>Fixed.</result></attempt_completion>'),
      user('[attempt_completion] Result:', '<feedback>again</feedback>'),
      say('assistant', 'No call here.'),
      say('user', "[read_file for 'pasted'] Result: why?"),
    ],
  ]);
  expect(session.turns.map(({ until, from }) => until - from)).toEqual([3, 1, 0]);
  expect(session.calls).toMatchObject([{ name: 'read_file', kind: 'read', outcome: 'returned' }]);
  expect(session.sent(1)).toEqual([
    'user <task>fix</task>',
    `injected ${details.text}`,
    'assistant I will use <read_file>.+read_file {"path":"a.py"}',
    `result [read_file for 'a.py'] Result:+x = 1+${details.text}`,
  ]);
});
